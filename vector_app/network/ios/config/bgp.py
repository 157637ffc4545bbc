from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.config.base import Config, Place, Section
from vector_app.network.ios.config.redistribution import Redistribution
from vector_app.network.ios.ipv4 import class_length

DEFAULT_PREFERENCE = 100
DEFAULT_TIMERS = (60, 180)
MOST_HOPS = 255
SESSION_FLAGS = ("shutdown", "disable-connected-check")


def classful_length(address: IPv4Address) -> int:
    return 0 if address.is_unspecified else class_length(address)


@dataclass
class Neighbor:
    address: IPv4Address
    remote_as: int
    is_active: bool = True
    """Whether it exchanges IPv4 routes."""
    description: str = ""
    password: str = ""
    update_source: str | None = None
    hops: int | None = None
    timers: tuple[int, int] | None = None
    weight: int | None = None
    flags: set[str] = field(default_factory=set)
    """Keywords that are either there or not, such as `next-hop-self`."""
    filters: dict[tuple[str, str], str] = field(default_factory=dict)
    """The list or map in use, by its kind and direction, such as `("route-map", "in")`."""

    @property
    def is_shut(self) -> bool:
        return "shutdown" in self.flags

    @property
    def is_enabled(self) -> bool:
        return self.is_active and not self.is_shut

    def session_lines(self) -> Iterator[str]:
        yield f"remote-as {self.remote_as}"
        if self.description:
            yield f"description {self.description}"
        yield from (flag for flag in SESSION_FLAGS if flag in self.flags)
        if self.hops:
            yield f"ebgp-multihop {self.hops}"
        if self.password:
            yield f"password {'0 ' * self.password.startswith(('0 ', '7 '))}{self.password}"
        if self.update_source:
            yield f"update-source {self.update_source}"
        if self.timers:
            yield "timers {} {}".format(*self.timers)

    def family_lines(self) -> Iterator[str]:
        yield from sorted(self.flags.difference(SESSION_FLAGS))
        if self.weight is not None:
            yield f"weight {self.weight}"
        yield from (f"{kind} {name} {direction}" for (kind, direction), name in sorted(self.filters.items()))


@dataclass
class BgpProcess:
    as_number: int
    router_id: IPv4Address | None = None
    neighbors: dict[IPv4Address, Neighbor] = field(default_factory=dict)
    networks: dict[IPv4Network, str | None] = field(default_factory=dict)
    """Each with its route map, if it has one."""
    aggregates: dict[IPv4Network, list[str]] = field(default_factory=dict)
    """Each with its options."""
    redistribution: Redistribution = field(default_factory=Redistribution)
    local_preference: int = DEFAULT_PREFERENCE
    maximum_paths: int = 1
    timers: tuple[int, int] = DEFAULT_TIMERS
    bestpath: set[str] = field(default_factory=set)
    """The `bgp ...` lines that change how paths are compared."""
    activates_by_default: bool = True
    lists_family: bool = False
    """Once `address-family` has been typed, IOS lists the config that way."""
    kept: dict[str, str] = field(default_factory=dict)

    def in_order(self) -> list[Neighbor]:
        return [self.neighbors[address] for address in sorted(self.neighbors)]

    def is_internal(self, neighbor: Neighbor) -> bool:
        return neighbor.remote_as == self.as_number

    def lines(self) -> Iterator[str]:
        if self.router_id:
            yield f"bgp router-id {self.router_id}"
        yield from self.kept.values()
        yield from (f"bgp {option}" for option in sorted(self.bestpath))
        if not self.activates_by_default:
            yield "no bgp default ipv4-unicast"
        if self.local_preference != DEFAULT_PREFERENCE:
            yield f"bgp default local-preference {self.local_preference}"
        if self.timers != DEFAULT_TIMERS:
            yield "timers bgp {} {}".format(*self.timers)
        if self.lists_family:
            yield from (f"neighbor {each.address} {line}" for each in self.in_order() for line in each.session_lines())
            yield from ("!", "address-family ipv4", *(f" {line}" for line in self._family()), "exit-address-family")
        else:
            yield from self._family()

    def _family(self) -> Iterator[str]:
        for prefix, route_map in sorted(self.networks.items()):
            mask = f" mask {prefix.netmask}" * (prefix.prefixlen != classful_length(prefix.network_address))
            yield f"network {prefix.network_address}{mask}{f' route-map {route_map}' if route_map else ''}"
        for prefix, options in sorted(self.aggregates.items()):
            yield " ".join([f"aggregate-address {prefix.network_address} {prefix.netmask}", *options])
        yield from self.redistribution.lines()
        for neighbor in self.in_order():
            start = f"neighbor {neighbor.address}"
            if not self.lists_family:
                yield from (f"{start} {line}" for line in neighbor.session_lines())
            if neighbor.is_active and self.lists_family:
                yield f"{start} activate"
            elif not neighbor.is_active and self.activates_by_default:
                yield f"no {start} activate"
            yield from (f"{start} {line}" for line in neighbor.family_lines())
        if self.maximum_paths != 1:
            yield f"maximum-paths {self.maximum_paths}"


@dataclass
class Bgp(Section):
    order = Place.ROUTERS + 50
    process: BgpProcess | None = None

    def forget_interface(self, name: str) -> None:
        for neighbor in self.process.neighbors.values() if self.process else ():
            if neighbor.update_source == name:
                neighbor.update_source = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield f"router bgp {self.process.as_number}"
            yield from (f" {line}" for line in self.process.lines())
