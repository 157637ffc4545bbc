"""Chooses the interfaces for a list, from the ways that its traffic takes."""

from collections.abc import Sequence

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.policy.parties import party
from vector_app.network.topics.policy.premises import gateways, outside_interfaces
from vector_app.network.topics.policy.samples import pairs_of
from vector_app.network.topics.policy.settings import Direction, ListKind, Placement
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.traffic import Crossing, Spot, at, ways


def places_for(
    network: Network,
    terms: Sequence[Term],
    spots: Sequence[Spot],
    stated: Sequence[Placement] = (),
    *,
    is_given: bool = False,
) -> list[Crossing]:
    """A stated place that the traffic does not cross gives way to the usual one, unless the list was given in IOS."""
    if terms[0].is_login:
        return list(dict.fromkeys(Crossing(device, None) for term in terms for device in term.target.devices))
    denies = [term for term in terms if not term.permits] or list(terms)
    # What is denied to all says nothing of where a list belongs.
    specific = [term for term in terms if not (term.source.is_any and term.target.is_any)]
    telling = [term for term in specific if not term.permits] or specific or denies
    places: list[Crossing] = []
    for placement in stated:
        crossed = [place for term in telling for place in _crossed(network, term, spots, placement)]
        if placement.port or placement.facing:
            usual = Direction.OUT if terms[0].kind is ListKind.STANDARD else Direction.IN
            crossed = [place for place in crossed if place.direction is usual] or crossed
        places += crossed or (_named(network, placement) if is_given else [])
    if not places:
        places = [place for term in denies for place in _crossed(network, term, spots, Placement())]
    return list(dict.fromkeys(places))


def fits(network: Network, place: Crossing, placement: Placement) -> bool:
    interface = place.interface
    if placement.device not in (None, place.device.name) or placement.direction not in (None, place.direction):
        return False
    if interface is None or placement.vty:
        return interface is None and not (placement.port or placement.facing)
    is_on_port = placement.port in (None, interface.name, interface.port.name)
    return is_on_port and (placement.facing is None or _faces(network, interface, placement.facing))


def _faces(network: Network, interface: Interface, end: str) -> bool:
    if not (faced := party(network, end)):
        return False
    if faced.is_outside:
        return interface in outside_interfaces(network)
    return any(block.overlaps(interface.subnet.network) for block in faced.blocks)


def _crossed(network: Network, term: Term, spots: Sequence[Spot], placement: Placement) -> list[Crossing]:
    """An extended list goes next to the source. A standard one cannot see the target, so it goes next to that."""
    if term.kind is ListKind.STANDARD:
        is_early = term.target.is_any
    else:
        is_early = not term.source.is_any or term.target.is_any or term.target.is_outside
    places: dict[Crossing, None] = {}
    for source, target in pairs_of(term, spots):
        for way in ways(network, source, target):
            fitting = [place for place in way if fits(network, place, placement)]
            if fitting:
                places[fitting[0] if is_early else fitting[-1]] = None
    if placement.device or placement.port:
        return list(places)
    return [twin for place in places for twin in _with_twins(network, place)]


def _with_twins(network: Network, place: Crossing) -> list[Crossing]:
    """A second gateway or uplink carries the same traffic when the first one fails."""
    interface = place.interface
    if interface and interface.subnet.purpose is Purpose.UPLINK:
        return [at(each, place.direction) for each in outside_interfaces(network)]
    if interface and interface.subnet.purpose is Purpose.LAN and place.direction is Direction.OUT:
        return [at(each, place.direction) for each in interface.subnet.routers]
    if interface and interface in gateways(interface.subnet) and interface.subnet.has_virtual_gateway:
        return [at(each, place.direction) for each in gateways(interface.subnet)]
    return [place]


def _named(network: Network, placement: Placement) -> list[Crossing]:
    """An interface that was named, though the traffic does not cross it that way."""
    if not (placement.port or placement.facing):
        return []
    interfaces = [interface for router in network.routers for interface in network.interfaces(router)]
    places = [at(interface, placement.direction or Direction.IN) for interface in interfaces]
    return [place for place in places if fits(network, place, placement)][:1]
