"""Follows a packet through the network, and through the lists on its way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from ipaddress import IPv4Address

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.ios.config.acl import Entry, Packet
from vector_app.network.topics.nat.plan import public_address, public_port
from vector_app.network.topics.policy.premises import gateways, is_outside, outside_interfaces
from vector_app.network.topics.policy.services import LOGIN, Service
from vector_app.network.topics.policy.settings import Direction, ListKind
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.routing.paths import distances, joining_subnets

MOST_WAYS = 16


@dataclass(frozen=True)
class Crossing:
    """Where a list can be applied. With no interface, it is the device's vty lines."""

    device: Device
    interface: Interface | None
    direction: Direction = Direction.IN

    def __str__(self) -> str:
        return f"{self.interface} {self.direction}" if self.interface else f"{self.device} vty"


Way = tuple[Crossing, ...]


@dataclass(frozen=True)
class Spot:
    """One end of some traffic. With no interface, it is an address that nothing in the lab has."""

    ip: IPv4Address
    subnet: Subnet
    interface: Interface | None = None
    is_outside: bool = False

    @classmethod
    def of(cls, interface: Interface) -> "Spot":
        return cls(interface.ip, interface.subnet, interface, is_outside(interface))

    @property
    def router(self) -> Device | None:
        """The learner's own routing device that has the address."""
        if self.interface and self.interface.device.routes and not self.is_outside:
            return self.interface.device
        return None


@dataclass(frozen=True)
class Flow:
    """A ping, or a client's traffic to one port."""

    source: Spot
    target: Spot
    service: Service

    @cached_property
    def packet(self) -> Packet:
        return Packet.opening(self.source.ip, self.target.ip, self.service.protocol, self.service.first)

    def is_between(self, term: Term) -> bool:
        is_from = term.source.has(self.source.ip, outside=self.source.is_outside)
        return is_from and term.target.has(self.target.ip, outside=self.target.is_outside)

    def is_in(self, term: Term) -> bool:
        return term.service.covers(self.service) and self.is_between(term)


@dataclass(frozen=True)
class Filter:
    """A list, and where it is applied."""

    name: str
    kind: ListKind
    entries: tuple[Entry, ...]
    places: tuple[Crossing, ...]

    @property
    def is_on_lines(self) -> bool:
        return self.places[0].interface is None

    def deciding(self, packet: Packet) -> int:
        """The index of the first entry that matches. The implicit deny comes after the last."""
        for index, entry in enumerate(self.entries):
            if entry.matches(packet):
                return index
        return len(self.entries)

    def permits(self, packet: Packet) -> bool:
        index = self.deciding(packet)
        return index < len(self.entries) and self.entries[index].permits


def at(interface: Interface, direction: Direction) -> Crossing:
    return Crossing(interface.device, interface, direction)


@derived
def _known_ways(network: Network) -> dict[object, list[Way]]:
    return {}


@derived
def _links(network: Network) -> list[Subnet]:
    return list(joining_subnets(network))


def ways(network: Network, source: Spot, target: Spot) -> list[Way]:
    """The interfaces that a packet crosses, by each of the shortest ways. With no way, one that crosses nothing."""
    key = (source.subnet, source.router, source.is_outside, target.subnet, target.router, target.is_outside)
    known = _known_ways(network)
    if key not in known:
        known[key] = _find_ways(network, source, target)[:MOST_WAYS] or [()]
    return known[key]


def _find_ways(network: Network, source: Spot, target: Spot) -> list[Way]:
    if source.is_outside and target.is_outside:
        return []
    if source.subnet is target.subnet:
        return [(at(target.interface, Direction.IN),)] if target.interface and target.router else []
    exits = outside_interfaces(network) if target.is_outside else target.subnet.routers
    goals = [target.router] if target.router else [each.device for each in exits]
    hops: dict[Device, int] = {}
    for goal in goals:
        for device, count in distances(goal, _links(network)).items():
            hops[device] = min(count, hops.get(device, count))

    def onward(device: Device, so_far: Way) -> Iterator[Way]:
        # A router's own packets are not filtered on their way out.
        def leaving(interface: Interface) -> Way:
            return so_far if device == source.router else (*so_far, at(interface, Direction.OUT))

        if device not in goals:
            for link in _links(network):
                own = link.on(device)
                for peer in link.routers:
                    if own and hops.get(peer.device, len(hops)) < hops.get(device, 0):
                        yield from onward(peer.device, (*leaving(own), at(peer, Direction.IN)))
        elif target.router:
            yield so_far
        else:
            yield from (leaving(each) for each in exits if each.device == device)

    if source.router:
        return list(onward(source.router, ()))
    entrances = outside_interfaces(network) if source.is_outside else gateways(source.subnet)
    return [way for each in entrances for way in onward(each.device, (at(each, Direction.IN),))]


def flow_ways(network: Network, flow: Flow) -> list[Way]:
    """A login ends at the vty lines."""
    found, target = ways(network, flow.source, flow.target), flow.target.interface
    if target and not target.device.is_host and LOGIN.covers(flow.service):
        return [(*way, Crossing(target.device, None)) for way in found]
    return found


def as_seen(network: Network, packet: Packet, place: Crossing) -> Packet:
    """On the outside of NAT, a list sees public addresses."""
    if place.interface not in outside_interfaces(network):
        return packet
    if place.direction is Direction.OUT:
        return replace(packet, source=public_address(network, packet.source) or packet.source)
    return replace(
        packet,
        destination=public_address(network, packet.destination, packet.destination_port) or packet.destination,
        destination_port=public_port(network, packet.destination, packet.destination_port),
    )


def _drops(network: Network, filters: Sequence[Filter], packet: Packet, way: Way) -> bool:
    for each in filters:
        for place in each.places:
            if place in way and not each.permits(as_seen(network, packet, place)):
                return True
    return False


def arrives(network: Network, filters: Sequence[Filter], flow: Flow) -> bool:
    return not any(_drops(network, filters, flow.packet, way) for way in flow_ways(network, flow))


def is_answered(network: Network, filters: Sequence[Filter], flow: Flow) -> bool:
    reply = flow.packet.reply
    return not any(_drops(network, filters, reply, way) for way in ways(network, flow.target, flow.source))


def passes(network: Network, filters: Sequence[Filter], flow: Flow) -> bool:
    """There and back, whichever way it goes."""
    return arrives(network, filters, flow) and is_answered(network, filters, flow)


def is_stopped(network: Network, filters: Sequence[Filter], flow: Flow) -> bool:
    """On its way there, whichever way it goes."""
    return all(_drops(network, filters, flow.packet, way) for way in flow_ways(network, flow))


def place_crossed(network: Network, access_list: Filter, flow: Flow) -> Crossing | None:
    for way in flow_ways(network, flow):
        for place in access_list.places:
            if place in way:
                return place
    return None


def deciding_term(terms: Sequence[Term], flow: Flow) -> Term | None:
    """A login must get past the interfaces, and then past the vty lines."""
    on_way = next((term for term in terms if not term.is_login and flow.is_in(term)), None)
    if on_way and not on_way.permits:
        return on_way
    return next((term for term in terms if term.is_login and flow.is_in(term)), on_way)
