"""How a task words and checks a static route. Whatever its goal says of the route is checked, and no more."""

from collections.abc import Iterable
from dataclasses import replace

from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import Pair, by_device
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.routing.forwarding import Tables
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.methods import phrase
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.stated_routes import has_way


def writing(hops: Iterable[Hop]) -> list[Step]:
    return by_device((hop.router, [hop.line]) for hop in hops)


def has_stated_way(hop: Hop) -> bool:
    return hop.statement is not None and has_way(hop.statement)


def way_of(hop: Hop) -> str:
    """What a goal says after the destination, with a space before it. It is empty where the learner may choose."""
    said = phrase("way", hop=hop, is_stated=has_stated_way(hop), route=hop.statement and hop.statement.typed)
    return f" {said}" if said else ""


def styles_of(hops: list[Hop]) -> str:
    """The sentences that say how these routes are to be written, if that matters."""
    by_rule: dict[str, list[Hop]] = {}
    for hop in hops:
        if hop.link_local:
            by_rule.setdefault("style_link_local", []).append(hop)
        elif hop.names_interface:
            by_rule.setdefault("style_both" if hop.names_next_hop else "style_interface", []).append(hop)
        elif hop.style or hop.distance > 1:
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


def is_written(hop: Hop, *, at_any_distance: bool = False) -> Configured:
    line = replace(hop, distance=1).line if at_any_distance else hop.line
    return Configured(device=hop.router.name, line=line, starts=at_any_distance)


def has_route(network: Network, hop: Hop, order: int) -> list[Check]:
    """A summary or a default route will do, unless the lab has others or names this one."""
    routes = routing_plan(network).routes[hop.family]
    if not (is_used(hop, routes.tables(order)) and is_used(hop, routes.tables())):
        return [is_written(hop)]
    own = [other for other in (*routes.statics, *routes.defaults.hops) if other.router == hop.router]
    is_shared = any(other != hop and (other.prefix, other.distance) == (hop.prefix, hop.distance) for other in own)
    has_default = routes.tables().route(hop.router, hop.family.default) is not None
    is_exact = (
        has_default
        or hop.statement is not None
        or all(hop.family.prefix(each) != hop.prefix for each in network.subnets)
    )
    names_way = (hop.names_interface or has_stated_way(hop)) and not is_shared
    route = Route(
        device=hop.router.name,
        prefix=hop.prefix,
        source=RouteSource.STATIC,
        exact=is_exact,
        interface=hop.out_of.name if names_way else None,
        via=hop.link_local if names_way else None,
    )
    return [route, is_written(hop)] if hop.style or hop.distance > 1 or is_shared else [route]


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
