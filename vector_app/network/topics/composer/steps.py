"""The pieces that tasks are made of."""

from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv4Network
from itertools import combinations, pairwise

from vector_app.network.blueprint.elements import Device, Interface, Port, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.topic import gets_through

ALL_PAIRS_UP_TO = 4
DEFAULT = IPv4Network("0.0.0.0/0")

Pair = tuple[Interface, Interface]


def configure(device: Device, *lines: str) -> Step:
    """A block that can be pasted whole, whichever mode the console was left in by the last one."""
    return Step(device=device.name, commands=["enable", "configure terminal", *lines, "end"])


def run(device: Device, *lines: str) -> Step:
    return Step(device=device.name, commands=list(lines))


def under(heading: str, *lines: str) -> list[str]:
    return [heading, *(f" {line}" for line in lines)]


def on_interface(interface: Interface | Port, *lines: str) -> list[str]:
    return under(f"interface {interface.name}", *lines)


def configure_interface(interface: Interface | Port, *lines: str) -> Step:
    return configure(interface.device, *on_interface(interface, *lines))


def by_device(lines: Iterable[tuple[Device, Iterable[str]]]) -> list[Step]:
    """One step for each device, however its lines are spread out."""
    gathered: dict[Device, list[str]] = {}
    for device, more in lines:
        gathered.setdefault(device, []).extend(more)
    devices = sorted(gathered, key=lambda device: (device.kind, device.number))
    return [configure(device, *gathered[device]) for device in devices if gathered[device]]


def address_line(address: IPv4Interface) -> str:
    return f"ip address {address.ip} {address.netmask}"


def masked(network: IPv4Network) -> str:
    return f"{network.network_address} {network.netmask}"


def wildcarded(network: IPv4Network) -> str:
    return f"{network.network_address} {network.hostmask}"


def host_pairs(network: Network, lans: Iterable[Subnet]) -> list[Pair]:
    """Hosts to ping between: every pair of a few LANs, and for many, a chain and a star that touch them all."""
    hosts = [lan.hosts[0] for lan in lans if lan.hosts]
    if len(hosts) <= ALL_PAIRS_UP_TO:
        pairs = list(combinations(hosts, 2))
    else:
        pairs = list(dict.fromkeys([*pairwise(hosts), *((hosts[0], other) for other in hosts[1:])]))
    return [(source, target) for source, target in pairs if gets_through(network, source, target)]


def pings(pairs: Iterable[Pair]) -> list[Ping]:
    """Over IPv4. A host is named, so that the check holds whatever address it has."""
    return [
        Ping(device=source.device.name, to=target.device.name if target.device.is_host else target.ip)
        for source, target in pairs
    ]
