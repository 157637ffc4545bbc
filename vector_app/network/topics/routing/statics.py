"""The static routes of a lab: those that were stated, and then whatever its LANs still lack."""

from collections.abc import Iterator
from ipaddress import collapse_addresses
from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.families import IPV4, Family, Prefix, covers
from vector_app.network.topics.routing.forwarding import Tables
from vector_app.network.topics.routing.hops import Hop, hop_to, reaches_outside
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import STATED_ROUTES, STATIC
from vector_app.network.topics.routing.paths import gateways_of, next_hops, own_lans, way
from vector_app.network.topics.routing.stated_routes import neighbours
from vector_app.network.topics.static_routing.settings import StaticSettings

LINKS_TOO_UP_TO = 4
"""In a larger network only the LANs get routes, or the typing would swamp the lesson."""


def branch_hops(network: Network, layout: Layout, family: Family) -> list[Hop]:
    """The static side of a redistribution: routes out to it from the boundary, and default routes back."""
    hops = []
    for crossing in layout.crossings:
        if crossing.source is not Side.STATIC or family is not IPV4:
            continue
        boundary = crossing.boundary
        branches = [router for router, own in layout.sides.runs.items() if own == [STATIC]]
        for subnet in network.having(Purpose.LAN, Purpose.LOOPBACK):
            if subnet.routers and set(gateways_of(subnet)) <= set(branches):
                steps = way(boundary, gateways_of(subnet), layout.links)
                hops += [hop_to(network, boundary, subnet.network, via) for via in steps[:1]]
        for router, via in next_hops([boundary], layout.links).items():
            if router in branches and router not in network.edges:
                hops.append(hop_to(network, router, family.default, via))
    return hops


def summary_hops(network: Network, layout: Layout, family: Family) -> list[Hop]:
    """Where a summary was asked for, and a router's own LANs make a block that holds nothing else."""
    asking = [router for router in network.routers if network.settings(StaticSettings, router).summary_route]
    if layout.methods.of_version(family.version) or layout.methods.has_bgp:
        return []
    hops = []
    for owner in network.routers:
        lans = own_lans(network, owner)
        if len(lans) < 2:
            continue
        block = smallest_block([family.prefix(lan) for lan in lans])
        if any(covers(block, family.prefix(other)) for other in network.subnets if other not in lans):
            continue
        ways = next_hops([owner], layout.links)
        hops += [hop_to(network, router, block, ways[router]) for router in asking if router in ways]
    return hops


def internet_hops(network: Network, layout: Layout, family: Family) -> list[Hop]:
    """For a lone router, whose only other network is the provider's."""
    if len(network.routers) > 1 or not (network.internet and reaches_outside(network, family)):
        return []
    prefix = family.prefix(network.internet.subnet)
    return [hop_to(network, network.routers[0], prefix, layout.uplinks[0].members[0])]


def smallest_block(prefixes: list[Any]) -> Prefix:
    block: Prefix = next(iter(collapse_addresses(prefixes)))
    while not all(covers(block, prefix) for prefix in prefixes):
        block = block.supernet()
    return block


def fill_gaps(network: Network, layout: Layout, family: Family, tables: Tables) -> list[Hop]:
    """Adds to the tables, nearest router first, until every router delivers to every destination."""
    hops = []
    for subnet in _destinations(network, layout, family):
        prefix, ways = family.prefix(subnet), _usual_ways(layout, subnet)
        waiting = list(ways)
        for is_shortest in (True, True, False, False):
            for router in list(waiting):
                entry = tables.route(router, prefix)
                if tables.steps(router, subnet) is not None:
                    waiting.remove(router)
                elif not (entry and entry.prefix == prefix and entry.distance == 1):
                    choices = [ways[router]] if is_shortest else _beside(network, layout, router)
                    if via := next((each for each in choices if tables.steps(each.device, subnet) is not None), None):
                        hops.append(hop_to(network, router, prefix, via))
                        tables.add_hops(hops[-1:])
                        waiting.remove(router)
    return hops


def _beside(network: Network, layout: Layout, router: Device) -> list[Interface]:
    return [other for other in neighbours(network, router) if other.subnet in layout.links]


def _destinations(network: Network, layout: Layout, family: Family) -> Iterator[Subnet]:
    protocols = layout.methods.of_version(family.version)
    has_bgp = family is IPV4 and layout.methods.has_bgp
    for subnet in network.having(Purpose.LAN) + network.having(Purpose.LOOPBACK):
        is_withheld = any(each.leaves_out(network, subnet) for each in protocols) and not layout.methods.has(STATIC)
        if subnet.routers and not is_withheld and not (has_bgp and subnet.purpose is Purpose.LOOPBACK):
            yield subnet
    if protocols or has_bgp:
        return
    is_detailed = any(network.blueprint.as_first_asked.all(key) for key in STATED_ROUTES)
    is_brief = len(network.routers) > LINKS_TOO_UP_TO or is_detailed or (layout.failover and layout.failover.near)
    # A DHCP relay may be given its server's address on a link.
    if network.needs.leases or not is_brief:
        yield from (link for link in network.links if link.routers)


def _usual_ways(layout: Layout, subnet: Subnet) -> dict[Device, Interface]:
    """Only its own two routers use a link that is backed up, so that no other sends traffic back to it."""
    failover, owners = layout.failover, gateways_of(subnet)
    if not failover or not failover.near or failover.spare:
        return next_hops(owners, layout.links)
    ways = next_hops(owners, [link for link in layout.links if link is not failover.main])
    backup = failover.first_hop.subnet if failover.first_hop else None
    shortest = next_hops(owners, [failover.main, *(link for link in layout.links if link is not backup)])
    for end in failover.main.routers:
        is_across = subnet.on(end.peer.device) and not subnet.on(end.device)
        is_protected = subnet in (failover.near, failover.far) and shortest.get(end.device) is end.peer
        if is_across or is_protected:
            ways[end.device] = end.peer
    return ways
