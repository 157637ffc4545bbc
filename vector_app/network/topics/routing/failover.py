"""Which link a floating route backs up, and which way the backup goes.

- With two uplinks, the second backs up the first.
- Beside a routing protocol, the backup is a link that the protocol does not run on.
- Otherwise a link is backed up by the long way round, or by a second link, and other routes keep off it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs, UnmetNeed
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.routing.families import family_of
from vector_app.network.topics.routing.methods import FLOATING, Methods, phrase
from vector_app.network.topics.routing.paths import (
    gateways_of,
    is_bridge,
    is_cable,
    islands,
    joining_subnets,
    own_lans,
    way,
)
from vector_app.network.topics.routing.stated_routes import (
    destinations,
    has_way,
    is_default,
    stated_routers,
    stated_ways,
    subnets_under,
)


@dataclass(frozen=True)
class Failover:
    main: Subnet
    """The link that is cut."""
    near: Subnet | None = None
    far: Subnet | None = None
    """The LANs, or loopbacks, whose traffic is protected. With none, it is traffic to the Internet."""
    spare: tuple[Subnet, ...] = ()
    """The links that nothing but floating routes uses."""
    first_hop: Interface | None = None
    """Where the backup was stated to go."""


def choose_failover(network: Network, methods: Methods) -> Failover | None:
    if not methods.has(FLOATING):
        return None
    stated = _first_stated(network)
    if failover := _between_uplinks(network, stated):
        return failover
    has_protocol = bool(methods.protocols) or methods.has_bgp
    first_hop = stated[2] if stated else None
    choose = _beside_protocol if has_protocol else _beside_static
    for lans in _protectable(network):
        for near, far in _lan_pairs(network, lans, stated, has_protocol):
            if failover := choose(network, near, far, first_hop):
                return failover
    raise UnmetNeed(phrase("no_second_path"), Needs(loopbacks=True), Needs(routers=3))


Stated = tuple[Statement, Device, Interface | None]


def _first_stated(network: Network) -> Stated | None:
    """A floating route that says where it is: its router, and the neighbour if it names one."""
    for statement in network.stated("floating.route"):
        if statement.scope.device or has_way(statement):
            for router in stated_routers(network, statement):
                ways = stated_ways(network, router, statement)
                return statement, router, ways[-1] if ways else None
    return None


def _between_uplinks(network: Network, stated: Stated | None) -> Failover | None:
    if stated and stated[0].typed.to and not is_default(stated[0]):
        return None
    first_hop = stated[2] if stated else None
    for edge in [stated[1]] if stated else network.edges:
        uplinks = [uplink for uplink in network.uplinks if uplink.on(edge)]
        if len(uplinks) < 2 or (first_hop and first_hop.subnet.purpose is not Purpose.UPLINK):
            continue
        primary = _stated_link(network, edge, "default_route.route")
        backup = first_hop.subnet if first_hop else [each for each in uplinks if each is not primary][-1]
        main = primary if primary in uplinks and primary is not backup else None
        return Failover(main or next(each for each in uplinks if each is not backup), spare=(backup,))
    return None


def _stated_link(network: Network, router: Device, key: str, lan: Subnet | None = None) -> Subnet | None:
    """The link that a stated route of the router leaves by."""
    for statement in network.stated(key):
        if router in stated_routers(network, statement) and (not lan or lan in _lans_under(network, statement)):
            for via in stated_ways(network, router, statement):
                return via.subnet
    return None


def _lans_under(network: Network, statement: Statement) -> list[Subnet]:
    found = []
    for prefix in destinations(network, statement):
        found += [each for each in subnets_under(network, family_of(prefix), prefix) if each in network.lans]
    return found


def _protectable(network: Network) -> Iterator[list[Subnet]]:
    """A LAN of each router that has one. If no two of those will do, the other routers' loopbacks as well."""
    lans = [own[0] for router in network.routers if (own := own_lans(network, router))]
    if len(lans) > 1:
        yield lans
    yield [own[0] for router in network.routers if (own := own_lans(network, router) or _loopbacks(network, router))]


def _lan_pairs(
    network: Network, lans: list[Subnet], stated: Stated | None, has_protocol: bool
) -> Iterator[tuple[Subnet, Subnet]]:
    """The likeliest first: those of the first router and the last."""
    nears, fars = lans, lans[::-1]
    if stated:
        statement, router, first_hop = stated
        nears = sorted(lans, key=lambda lan: len(way(router, gateways_of(lan), joining_subnets(network))))
        fars = _lans_under(network, statement)[::-1] or fars
        if first_hop:
            fars.sort(key=lambda lan: bool(lan.on(first_hop.device)) != has_protocol)
    for near in nears:
        for far in fars:
            if not far.on(near.routers[0].device):
                yield near, far


def _loopbacks(network: Network, router: Device) -> list[Subnet]:
    return [each.subnet for each in network.interfaces(router, Purpose.LOOPBACK)]


def _beside_static(network: Network, near: Subnet, far: Subnet, first_hop: Interface | None) -> Failover | None:
    links, router = joining_subnets(network), near.routers[0].device
    usual = [link for link in links if not first_hop or link is not first_hop.subnet]
    stated = _stated_link(network, router, "static.route", far) or _stated_link(network, router, "default_route.route")
    for link in [stated, *(step.subnet for step in way(router, gateways_of(far), usual))]:
        if link and link in usual and is_cable(link) and not is_bridge(link, links):
            return Failover(link, near, far, first_hop=first_hop)
    return None


def _beside_protocol(network: Network, near: Subnet, far: Subnet, first_hop: Interface | None) -> Failover | None:
    """The far router keeps one link in ordinary routing, so that cutting it leaves only the backup."""
    links, router = joining_subnets(network), near.routers[0].device
    direct = [link for link in links if link.on(router) and link.on(far.routers[0].device)]
    ways = [step.subnet for step in way(router, gateways_of(far), links)]
    choices = [first_hop.subnet] if first_hop else [*direct[::-1], *ways[::-1]]
    backup = next((link for link in choices if link in links and is_cable(link) and not is_bridge(link, links)), None)
    if not backup:
        return None
    spare = [backup]
    while True:
        usual = [link for link in links if link not in spare]
        steps = [step.subnet for step in way(router, gateways_of(far), usual)]
        for link in reversed(steps):
            if is_cable(link) and is_bridge(link, usual) and not is_bridge(link, links):
                return Failover(link, near, far, tuple(spare), first_hop)
        extra = [link for link in usual if link.on(far.routers[0].device) and not is_bridge(link, usual)]
        if not extra or len(islands(network.routers, usual)) > 1:
            return None
        spare.append(extra[-1])
