"""Choosing interfaces, and what every interface has: a description, a state and IPv4 addresses."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.etherchannel import ChannelGroup, members
from vector_app.network.ios.config.vlans import Encapsulation
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import is_host_address, prefix_length
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.modes import CONFIG, INTERFACE, INTERFACE_RANGE, PRIVILEGED, SUBINTERFACE
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

MOST_INTERFACES = 128
MOST_CHANNELS = 64
HIGHEST_NUMBERS = {"Vlan": 4094, "Port-channel": MOST_CHANNELS}
NO_ENCAPSULATION = (
    "% Configuring IP routing on a LAN subinterface is only allowed if that\n"
    "subinterface is already configured as part of an IEEE 802.10, IEEE 802.1Q,\n"
    "or ISL vLAN."
)
ONE_AT_A_TIME = "% Two interfaces cannot share a subnet. Select one interface, not a range."
NO_SUCH_INTERFACE = "% Invalid interface type and number"
_RANGE = re.compile(
    r"([A-Za-z-]+ ?(?:[0-9]+/){0,2})([0-9]{1,5})(?: ?- ?(?:[A-Za-z-]* ?(?:[0-9]+/){1,2})?([0-9]{1,5}))?"
)

explain({family: f"{family} interface" for family in ports.ABBREVIATIONS})
explain({"range": "Several interfaces at once", "secondary": "Make this address a secondary address"})


def existing(config: Config, name: str) -> Interface:
    if name not in config.interfaces:
        raise Rejected(NO_SUCH_INTERFACE)
    return config.interfaces[name]


def _can_create(config: Config, name: str) -> bool:
    family, number = ports.family(name), ports.number(name)
    if "." in name:
        parent = ports.parent(name)
        is_on_port = parent in config.interfaces and ports.is_physical(parent)
        return config.kind is DeviceKind.ROUTER and is_on_port and not name.endswith(".0")
    if not number.isdigit():
        return False
    if config.kind is DeviceKind.SWITCH and family in HIGHEST_NUMBERS:
        return 1 <= int(number) <= HIGHEST_NUMBERS[family]
    if family in HIGHEST_NUMBERS:
        raise NotEmulated("SVIs and port channels on a router")
    return family == "Loopback"


def _refuse_uncreatable(config: Config, names: Iterable[str]) -> None:
    new = [name for name in names if name not in config.interfaces]
    if not all(_can_create(config, name) for name in new):
        raise Rejected(NO_SUCH_INTERFACE)
    if new and len(config.interfaces) + len(new) > MOST_INTERFACES:
        raise Rejected(f"% A device has at most {MOST_INTERFACES} interfaces.")


def find_or_create(config: Config, name: str) -> Interface:
    if name not in config.interfaces:
        _refuse_uncreatable(config, [name])
        config.interfaces[name] = config.new_interface(name)
        config.interfaces[name].shutdown = name == "Vlan1"
    return config.interfaces[name]


@CONFIG.command("interface <name:interface>")
def interface(console: Console, name: str) -> None:
    """Select an interface to configure."""
    console.enter(SUBINTERFACE if "." in name else INTERFACE, find_or_create(console.config, name))


@CONFIG.command("interface range <ranges:line>")
def interface_range(console: Console, ranges: str) -> None:
    """Select several interfaces, as in g0/0 - 2, g0/5."""
    names: list[str] = []
    for part in ranges.split(","):
        found = _RANGE.fullmatch(" ".join(part.split()))
        numbers = range(int(found[2]), int(found[3] or found[2]) + 1) if found else range(0)
        if not found or not 0 < len(numbers) <= MOST_INTERFACES:
            raise Rejected(f"% Invalid interface range: {part.strip()}")
        try:
            names += [ports.canonical(f"{found[1]}{number}") for number in numbers]
        except ValueError:
            raise Rejected(NO_SUCH_INTERFACE) from None
    names = list(dict.fromkeys(names))
    _refuse_uncreatable(console.config, names)
    console.enter(INTERFACE_RANGE, *(find_or_create(console.config, name) for name in names))


@CONFIG.command("no interface <name:interface>")
def no_interface(console: Console, name: str) -> None:
    """Remove a virtual interface."""
    if ports.is_physical(existing(console.config, name).name):
        raise Rejected("% Removal of physical interfaces is not permitted")
    for member in members(console.config, name):
        member.settings[ChannelGroup], member.shutdown = ChannelGroup(), True
    console.config.remove_interface(name)


@CONFIG.command("default interface <name:interface>")
def default_interface(console: Console, name: str) -> str:
    """Set an interface to its defaults."""
    port = existing(console.config, name)
    # In place, since another console may have it selected.
    vars(port).update(vars(console.config.new_interface(name)), shutdown=port.shutdown)
    return f"Interface {name} set to default configuration"


@INTERFACE.command("description <text:line>", "no description [<old:line>]")
def description(console: Console, text: str = "") -> None:
    """Interface specific description."""
    for port in console.interfaces:
        port.description = text[:240].rstrip()


@INTERFACE.command("[no] shutdown")
def shutdown(console: Console, no: bool = False) -> None:
    """Shut down the selected interface."""
    for port in console.interfaces:
        port.shutdown = not no


@INTERFACE.command("bandwidth <kilobits:1-10000000>", "no bandwidth [<old:1-10000000>]")
def bandwidth(console: Console, kilobits: int | None = None) -> None:
    """Set the bandwidth that routing protocols see."""
    for port in console.interfaces:
        port.bandwidth = kilobits


@INTERFACE.command("ip address <ip_address:ipv4> <subnet_mask:ipv4> [secondary]")
def ip_address(console: Console, ip_address: IPv4Address, subnet_mask: IPv4Address, secondary: bool = False) -> None:
    """Set the IP address of an interface."""
    port, *others = console.interfaces
    if not port.routed:
        raise Rejected(f"% IP addresses may not be configured on L2 links {port.name}")
    if "." in port.name and not port[Encapsulation].vlan:
        raise Rejected(NO_ENCAPSULATION)
    address = _usable(ip_address, subnet_mask, port)
    _refuse_overlap(console.config, port, address, secondary)
    if others:
        raise Rejected(ONE_AT_A_TIME)
    if not secondary:
        port.address, port.dhcp = address, False
    elif not port.address:
        raise Rejected("% Set a primary address before a secondary one.")
    elif address not in port.addresses:
        port.secondaries.append(address)


def _usable(ip: IPv4Address, mask: IPv4Address, port: Interface) -> IPv4Interface:
    length = prefix_length(mask)
    if length is None:
        raise Rejected(f"Bad mask 0x{int(mask):X} for address {ip}")
    if not is_host_address(ip):
        raise Rejected(f"Not a valid host address - {ip}")
    address = IPv4Interface((ip, length))
    is_edge = length < 31 and ip in (address.network.network_address, address.network.broadcast_address)
    if is_edge or length == 0 or (length == 32 and not port.is_loopback):
        raise Rejected(f"Bad mask /{length} for address {ip}")
    return address


def _refuse_overlap(config: Config, port: Interface, address: IPv4Interface, secondary: bool) -> None:
    for other in config.interfaces.values():
        if other is not port:
            clashes = any(address.network.overlaps(taken.network) for taken in other.addresses)
        else:
            beside = [taken for taken in port.addresses if taken != address] if secondary else port.secondaries
            clashes = any(address.ip == taken.ip for taken in beside)
        if clashes:
            raise Rejected(f"% {address.network.network_address} overlaps with {other.name}")


@INTERFACE.command("no ip address [<ip_address:ipv4> <subnet_mask:ipv4> [secondary]]")
def no_ip_address(console: Console, ip_address: IPv4Address | None = None, secondary: bool = False) -> None:
    """Remove the IP address of an interface."""
    is_primary = (port.address and port.address.ip == ip_address for port in console.interfaces)
    if ip_address and not secondary and not all(is_primary):
        raise Rejected("Invalid address")
    for port in console.interfaces:
        if secondary:
            port.secondaries = [address for address in port.secondaries if address.ip != ip_address]
        else:
            port.address, port.secondaries, port.dhcp = None, [], False


@PRIVILEGED.command("clear arp-cache")
def clear_arp(console: Console) -> None:
    """Clear the entire ARP cache."""
    console.device.live(LiveInterfaces).forget_neighbours()
