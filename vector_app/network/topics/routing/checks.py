"""How a task words and checks a static route. Whatever its goal says of the route is checked, and no more."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import HasStaticRoute, Route, RouteSource
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import Pair, by_device
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.routing.families import Family, Prefix
from vector_app.network.topics.routing.forwarding import Tables
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.methods import phrase
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.stated_routes import has_way

Way = dict[str, Any]
"""The fields of a check that say where a route must go."""


def writing(hops: Iterable[Hop]) -> list[Step]:
    return by_device((hop.router, [hop.line]) for hop in hops)


def through(hop: Hop) -> Way:
    """For a goal that names the neighbour."""
    return {"neighbor": hop.via.device.name}


def over(hop: Hop) -> Way:
    """For a goal that names the link too."""
    return through(hop) | {"interface": hop.out_of.name}


def _stated_way(hop: Hop) -> Way:
    statement = hop.statement
    if hop.names_interface:
        return over(hop) if hop.names_next_hop else {"interface": hop.out_of.name}
    if statement and statement.typed.next_hop:
        return through(hop) | {"via": hop.next_hop}
    if statement and statement.scope.port:
        return over(hop)
    return through(hop) if hop.style or (statement and has_way(statement)) else {}


def _way(network: Network, hop: Hop, named: Way | None) -> Way:
    """Where the learner may choose, any way will do that gets there."""
    told = (named or {}) | _stated_way(hop)
    return told or {"leads_to": _destination(network, hop), "relies_on": hop.via.device.name}


def _destination(network: Network, hop: Hop) -> Prefix:
    """Of the subnets that a summary or a default route stands for, one that lies its way."""
    family, tables = hop.family, routing_plan(network).routes[hop.family].tables()
    internet = [network.internet.subnet] if network.internet else []
    for subnet in (*internet, *network.lans, *network.subnets):
        entry = tables.route(hop.router, family.prefix(subnet))
        if entry and entry.prefix == hop.prefix and not subnet.on(hop.router):
            return family.prefix(subnet)
    return hop.prefix


def way_of(hop: Hop) -> str:
    """What a goal says after the destination, with a space before it. It is empty where the learner may choose."""
    said = phrase("way", hop=hop, **dict.fromkeys(("interface", "neighbor", "via")) | _stated_way(hop))
    return f" {said}" if said else ""


def styles_of(hops: list[Hop]) -> str:
    """The sentences that say how these routes are to be written, if that matters."""
    by_rule: dict[str, list[Hop]] = {}
    for hop in hops:
        if hop.link_local:
            by_rule.setdefault("style_link_local", []).append(hop)
        elif hop.names_interface:
            by_rule.setdefault("style_both" if hop.names_next_hop else "style_interface", []).append(hop)
        elif hop.style:
            by_rule.setdefault("style_next_hop", []).append(hop)
    sentences = []
    for key, own in by_rule.items():
        if len(own) == len(hops):
            return f"{phrase(key).capitalize()}."
        sentences.append(phrase("style_for", routes=[phrase("route_of", hop=hop) for hop in own], rule=phrase(key)))
    return " ".join(sentences)


def is_used(hop: Hop, tables: Tables) -> bool:
    entry = tables.route(hop.router, hop.prefix)
    return entry is not None and (entry.prefix, entry.via, entry.source) == (hop.prefix, hop.via, RouteSource.STATIC)


def is_chosen(network: Network, hop: Hop, named: Way | None = None) -> Route:
    """The router uses a static route to that very prefix. `named` is what the goal says of it besides `way_of`."""
    way = _way(network, hop, named)
    return Route(device=hop.router.name, prefix=hop.prefix, source=RouteSource.STATIC, exact=True, **way)


def is_written(network: Network, hop: Hop, named: Way | None = None, **terms: Any) -> HasStaticRoute:
    """The router has the route, in use or not, in any style and at any distance that the goal gives."""
    written: dict[str, Any] = {"distance": hop.distance if hop.distance > 1 else None}
    if hop.style or hop.link_local:
        written |= {"names_interface": hop.names_interface, "names_next_hop": hop.names_next_hop}
        written["link_local"] = hop.link_local is not None
    return HasStaticRoute(device=hop.router.name, prefix=hop.prefix, **_way(network, hop, named), **written | terms)


def has_route(network: Network, hop: Hop, order: int, named: Way | None = None) -> list[Check]:
    routes = routing_plan(network).routes[hop.family]
    for other in hops_on(network, hop):
        if other != hop and (other.prefix, other.distance) == (hop.prefix, hop.distance):
            # The two share the traffic, so neither is the only way.
            return [is_written(network, hop, named)]
    if not (is_used(hop, routes.tables(order)) and is_used(hop, routes.tables())):
        return [is_written(network, hop, named)]
    chosen = is_chosen(network, hop, named)
    if hop.style or hop.link_local or hop.distance > 1:
        return [chosen, is_written(network, hop, named)]
    return [chosen]


def hops_on(network: Network, hop: Hop) -> list[Hop]:
    """Every static route that its router ends up with in that IP version."""
    routes = routing_plan(network).routes[hop.family]
    every = (*routes.statics, *routes.defaults.hops, *routes.primaries, *routes.floating)
    return [other for other in every if other.router == hop.router]


def learns_default(network: Network, router: Device, family: Family, sources: set[RouteSource]) -> list[Check]:
    """From one of these protocols, and not from a static route, unless the lab gives it one that wins."""
    entry = routing_plan(network).routes[family].tables().route(router, family.default)
    route = Route(device=router.name, prefix=family.default)
    if entry and entry.source is RouteSource.STATIC:
        return [route]
    if entry and sources == {entry.source}:
        return [route.model_copy(update={"source": entry.source})]
    return [route, route.model_copy(update={"source": RouteSource.STATIC, "present": False})]


def users_of(network: Network, hop: Hop, targets: Iterable[Interface]) -> list[Pair]:
    """The hosts whose pings to these targets take the route, the nearest first."""
    plan, family = routing_plan(network), hop.family
    tables = plan.routes[family].tables()
    sources = [lan.hosts[0] for lan in network.lans if lan.hosts]
    sources.sort(key=lambda host: not host.subnet.on(hop.router))
    pairs = []
    for target in targets:
        entry = tables.lookup(hop.router, family.ip(target))
        if not entry or entry.prefix != hop.prefix or not is_used(hop, tables) or target.subnet.on(hop.router):
            continue
        for source in sources:
            is_on_way = hop.router in (plan.path(source, target, family) or [])
            if is_on_way and plan.connects(source, target, family) and gets_through(network, source, target):
                pairs.append((source, target))
                break
    return pairs


def is_only_route(network: Network, hop: Hop, target: Interface, cut: Subnet | None = None) -> bool:
    """Whether the traffic is lost without it."""
    routes = routing_plan(network).routes[hop.family]
    without = replace(routes, left_out=hop).new_tables(cut=cut)
    return without.steps(hop.router, target) is None


def misdirected(network: Network, hop: Hop) -> Hop | None:
    """The route with a host for its next hop, which drops what it is sent."""
    for own in network.interfaces(hop.router):
        for host in own.subnet.hosts:
            if host.device not in network.providers:
                return replace(hop, via=host, style=None, link_local=None)
    return None


def stray_touches(hop: Hop) -> list[str]:
    """A route and its backup that both pointed at the same host would be one line of config."""
    return [f"{hop.router} stray {hop.prefix}"]


def is_for_family(network: Network, hop: Hop, place: int) -> bool:
    """With both IP versions, the kinds of fault take them in turn, so that a few faults cover both."""
    versions = [each.family.version for each in routing_plan(network).routed if each.statics or each.defaults.hops]
    return len(versions) < 2 or versions[place % 2] == hop.family.version
