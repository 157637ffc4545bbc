"""The pieces that tasks are made of."""

from collections.abc import Iterable
from ipaddress import IPv4Network
from itertools import combinations, pairwise

from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.elements import Box, Member, Subnet
from vector_app.network.topics.composer.site import Site

ALL_PAIRS_UP_TO = 4
DEFAULT = IPv4Network("0.0.0.0/0")


def configure(box: Box, *lines: str) -> Step:
    """A block that can be pasted whole, whichever mode the console was left in by the last one."""
    return Step(device=box.name, commands=["enable", "configure terminal", *lines, "end"])


def run(box: Box, *lines: str) -> Step:
    return Step(device=box.name, commands=list(lines))


def under(heading: str, *lines: str) -> list[str]:
    return [heading, *(f" {line}" for line in lines)]


def on_interface(member: Member, *lines: str) -> list[str]:
    return under(f"interface {member.interface}", *lines)


def by_box(lines: Iterable[tuple[Box, Iterable[str]]]) -> list[Step]:
    """One step for each device, however its lines are spread out."""
    gathered: dict[Box, list[str]] = {}
    for box, more in lines:
        gathered.setdefault(box, []).extend(more)
    return [configure(box, *gathered[box]) for box in sorted(gathered, key=lambda box: (box.kind, box.number))]


def masked(network: IPv4Network) -> str:
    return f"{network.network_address} {network.netmask}"


def wildcarded(network: IPv4Network) -> str:
    return f"{network.network_address} {network.hostmask}"


def host_pairs(site: Site, lans: Iterable[Subnet]) -> list[tuple[Member, Member]]:
    """Hosts to ping between: every pair of a few LANs, and for many, a chain and a star that touch them all."""
    hosts = [lan.hosts[0] for lan in lans if lan.hosts]
    if len(hosts) <= ALL_PAIRS_UP_TO:
        pairs = list(combinations(hosts, 2))
    else:
        pairs = list(dict.fromkeys([*pairwise(hosts), *((hosts[0], other) for other in hosts[1:])]))
    return [(a, b) for a, b in pairs if frozenset((a.box, b.box)) not in site.blocked]


def pings(pairs: Iterable[tuple[Member, Member]]) -> list[Ping]:
    return [Ping(device=source.device, to=target.device) for source, target in pairs]
