"""The floating routes that keep the protected traffic going when the main link is cut."""

from dataclasses import replace

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.topics.floating_static.settings import FloatingSettings
from vector_app.network.topics.routing.failover import Failover
from vector_app.network.topics.routing.families import Family, Prefix
from vector_app.network.topics.routing.forwarding import Tables
from vector_app.network.topics.routing.hops import Hop, hop_to
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import phrase
from vector_app.network.topics.routing.paths import gateways_of, joining_subnets, way
from vector_app.network.topics.routing.stated_routes import (
    destinations,
    neighbours,
    stated_hop,
    stated_routers,
    stated_ways,
    version_of,
)

BEHIND_STATIC = 10
BEHIND_PROTOCOLS = 130
BEHIND_IBGP = 210


def floating_hops(network: Network, layout: Layout, family: Family, usual: Tables, failed: Tables) -> list[Hop]:
    """`usual` has the main link up, and `failed` has it cut. The new routes are added to that one."""
    failover = layout.failover
    assert failover
    hops = []

    def add(hop: Hop) -> None:
        hops.append(_floated(network, layout, hop, usual))
        failed.add_hops(hops[-1:])

    for hop in _stated(network, failover, family, usual):
        add(hop)
    if not (failover.near and failover.far):
        backup = failover.spare[0]
        if not any(hop.prefix == family.default and hop.via.subnet is backup for hop in hops):
            add(hop_to(network, backup.routers[-1].device, family.default, backup.members[0]))
        return hops
    links = [link for link in joining_subnets(network) if link is not failover.main]
    for source, target in ((failover.near, failover.far), (failover.far, failover.near)):
        start, prefix = source.routers[0].device, family.prefix(target)
        steps = _backup_way(failover, start, target, links)
        routers = [start, *(step.device for step in steps)]
        for router, via in reversed(list(zip(routers, steps, strict=False))):
            entry = failed.route(router, prefix)
            has_own = entry is not None and entry.prefix == prefix
            if failed.steps(router, target) is None and not has_own:
                lost = usual.route(router, prefix)
                add(hop_to(network, router, lost.prefix if lost and lost.via.subnet is failover.main else prefix, via))
    return hops


def _backup_way(failover: Failover, start: Device, target: Subnet, links: list[Subnet]) -> list[Interface]:
    """Over the link that was stated or set aside for it, where that leads there."""
    backup = failover.first_hop.subnet if failover.first_hop else next(iter(failover.spare), None)
    if backup and backup.on(start):
        links = [link for link in links if link is backup or not link.on(start)]
    return way(start, gateways_of(target), links)


def _stated(network: Network, failover: Failover, family: Family, usual: Tables) -> list[Hop]:
    hops = []
    for statement in network.stated("floating.route"):
        if version_of(statement.typed) not in (None, family.version):
            continue
        routers = stated_routers(network, statement)
        if not (statement.scope.device or statement.scope.group or statement.scope.peer):
            routers = [each for each in routers if (failover.near or failover.main).on(each)]
        for router in routers:
            prefixes = [each for each in destinations(network, statement) if each.version == family.version]
            for prefix in prefixes if statement.typed.to else _protected(failover, family, router):
                ways = stated_ways(network, router, statement) or _other_ways(network, router, prefix, usual)
                if ways := [via for via in ways if via.subnet is not failover.main]:
                    via = min(ways, key=lambda via: via.subnet not in failover.spare)
                    hops.append(stated_hop(network, statement, router, prefix, via))
    # "A floating default", and later its way and distance, are one route.
    hops.sort(key=lambda hop: hop.distance > 1)
    return list({(hop.router, hop.prefix, hop.via): hop for hop in hops}.values())


def _protected(failover: Failover, family: Family, router: Device) -> list[Prefix]:
    if not (failover.near and failover.far):
        return [family.default]
    return [family.prefix(failover.near if failover.far.on(router) else failover.far)]


def _other_ways(network: Network, router: Device, prefix: Prefix, usual: Tables) -> list[Interface]:
    entry = usual.route(router, prefix)
    return [via for via in neighbours(network, router) if not entry or via.subnet is not entry.via.subnet]


def _floated(network: Network, layout: Layout, hop: Hop, usual: Tables) -> Hop:
    """With a distance above that of the route that it waits behind."""
    entry = usual.route(hop.router, hop.prefix)
    behind = entry.distance if entry else 1
    stated = hop.distance if hop.distance > 1 else network.settings(FloatingSettings, hop.router).distance
    if not stated:
        is_static = behind == 1 and not layout.methods.of_version(hop.prefix.version)
        usual_distance = BEHIND_STATIC if is_static or (not hop.prefix.prefixlen and behind == 1) else BEHIND_PROTOCOLS
        return replace(hop, distance=usual_distance if usual_distance > behind else max(BEHIND_IBGP, behind + 1))
    if stated <= behind:
        quoted = [hop.statement] if hop.statement and hop.distance > 1 else network.stated("floating.distance")
        raise Conflict(phrase("would_not_float", hop=hop, distance=stated, behind=behind), *quoted)
    return replace(hop, distance=stated)
