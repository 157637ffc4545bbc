"""A model of the routing tables, which says where a packet would go. Checks are made only of what it bears out."""

from collections.abc import Iterable
from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.topics.routing.families import Address, Family, Prefix
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.paths import gateways_of, next_hops


@dataclass(frozen=True)
class Advert:
    """Prefixes that a protocol spreads from some routers over some links."""

    prefixes: tuple[Prefix, ...]
    origins: tuple[Device, ...]
    links: tuple[Subnet, ...]
    source: RouteSource
    distance: int
    order: int
    """Of the last topic that it needs."""
    ignored_by: tuple[Device, ...] = ()
    is_relayed: bool = False
    """Whether its origin has the prefixes from another protocol, and so withdraws those that a cut link takes away."""


@dataclass(frozen=True)
class Entry:
    prefix: Prefix
    via: Interface
    source: RouteSource
    distance: int


class Tables:
    def __init__(self, network: Network, family: Family, cut: Subnet | None = None) -> None:
        self._network, self._family, self._cut = network, family, cut
        self._entries: dict[Device, dict[int, dict[int, Entry]]] = {}
        """By router, prefix length, and the bits of the prefix."""

    def add_adverts(self, adverts: Iterable[Advert]) -> None:
        for advert in adverts:
            links = [link for link in advert.links if link is not self._cut]
            prefixes = list(advert.prefixes)
            if advert.is_relayed and self._cut:
                prefixes = [prefix for prefix in prefixes if self._still_learns(advert.origins[0], prefix)]
            for router, via in next_hops(advert.origins, links, advert.ignored_by).items():
                for prefix in prefixes:
                    self._add(router, Entry(prefix, via, advert.source, advert.distance))

    def _still_learns(self, router: Device, prefix: Prefix) -> bool:
        if any(self._family.prefix(own.subnet) == prefix for own in self._network.interfaces(router)):
            return True
        entry = self.route(router, prefix)
        return entry is not None and entry.prefix == prefix and entry.source is not RouteSource.STATIC

    def add_hops(self, hops: Iterable[Hop]) -> None:
        for hop in hops:
            if hop.via.subnet is not self._cut:
                self._add(hop.router, Entry(hop.prefix, hop.via, RouteSource.STATIC, hop.distance))

    def _add(self, router: Device, entry: Entry) -> None:
        prefix = entry.prefix
        table = self._entries.setdefault(router, {}).setdefault(prefix.prefixlen, {})
        bits = int(prefix.network_address) >> (prefix.max_prefixlen - prefix.prefixlen)
        if bits not in table or entry.distance < table[bits].distance:
            table[bits] = entry

    def lookup(self, router: Device, address: Address, longest: int = 128) -> Entry | None:
        """The best route, apart from a connected one, of at most that prefix length."""
        tables = self._entries.get(router, {})
        for length in sorted(tables, reverse=True):
            entry = tables[length].get(int(address) >> (address.max_prefixlen - length))
            if entry and length <= longest:
                return entry
        return None

    def route(self, router: Device, prefix: Prefix) -> Entry | None:
        """The route that covers all of the prefix."""
        return self.lookup(router, prefix.network_address, prefix.prefixlen)

    def steps(self, router: Device, target: Interface | Subnet) -> list[Interface] | None:
        """The next hops in turn, or None if the packet is dropped or goes round."""
        subnet = target if isinstance(target, Subnet) else target.subnet
        steps: list[Interface] = []
        while subnet is self._cut or not subnet.on(router):
            if isinstance(target, Subnet):
                entry = self.route(router, self._family.prefix(target))
            elif target.device == router:
                break
            else:
                entry = self.lookup(router, self._family.ip(target))
            if not entry or entry.via in steps:
                return None
            steps.append(entry.via)
            router = entry.via.device
        return steps

    def path(self, source: Interface, target: Interface) -> list[Device] | None:
        """The routers on the way there."""
        if source.subnet is target.subnet:
            return []
        paths = []
        for first in self._first_routers(source):
            if (steps := self.steps(first, target)) is None:
                return None
            paths.append([first, *(step.device for step in steps)])
        return paths[0] if paths else None

    def _first_routers(self, source: Interface) -> list[Device]:
        """Any of a LAN's routers may be the one that has its virtual address."""
        if source.device.routes or source.device in self._network.providers:
            return [source.device]
        subnet = source.subnet
        if subnet.has_virtual_gateway:
            return gateways_of(subnet)
        return [each.device for each in subnet.routers if each.ip == subnet.gateway] or gateways_of(subnet)[:1]

    def connects(self, source: Interface, target: Interface, hidden: Iterable[Subnet] = ()) -> bool:
        """There and back. A hidden source is answered at the address of the uplink that it left by."""
        there = self.path(source, target)
        if there is None:
            return False
        is_outside = target.device in self._network.providers or target.subnet.purpose is Purpose.INTERNET
        if is_outside and source.subnet in hidden:
            inside = [router for router in there if router not in self._network.providers]
            return bool(inside) and self.steps(inside[-1], source) is not None
        return self.path(target, source) is not None
