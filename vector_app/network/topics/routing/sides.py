"""Which routers route in which way, and where routes cross from one way to another."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics.redistribution.settings import Direction, RedistributionSettings, Side
from vector_app.network.topics.routing.methods import REDISTRIBUTION, Methods, named_topics, phrase
from vector_app.network.topics.routing.paths import distances, islands, routers_on
from vector_app.network.topics.routing.settings import Method, RoutingSettings
from vector_app.network.topics.routing.systems import Systems

INTERIOR = (Side.OSPF, Side.RIP, Side.ISIS)


@dataclass(frozen=True)
class Crossing:
    """One direction of a redistribution."""

    boundary: Device
    source: Side
    into: Side


@dataclass(frozen=True)
class Sides:
    runs: dict[Device, list[str]] = field(default_factory=dict)
    """The IPv4 methods of each router that does not run them all, by topic id."""
    crossings: tuple[Crossing, ...] = ()


def two_sides(blueprint: Blueprint) -> list[Side]:
    """The outer one first. Those that the request names are used, and OSPF and RIP make up the rest."""
    directions = blueprint.anywhere(RedistributionSettings).direction
    stated = [side for each in directions for side in (each.source, each.into)]
    if len({*stated} - {Side.CONNECTED}) > 1:
        stated = [side for side in stated if side is not Side.CONNECTED]
    asked, excluded = named_topics(blueprint), blueprint.topics(Use.EXCLUDED)
    named = [side for side in reversed(Side) if side in asked]
    spare = [side for side in INTERIOR if side not in excluded]
    if Side.BGP in named:
        named = [Side.BGP, *(side for side in named if side in INTERIOR)]
    return sorted([*dict.fromkeys([*stated, *named, *spare])][:2], key=list(Side).index)


def divide_into_sides(network: Network, methods: Methods, systems: Systems, links: list[Subnet]) -> Sides:
    runs = _stated_methods(network, methods)
    if not methods.has(REDISTRIBUTION):
        return Sides(runs, () if REDISTRIBUTION in methods.excluded else _unasked_crossings(runs))
    outer, inner = two_sides(network.blueprint)
    if extra := [each for each in methods.of_version(4) if each.id not in (outer, inner)]:
        raise ImpossibleSpec(phrase("three_protocols", title=extra[0].title))
    stated = [router for router in network.routers if network.settings(RedistributionSettings, router).boundary]
    for statement in network.stated("redistribution.direction"):
        stated += network.devices_in(statement.scope)
    for statement in network.stated("static.route") if outer is Side.STATIC and not stated else []:
        stated += [
            each for each in network.devices_in(statement.scope) if inner in (_named_methods(network, each) or [inner])
        ]
    if outer is Side.BGP:
        # Only one border router redistributes, so that no route is fed back in by another.
        boundary = next((each for each in (*stated, *systems.borders[::-1]) if each in systems.borders), None)
        if not boundary or set(systems.members(boundary)) <= set(systems.borders):
            raise ImpossibleSpec(phrase("no_split"))
    elif outer is Side.CONNECTED:
        boundary = (stated or network.routers)[0]
    else:
        boundary, runs = _split(network, links, outer, inner, stated)
    directions = network.blueprint.anywhere(RedistributionSettings).direction
    crossings = [Crossing(boundary, each.source, each.into) for each in directions if _is_between(each, outer, inner)]
    if all(crossing.source is Side.CONNECTED for crossing in crossings) and outer is not Side.CONNECTED:
        crossings[:0] = _both_ways(boundary, outer, inner)
    return Sides(runs, tuple(dict.fromkeys(crossings)))


def _is_between(direction: Direction, *sides: Side) -> bool:
    return (
        direction.into in sides and direction.source in (*sides, Side.CONNECTED) and direction.source != direction.into
    )


def _both_ways(boundary: Device, outer: Side, inner: Side) -> list[Crossing]:
    both = [Crossing(boundary, outer, inner), Crossing(boundary, inner, outer)]
    return [crossing for crossing in both if crossing.into is not Side.STATIC]


def _named_methods(network: Network, router: Device) -> list[str]:
    return [method for method in network.settings(RoutingSettings, router).protocol if method is not Method.OSPFV3]


def _stated_methods(network: Network, methods: Methods) -> dict[Device, list[str]]:
    """A router that was not named runs the protocols for which none was, and with none of those, static routes."""
    runs = {router: _named_methods(network, router) for router in network.routers}
    placed = {method for own in runs.values() for method in own}
    if not placed:
        return {}
    if len(placed) > 1 and not methods.has(REDISTRIBUTION) and all({*own} in (placed, set()) for own in runs.values()):
        return {}
    unplaced = [protocol.id for protocol in methods.of_version(4) if protocol.id not in placed]
    return {router: own or unplaced for router, own in runs.items()}


def _unasked_crossings(runs: dict[Device, list[str]]) -> tuple[Crossing, ...]:
    """Two protocols that were stated for different routers are joined at the one router that has both."""
    sides = [side for side in Side if side in INTERIOR and any(side in own for own in runs.values())]
    both = [router for router, own in runs.items() if set(sides) <= set(own)]
    if len(sides) != 2 or len(both) != 1:
        return ()
    return tuple(_both_ways(both[0], *sides))


def _split(
    network: Network, links: list[Subnet], outer: Side, inner: Side, stated: list[Device]
) -> tuple[Device, dict[Device, list[str]]]:
    """The boundary, and what each router runs."""
    named = {router: _named_methods(network, router) for router in network.routers}
    stated = stated or [router for router, own in named.items() if outer in own and inner in own]
    best = None
    for boundary in stated[:1] or network.routers:
        for outside in _ways_to_split(network, links, boundary, named, outer, inner):
            inside = [router for router in network.routers if router not in outside and router != boundary]
            if not inside or len(islands([boundary, *inside], links, without=outside)) > 1:
                continue
            misplaced = sum(named[router] == [inner] for router in outside)
            misplaced += sum(named[router] == [outer] for router in inside)
            shared = [routers_on(subnet) for subnet in dict.fromkeys([*links, *network.lans])]
            loops = sum(not routers.isdisjoint(outside) and not routers.isdisjoint(inside) for routers in shared)
            uneven = len(outside) if outer is Side.STATIC else abs(2 * len(outside) + 1.5 - len(network.routers))
            score = (misplaced, loops, not outside.isdisjoint(network.edges), uneven)
            if best is None or score < best[0]:
                best = (score, boundary, outside)
    if best is None:
        raise ImpossibleSpec(phrase("no_split"))
    _, boundary, outside = best
    runs: dict[Device, list[str]] = {router: [outer if router in outside else inner] for router in network.routers}
    runs[boundary] = [outer, inner]
    return boundary, runs


def _ways_to_split(
    network: Network, links: list[Subnet], boundary: Device, named: dict[Device, list[str]], outer: Side, inner: Side
) -> list[set[Device]]:
    """Sets of routers beside the boundary that could be the outer side."""
    parts = islands(network.routers, links, without=[boundary])
    choices = [*parts, set().union(*parts[: len(parts) // 2])]
    choices.append({router for router, own in named.items() if own == [outer] and router != boundary})
    if any(inner in own for own in named.values()):
        choices.append({router for router, own in named.items() if inner not in own and router != boundary})
    choices += [{router} for router, away in distances(boundary, links).items() if away == 1]
    fitting = []
    for outside in choices:
        others = [router for router in network.routers if router not in outside and router != boundary]
        if outside and len(islands([boundary, *outside], links, without=others)) == 1:
            fitting.append(outside)
    return fitting
