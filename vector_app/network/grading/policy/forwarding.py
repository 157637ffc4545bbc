"""Follows all traffic through the routing tables of a running lab, and says which interfaces each part crosses."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.policy.packets import SOURCE, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.errors import NotRunning
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.routing import LiveRoutes, NextHop
from vector_app.network.lab.checks.policy import INTERNET, Lan, Place

Crossed = frozenset[Place]
MOST_HOPS = 32


@dataclass(frozen=True)
class Port:
    device: str
    name: str
    address: IPv4Interface

    @property
    def inbound(self) -> Place:
        return Place(device=self.device, interface=self.name)


def outbound(place: Place) -> Place:
    return place.model_copy(update={"direction": "out"})


def ports_of(network: Network, devices: Collection[str]) -> list[Port]:
    found = []
    for device in devices:
        for name, state in network.remembered(network.nodes[device].live(LiveInterfaces).states).items():
            found += [Port(device, name, own) for own in state.addresses if isinstance(own, IPv4Interface)]
    return found


class Forwarding:
    """Gathers packets by which of the `watched` places they cross.

    Traffic that has no route, or a route to Null0, is taken on to its target's LAN. So a missing route never does a
    list's work, and never keeps a list from earning its marks.
    """

    def __init__(
        self,
        network: Network,
        lans: list[Lan],
        uplinks: list[Place],
        packets: Packets,
        ports: list[Port],
        watched: Collection[Place],
    ) -> None:
        self._network, self._packets, self._ports = network, packets, ports
        self._uplinks, self._watched = uplinks, watched
        self._routers = packets.at(TARGET, [port.address.ip for port in ports])
        self._tables: dict[str, list[tuple[NextHop, Set]]] = {}
        self._exits = [(packets.within(TARGET, INTERNET), [outbound(uplink) for uplink in uplinks])]
        for lan in lans:
            hosts = packets.hosts(TARGET, lan.prefix) - self._routers
            self._exits.append((hosts, [outbound(port.inbound) for port in self._on(lan.prefix)]))
        self._targets = self._routers | packets.union(hosts for hosts, places in self._exits if places)
        self.ways: dict[Crossed, Set] = {}

    def from_lan(self, lan: Lan, sources: Set) -> None:
        elsewhere = self._targets - self._packets.within(TARGET, [lan.prefix])
        for port in self._on(lan.prefix):
            if port.device in lan.gateways:
                self._enter(sources, port.inbound, elsewhere | self._packets.at(TARGET, [port.address.ip]))

    def from_internet(self) -> None:
        inside = self._targets - self._packets.within(TARGET, INTERNET)
        for uplink in self._uplinks:
            self._enter(self._packets.within(SOURCE, INTERNET), uplink, inside)

    def from_router(self, device: str) -> None:
        """Its own lists do not see what it sends, so this starts at its neighbours."""
        sources = self._packets.at(SOURCE, self._addresses(device))
        targets = self._targets - self._packets.at(TARGET, self._addresses(device))
        for _, port, part in self._onward(device, targets):
            self._enter(sources, port.inbound, part)

    def from_new_lan(self, device: str, sources: Set) -> None:
        """As if the router had one more interface, with no list on it."""
        self._follow(sources, device, frozenset(), self._targets)

    def _enter(self, sources: Set, entrance: Place, targets: Set) -> None:
        self._follow(sources, entrance.device, self._adding(frozenset(), entrance), targets)

    def _follow(self, sources: Set, first: str, entered: Crossed, targets: Set) -> None:
        arrived: dict[Crossed, Set] = {}
        moving = {(first, entered): targets}
        for hops in range(MOST_HOPS + 1):
            current, moving = moving, {}
            for (device, crossed), waiting in current.items():
                passing = waiting - self._packets.at(TARGET, self._addresses(device))
                for interface, port, part in self._onward(device, passing) if hops < MOST_HOPS else ():
                    leaving = Place(device=device, interface=interface, direction="out")
                    key = port.device, self._adding(crossed, leaving, port.inbound)
                    moving[key] = moving.get(key, self._packets.nothing) | part
                    waiting -= part
                for way, part in self._leaving(crossed, waiting):
                    arrived[way] = arrived.get(way, self._packets.nothing) | part
        for way, part in arrived.items():
            self.ways[way] = self.ways.get(way, self._packets.nothing) | (sources & part)

    def _leaving(self, crossed: Crossed, targets: Set) -> Iterator[tuple[Crossed, Set]]:
        """Any router of a LAN, and any uplink, may be the one that delivers."""
        yield crossed, targets & self._routers
        for hosts, places in self._exits:
            part = targets & hosts
            for place in places if part else ():
                yield self._adding(crossed, place), part

    def _onward(self, device: str, targets: Set) -> Iterator[tuple[str, Port, Set]]:
        """The interface by which some leave for another router, the port at which they come in, and which they are."""
        for hop, routed in self._table(device):
            for port in self._neighbours(device, hop):
                part = targets & routed
                if hop.address is None:
                    # Those for the link itself go to their owner, and the rest to whoever answers ARP for them.
                    on_link = self._packets.within(TARGET, [port.address.network])
                    part -= on_link - self._packets.at(TARGET, [port.address.ip])
                if part:
                    yield str(hop.interface), port, part

    def _neighbours(self, device: str, hop: NextHop) -> list[Port]:
        near = []
        for own in self._ports:
            if (own.device, own.name) == (device, hop.interface):
                near += [port for port in self._on(own.address.network) if port.device != device]
        # A recursive route names a far address, with the interface that leads to it.
        return [port for port in near if port.address.ip == hop.address] or near

    def _table(self, device: str) -> list[tuple[NextHop, Set]]:
        """Each next hop, with the targets whose longest match uses it."""
        if device not in self._tables:
            try:
                routes = self._network.remembered(self._network.nodes[device].live(LiveRoutes).routes)
            except NotRunning:
                routes = []
            by_hop: dict[NextHop, Set] = {}
            unmatched = self._packets.everything
            for route in sorted(routes, key=lambda route: -route.prefix.prefixlen):
                block = self._packets.within(TARGET, [IPv4Network(route.prefix)])
                for hop in route.next_hops:
                    by_hop[hop] = by_hop.get(hop, self._packets.nothing) | (block & unmatched)
                unmatched -= block
            self._tables[device] = list(by_hop.items())
        return self._tables[device]

    def _on(self, subnet: IPv4Network) -> list[Port]:
        return [port for port in self._ports if port.address.ip in subnet]

    def _addresses(self, device: str) -> list[IPv4Address]:
        return [port.address.ip for port in self._ports if port.device == device]

    def _adding(self, crossed: Crossed, *places: Place) -> Crossed:
        return crossed | {place for place in places if place in self._watched}
