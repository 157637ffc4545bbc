from collections.abc import Iterator
from ipaddress import IPv4Interface

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.forwarding import routes_ipv4
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.interfaces import InterfaceState, LiveInterfaces, Status, dotted
from vector_app.network.ios.modes import USER
from vector_app.network.lab import ports

explain({"interfaces": "Interface status and configuration", "ip interface": "IP interface status and configuration"})


def chosen(console: Console, name: str | None = None) -> list[tuple[Interface, InterfaceState]]:
    interfaces = [existing(console.config, name)] if name else console.config.in_order()
    states = console.device.live(LiveInterfaces).states()
    return [(interface, states[interface.name]) for interface in interfaces]


def _address(interface: Interface, state: InterfaceState) -> IPv4Interface | None:
    """The configured address, or else the leased one."""
    return interface.address or next((own for own in state.addresses if isinstance(own, IPv4Interface)), None)


def heading(state: InterfaceState) -> str:
    return f"{state.name} is {state.status}, line protocol is {state.protocol}"


@USER.command("show ip interface brief [<name:interface>]")
def brief(console: Console, name: str | None = None) -> list[str]:
    """Brief summary of IP status and configuration."""
    lines = ["Interface              IP-Address      OK? Method Status                Protocol"]
    for interface, state in chosen(console, name):
        address = _address(interface, state)
        method = "DHCP" if interface.dhcp else "manual" if address else "unset"
        shown = str(address.ip) if address else "unassigned"
        lines.append(f"{state.name:22} {shown:15} YES {method:6} {state.status:21} {state.protocol}")
    return lines


@USER.command("show ip interface [<name:interface>]")
def ip_interface(console: Console, name: str | None = None) -> list[str]:
    """IP interface status and configuration."""
    return [line for interface, state in chosen(console, name) for line in _ip_details(interface, state)]


def _ip_details(interface: Interface, state: InterfaceState) -> Iterator[str]:
    yield heading(state)
    if not (address := _address(interface, state)):
        yield "  Internet protocol processing disabled"
        return
    yield f"  Internet address is {address}"
    yield "  Broadcast address is 255.255.255.255"
    yield f"  MTU is {state.mtu} bytes"
    yield from (f"  {line}" for setting in interface.every_setting for line in setting.ip_details())
    yield from (f"  Secondary address {secondary}" for secondary in interface.secondaries)
    yield "  Proxy ARP is enabled"
    yield "  ICMP redirects are never sent"


@USER.command("show interfaces [<name:interface>]")
def interfaces(console: Console, name: str | None = None) -> list[str]:
    """Interface status and configuration."""
    return [line for interface, state in chosen(console, name) for line in _details(interface, state)]


def _details(interface: Interface, state: InterfaceState) -> Iterator[str]:
    mac = dotted(state.mac)
    yield heading(state)
    yield "  Hardware is Loopback" if interface.is_loopback else f"  Hardware is Ethernet, address is {mac} (bia {mac})"
    if interface.description:
        yield f"  Description: {interface.description}"
    if address := _address(interface, state):
        yield f"  Internet address is {address}"
    yield f"  MTU {state.mtu} bytes, BW {interface.kbps} Kbit/sec, DLY {5000 if interface.is_loopback else 10} usec,"
    yield "     reliability 255/255, txload 1/255, rxload 1/255"
    yield f"  Encapsulation {'LOOPBACK' if interface.is_loopback else 'ARPA'}, loopback not set"
    yield f"     {state.received.packets} packets input, {state.received.bytes} bytes, 0 no buffer"
    yield f"     {state.received.errors} input errors, 0 CRC, 0 frame, 0 overrun, 0 ignored"
    yield f"     {state.sent.packets} packets output, {state.sent.bytes} bytes, 0 underruns"
    yield f"     {state.sent.errors} output errors, 0 collisions, 0 interface resets"


@USER.command("show interfaces description")
def descriptions(console: Console) -> list[str]:
    """Show interface description."""
    lines = ["Interface                      Status         Protocol Description"]
    for interface, state in chosen(console):
        status = "admin down" if state.status is Status.SHUT else state.status
        lines.append(f"{ports.short(state.name):30} {status:14} {state.protocol:8} {interface.description}".rstrip())
    return lines


@USER.command("show protocols")
def protocols(console: Console) -> list[str]:
    """Active network routing protocols."""
    lines = ["Global values:", "  Internet Protocol routing is enabled"] if routes_ipv4(console.config) else []
    for interface, state in chosen(console):
        address = _address(interface, state)
        lines += [heading(state), *([f"  Internet address is {address}"] if address else [])]
    return lines


@USER.command("show [ip] arp")
def arp(console: Console) -> list[str]:
    """ARP table."""
    rows = [
        (address.ip, "-", dotted(state.mac), state.name)
        for interface, state in chosen(console)
        for address in state.addresses
        if address.version == 4 and not interface.is_loopback
    ]
    rows += [
        (entry.address, "0", dotted(entry.mac) if entry.mac else "Incomplete", entry.interface if entry.mac else "")
        for entry in console.device.live(LiveInterfaces).neighbours()
        if entry.address.version == 4
    ]
    return [
        "Protocol  Address          Age (min)  Hardware Addr   Type   Interface",
        *(f"Internet  {ip!s:15} {age:>7}   {mac:15} ARPA   {name}".rstrip() for ip, age, mac, name in sorted(rows)),
    ]
