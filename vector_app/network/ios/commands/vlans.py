"""The VLAN database, access and trunk ports, and the tags of subinterfaces."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.commands.kept import keep_globally
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.etherchannel import ChannelGroup, members
from vector_app.network.ios.config.kept import KeptOnInterface
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.config.vlans import (
    ALL_VLANS,
    DEFAULT_VLAN,
    RESERVED_VLANS,
    Encapsulation,
    PortMode,
    RoutedPort,
    Switchport,
    Vlan,
    Vlans,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.switching import LiveSwitch
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, SUBINTERFACE, USER, Mode
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

SWITCH = DeviceKind.SWITCH
VLAN = Mode("VLAN configuration", "(config-vlan)#", CONFIG)
MOST_VLANS = 64
TOO_MANY_VLANS = f"% A switch has at most {MOST_VLANS} VLANs."


def _vlan_list(text: str) -> frozenset[int]:
    vlans: set[int] = set()
    for part in text.split(","):
        first, _, last = matching(r"[0-9]{1,4}( ?- ?[0-9]{1,4})?")(part.strip()).partition("-")
        if not 1 <= int(first) <= int(last or first) <= max(ALL_VLANS):
            raise ValueError(text)
        vlans.update(range(int(first), int(last or first) + 1))
    return frozenset(vlans)


ARGUMENTS["vlans"] = Argument("WORD", "VLAN IDs, as in 1,10-20", _vlan_list)
ARGUMENTS["spaced-vlans"] = replace(ARGUMENTS["vlans"], takes_rest=True)

explain(
    {
        "switchport": "Set switching mode characteristics",
        "switchport access": "Set access mode characteristics of the interface",
        "switchport trunk": "Set trunking characteristics of the interface",
        "mode access": "Set trunking mode to ACCESS unconditionally",
        "mode trunk": "Set trunking mode to TRUNK unconditionally",
        "mode dynamic": "Negotiate access or trunk mode",
        "dynamic auto": "Trunk if the far end asks to",
        "dynamic desirable": "Ask the far end to trunk",
        "vlan add": "Add VLANs to the current list",
        "vlan remove": "Remove VLANs from the current list",
        "vlan except": "All VLANs except the following",
        "vlan all": "All VLANs",
        "vlan none": "No VLANs",
    }
)


@CONFIG.command("vlan <vlans:spaced-vlans>", only=SWITCH)
def vlan(console: Console, vlans: frozenset[int]) -> None:
    """Create VLANs, or select them."""
    known = console.config[Vlans].by_id
    _refuse_reserved(vlans)
    if len(vlans | known.keys()) > MOST_VLANS:
        raise Rejected(TOO_MANY_VLANS)
    console.enter(VLAN, *(known.setdefault(number, Vlan(number)) for number in sorted(vlans)))


def _refuse_reserved(vlans: frozenset[int]) -> None:
    if reserved := vlans & RESERVED_VLANS.keys():
        raise Rejected(f"% VLAN {min(reserved)} is reserved for FDDI and Token Ring.")


@CONFIG.command("no vlan <vlans:spaced-vlans>", only=SWITCH)
def no_vlan(console: Console, vlans: frozenset[int]) -> None:
    """Delete VLANs."""
    if fixed := vlans & {DEFAULT_VLAN, *RESERVED_VLANS}:
        raise Rejected(f"%Default VLAN {min(fixed)} may not be deleted.")
    for number in vlans:
        console.config[Vlans].by_id.pop(number, None)


def _one_vlan(console: Console, change: str) -> Vlan:
    first, *others = console.subjects(Vlan)
    if others:
        raise Rejected("% This command takes one VLAN at a time.")
    if first.id == DEFAULT_VLAN:
        raise Rejected(f"%Default VLAN 1 may not have its {change} changed.")
    return first


@VLAN.command("name <name:line>", "no name [<old:line>]", only=SWITCH)
def vlan_name(console: Console, name: str = "") -> None:
    """Ascii name of the VLAN."""
    _one_vlan(console, "name").given_name = name[:32].rstrip()


@VLAN.command("[no] shutdown", "state {active|suspend}", only=SWITCH)
def vlan_state(console: Console, no: bool = False, active: bool = False) -> None:
    """Stop or start switching in the VLAN."""
    _one_vlan(console, "operational state").shutdown = not (no or active)


def switched(console: Console) -> list[Interface]:
    """The selected interfaces, which must all be switch ports."""
    for port in console.interfaces:
        if port.routed:
            raise Rejected(f"Command rejected: {ports.short(port.name)} is not a switching port.")
    return console.interfaces


def copy_switching(source: Interface, target: Interface) -> None:
    _set_routed(target, source.routed)
    target.settings[Switchport] = replace(source[Switchport])


def _set_routed(port: Interface, routed: bool) -> None:
    if port.routed != routed:
        port.routed, port.address, port.secondaries, port.dhcp = routed, None, [], False
        port.settings = {ChannelGroup: port[ChannelGroup], KeptOnInterface: port[KeptOnInterface]}
        port[RoutedPort].chosen = routed


def _share_with_channels(config: Config, changed: list[Interface]) -> None:
    """A Port-channel's settings reach its members, and it follows its members once they all agree."""
    for port in changed:
        for member in members(config, port.name):
            copy_switching(port, member)
        if channel := port[ChannelGroup].channel:
            fellows = members(config, channel)
            if all((each.routed, each[Switchport]) == (port.routed, port[Switchport]) for each in fellows):
                copy_switching(port, config.interfaces[channel])


@contextmanager
def _editing(console: Console) -> Iterator[list[Switchport]]:
    yield [port[Switchport] for port in switched(console)]
    _share_with_channels(console.config, console.interfaces)


@INTERFACE.command("[no] switchport", only=SWITCH)
def switchport(console: Console, no: bool = False) -> None:
    """Make the port switched, or routed."""
    for port in console.interfaces:
        if ports.family(port.name) in ("Vlan", "Loopback"):
            raise Rejected(f"Command rejected: {ports.short(port.name)} is not a switching port.")
    for port in console.interfaces:
        _set_routed(port, no)
    _share_with_channels(console.config, console.interfaces)


@INTERFACE.command(
    "switchport mode {mode={access|trunk}|dynamic mode={auto|desirable}}",
    "no switchport mode [access|trunk|dynamic [auto|desirable]]",
    only=SWITCH,
)
def switchport_mode(console: Console, mode: str = "auto") -> None:
    """Set trunking mode of the interface."""
    chosen = PortMode[mode.upper()]
    for port in console.interfaces if chosen.is_dynamic else ():
        if any(each[Switchport].nonegotiate for each in (port, *members(console.config, port.name))):
            raise Rejected("Command rejected: Conflict between 'nonegotiate' and 'dynamic' status.")
        if port[PortSecurity].enabled:
            raise Rejected(f"Command rejected: {port.name} is a secure port, and cannot be dynamic.")
    with _editing(console) as settings:
        for setting in settings:
            setting.mode = chosen


@INTERFACE.command("[no] switchport nonegotiate", only=SWITCH)
def nonegotiate(console: Console, no: bool = False) -> None:
    """Do not engage in the negotiation protocol on this interface."""
    with _editing(console) as settings:
        if not no and any(setting.mode.is_dynamic for setting in settings):
            raise Rejected("Command rejected: Conflict between 'nonegotiate' and 'dynamic' status.")
        for setting in settings:
            setting.nonegotiate = not no


@INTERFACE.command("switchport access vlan <number:1-4094>", "no switchport access vlan [<old:1-4094>]", only=SWITCH)
def access_vlan(console: Console, number: int = DEFAULT_VLAN) -> str | None:
    """Set the VLAN when the interface is in access mode."""
    _refuse_reserved(frozenset([number]))
    with _editing(console) as settings:
        for setting in settings:
            setting.access_vlan = number
    known = console.config[Vlans].by_id
    if number in known:
        return None
    if len(known) >= MOST_VLANS:
        return TOO_MANY_VLANS
    known[number] = Vlan(number)
    return f"% Access VLAN does not exist. Creating vlan {number}"


@INTERFACE.command(
    "switchport trunk encapsulation {dot1q|negotiate}", "no switchport trunk encapsulation [dot1q]", only=SWITCH
)
def trunk_encapsulation(console: Console, no: bool = False, negotiate: bool = False) -> None:
    """Set the trunking encapsulation."""
    with _editing(console) as settings:
        for setting in settings:
            setting.dot1q = not (no or negotiate)


@INTERFACE.command(
    "switchport trunk native vlan <number:1-4094>", "no switchport trunk native vlan [<old:1-4094>]", only=SWITCH
)
def native_vlan(console: Console, number: int = DEFAULT_VLAN) -> None:
    """Set the VLAN that crosses the trunk untagged."""
    with _editing(console) as settings:
        for setting in settings:
            setting.native_vlan = number


@INTERFACE.command(
    "switchport trunk allowed vlan {[change={add|remove|except}] <vlans:spaced-vlans>|change={all|none}}",
    "no switchport trunk allowed vlan [<old:spaced-vlans>]",
    only=SWITCH,
)
def allowed_vlans(console: Console, change: str = "", vlans: frozenset[int] = ALL_VLANS) -> None:
    """Set the VLANs that the trunk carries."""
    with _editing(console) as settings:
        for setting in settings:
            now = setting.allowed
            results = {"add": now | vlans, "remove": now - vlans, "except": ALL_VLANS - vlans, "none": now - now}
            setting.allowed = results.get(change, vlans)


@SUBINTERFACE.command(
    "encapsulation dot1Q <number:1-4094> [native]",
    "no encapsulation [dot1Q [<old:1-4094> [native]]]",
    only=DeviceKind.ROUTER,
)
def encapsulation(console: Console, number: int | None = None, native: bool = False) -> None:
    """Set the IEEE 802.1Q VLAN of a subinterface."""
    [port] = console.interfaces
    if number is None:
        port.address, port.secondaries, port.settings[Encapsulation] = None, [], Encapsulation()
        return
    parent, interfaces = ports.parent(port.name), console.config.interfaces.values()
    for other in (each for each in interfaces if each is not port and ports.parent(each.name) == parent):
        if other[Encapsulation].vlan == number:
            raise Rejected(
                "%Configuration of multiple subinterfaces of the same main\n"
                f"interface with the same VID ({number}) is not permitted.\n"
                f"This VID is already configured on {other.name}."
            )
        if native and other[Encapsulation].native:
            raise Rejected(f"% {other.name} already has the native VLAN.")
    port.settings[Encapsulation] = Encapsulation(number, native)


@PRIVILEGED.command("clear {mac address-table|mac-address-table} [dynamic [vlan <number:1-4094>]]", only=SWITCH)
def clear_mac_table(console: Console, number: int | None = None) -> None:
    """Clear the MAC forwarding table."""
    console.device.live(LiveSwitch).clear_mac_table(number)


keep_globally(
    "vtp {mode|domain|version|password} <value:word>",
    "no vtp {mode|domain|version|password} [<value:word>]",
    "[no] vtp pruning",
    "vlan internal allocation policy {ascending|descending}",
    "mac address-table aging-time <seconds:0-1000000>",
)
not_emulated("ISL trunks. Use dot1q instead", {INTERFACE: "switchport trunk encapsulation isl"})
not_emulated("voice VLANs", {INTERFACE: "switchport voice"})
not_emulated(
    "private VLANs and protected ports", {VLAN: "private-vlan", INTERFACE: "switchport {protected|private-vlan}"}
)
not_emulated("tagging the native VLAN", {CONFIG: "vlan dot1q"})
not_emulated("static MAC table entries", {CONFIG: "mac address-table static"})
not_emulated("storm control and UDLD", {CONFIG: "udld", INTERFACE: "storm-control|udld", USER: "show udld"})
