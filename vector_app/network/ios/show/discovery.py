from collections.abc import Iterator

from vector_app.network.ios.config.discovery import Discovery, DiscoveryPort, Protocol
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.discovery import Advertisement, LiveDiscovery
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.interfaces import chosen, heading
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

SOFTWARE = "Vector Labs IOS-style Software, which is not Cisco IOS"
PLATFORM = "Vector"
CDP_HOLD, LLDP_HOLD = 180, 120

explain({"cdp neighbors": "CDP neighbor entries", "lldp neighbors": "LLDP neighbor entries"})


def _require(console: Console, protocol: Protocol) -> None:
    if not console.config[Discovery].runs(protocol):
        raise Rejected(f"% {protocol.upper()} is not enabled")


def _heard(console: Console, protocol: Protocol, port: str | None = None) -> list[Advertisement]:
    _require(console, protocol)
    return [
        each for each in console.device.live(LiveDiscovery).advertisements(protocol) if port in (None, each.heard_on)
    ]


def _spaced(port: str) -> str:
    return f"{port[:3]} {ports.number(port)}"


def _is_router(neighbour: Advertisement) -> bool:
    return neighbour.kind is DeviceKind.ROUTER


@USER.command("show cdp")
def cdp(console: Console) -> list[str]:
    """CDP information."""
    _require(console, Protocol.CDP)
    return [
        "Global CDP information:",
        "        Sending CDP packets every 60 seconds",
        f"        Sending a holdtime value of {CDP_HOLD} seconds",
        "        Sending CDPv2 advertisements is  enabled",
    ]


@USER.command("show cdp interface [<name:interface>]")
def cdp_interfaces(console: Console, name: str | None = None) -> list[str]:
    """CDP interface status and configuration."""
    _require(console, Protocol.CDP)
    details = ["  Encapsulation ARPA", "  Sending CDP packets every 60 seconds", f"  Holdtime is {CDP_HOLD} seconds"]
    return [
        line
        for interface, state in chosen(console, name)
        if ports.is_physical(interface.name) and interface[DiscoveryPort].cdp
        for line in (heading(state), *details)
    ]


@USER.command("show cdp neighbors [<name:interface>] [detail]")
def cdp_neighbours(console: Console, name: str | None = None, detail: bool = False) -> list[str]:
    """CDP neighbor entries."""
    heard = _heard(console, Protocol.CDP, name)
    lines = [line for each in heard for line in _cdp_entry(each)] if detail else list(_cdp_table(heard))
    return [*lines, "", f"Total cdp entries displayed : {len(heard)}"]


@USER.command("show cdp entry <wanted:word>")
def cdp_entry(console: Console, wanted: str) -> list[str]:
    """Information for one neighbor, or for * all."""
    heard = (each for each in _heard(console, Protocol.CDP) if wanted in ("*", each.system_name))
    return [line for each in heard for line in _cdp_entry(each)]


def _cdp_table(heard: list[Advertisement]) -> Iterator[str]:
    yield "Capability Codes: R - Router, T - Trans Bridge, B - Source Route Bridge"
    yield "                  S - Switch, H - Host, I - IGMP, r - Repeater, P - Phone"
    yield ""
    yield "Device ID        Local Intrfce     Holdtme    Capability  Platform  Port ID"
    for each in heard:
        name, codes = each.system_name, "R" if _is_router(each) else "S I"
        if len(name) > 16:
            yield name
            name = ""
        yield f"{name:16} {_spaced(each.heard_on):17} {CDP_HOLD:<10} {codes:>10}  {PLATFORM:9} {_spaced(each.port)}"


def _cdp_entry(each: Advertisement) -> Iterator[str]:
    yield from ("-" * 25, f"Device ID: {each.system_name}", "Entry address(es): ")
    if each.address:
        yield f"  IP address: {each.address}"
    yield f"Platform: {PLATFORM},  Capabilities: {'Router' if _is_router(each) else 'Switch IGMP'}"
    yield f"Interface: {each.heard_on},  Port ID (outgoing port): {each.port}"
    yield from (f"Holdtime : {CDP_HOLD} sec", "", "Version :", SOFTWARE, "", "advertisement version: 2")
    if each.native_vlan:
        yield f"Native VLAN: {each.native_vlan}"
    yield "Duplex: full"


@USER.command("show lldp")
def lldp(console: Console) -> list[str]:
    """LLDP information."""
    _require(console, Protocol.LLDP)
    return [
        "Global LLDP Information:",
        "    Status: ACTIVE",
        "    LLDP advertisements are sent every 30 seconds",
        f"    LLDP hold time advertised is {LLDP_HOLD} seconds",
        "    LLDP interface reinitialisation delay is 2 seconds",
    ]


@USER.command("show lldp interface [<name:interface>]")
def lldp_interfaces(console: Console, name: str | None = None) -> list[str]:
    """LLDP interface status and configuration."""
    _require(console, Protocol.LLDP)
    words = {True: "enabled", False: "disabled"}
    return [
        f"{port.name}:\n    Tx: {words[own.lldp_transmit]}\n    Rx: {words[own.lldp_receive]}\n"
        for port, _ in chosen(console, name)
        for own in [port[DiscoveryPort]]
        if ports.is_physical(port.name)
    ]


@USER.command("show lldp neighbors [<name:interface>] [detail]")
def lldp_neighbours(console: Console, name: str | None = None, detail: bool = False) -> list[str]:
    """LLDP neighbor entries."""
    heard = _heard(console, Protocol.LLDP, name)
    lines = [line for each in heard for line in _lldp_entry(each)] if detail else list(_lldp_table(heard))
    return [*lines, "", f"Total entries displayed: {len(heard)}"]


def _lldp_table(heard: list[Advertisement]) -> Iterator[str]:
    yield "Capability codes:"
    yield "    (R) Router, (B) Bridge, (T) Telephone, (C) DOCSIS Cable Device"
    yield "    (W) WLAN Access Point, (P) Repeater, (S) Station, (O) Other"
    yield ""
    yield "Device ID           Local Intf     Hold-time  Capability      Port ID"
    for each in heard:
        near, far, code = ports.short(each.heard_on), ports.short(each.port), "R" if _is_router(each) else "B"
        yield f"{each.system_name:20.20}{near:14} {LLDP_HOLD:<10} {code:15} {far}"


def _lldp_entry(each: Advertisement) -> Iterator[str]:
    yield from ("-" * 48, f"Local Intf: {ports.short(each.heard_on)}", f"Chassis id: {dotted(each.chassis)}")
    yield from (f"Port id: {ports.short(each.port)}", f"Port Description: {each.port}")
    yield from (f"System Name: {each.system_name}", "", "System Description: ", SOFTWARE, "")
    yield from (f"Time remaining: {LLDP_HOLD} seconds", "System Capabilities: B,R")
    yield f"Enabled Capabilities: {'R' if _is_router(each) else 'B'}"
    yield f"Management Addresses:\n    IP: {each.address}" if each.address else "Management Addresses - not advertised"
    yield f"Vlan ID: {each.native_vlan or '- not advertised'}"
