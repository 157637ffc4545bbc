"""Turns the routes that were stated into hops."""

import re
from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv6Address, ip_network

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Group, Statement
from vector_app.network.topics.ipv6_addressing.plan import link_local
from vector_app.network.topics.routing.families import Family, Prefix, covers, families, family_of
from vector_app.network.topics.routing.hops import Hop, hop_to
from vector_app.network.topics.routing.methods import phrase
from vector_app.network.topics.routing.paths import gateways_of, is_bridge, joining_subnets, next_hops
from vector_app.network.topics.routing.settings import StatedRoute

DEFAULT, REMOTE = "default", "remote"


def literal_prefix(route: StatedRoute) -> Prefix | None:
    try:
        return ip_network(route.to or "", strict=False)
    except ValueError:
        return None


def version_of(route: StatedRoute) -> int | None:
    if literal := literal_prefix(route):
        return literal.version
    return route.next_hop.version if route.next_hop else route.version


def is_default(statement: Statement) -> bool:
    literal = literal_prefix(statement.typed)
    is_spelt_out = literal is not None and literal.prefixlen == 0
    return statement.key == "default_route.route" or statement.typed.to == DEFAULT or is_spelt_out


def destinations(network: Network, statement: Statement) -> list[Prefix]:
    """In each IP version that it is for."""
    route: StatedRoute = statement.typed
    prefixes: list[Prefix] = []
    for family in families(network):
        if version_of(route) not in (None, family.version):
            continue
        if is_default(statement):
            prefixes.append(family.default)
        elif literal := literal_prefix(route):
            prefixes.append(literal)
        elif route.loopback and (owner := network.device(route.to or "")):
            for each in network.interfaces(owner, Purpose.LOOPBACK):
                prefixes.append(ip_network(family.ip(each)) if route.host else family.prefix(each.subnet))
        elif route.to == REMOTE:
            prefixes += [family.prefix(lan) for lan in network.lans if lan.routers]
        elif route.to:
            prefixes += _named(network, family, route.to, route.host)
    return prefixes


def _named(network: Network, family: Family, name: str, is_host_route: bool) -> list[Prefix]:
    device = network.device(name)
    if is_host_route and device and device.is_host:
        return [ip_network(family.ip(each)) for each in network.interfaces(device)[:1]]
    return [family.prefix(subnet) for subnet in network.subnets_called(re.sub(r"^vlan(?=\d)", "vlan ", name))]


def subnets_under(network: Network, family: Family, prefix: Prefix) -> list[Subnet]:
    """The routed subnets that the prefix covers or is a part of."""
    found = []
    for subnet in network.subnets:
        own = family.prefix(subnet)
        if subnet.routers and (covers(prefix, own) or covers(own, prefix)):
            found.append(subnet)
    return found


def neighbours(network: Network, router: Device) -> list[Interface]:
    """The interfaces that it can use as a next hop."""
    found = []
    for own in network.interfaces(router):
        for other in own.subnet.members:
            if other is not own and (other.device.routes or other.device in network.providers):
                found.append(other)
    return sorted(found, key=lambda other: bool(other.subnet.all_hosts))


def has_way(statement: Statement) -> bool:
    route, scope = statement.typed, statement.scope
    return bool(route.next_hop or route.towards or scope.peer or scope.port)


def stated_peers(network: Network, statement: Statement) -> list[Device]:
    """The devices that the route was said to point at."""
    towards = statement.typed.towards
    if towards is Group.PROVIDERS and network.providers:
        return network.providers
    if towards:
        return network.in_group(towards)
    return [device for device in network.devices if device.name == statement.scope.peer]


def _fitting(network: Network, router: Device, statement: Statement) -> list[Interface]:
    route, scope, peers = statement.typed, statement.scope, stated_peers(network, statement)
    candidates = [other for other in neighbours(network, router) if not peers or other.device in peers]
    if not candidates and (via := next_hops(peers, [*joining_subnets(network), *network.uplinks]).get(router)):
        candidates = [via]
    fitting = []
    for other in candidates:
        own = other.subnet.on(router)
        addresses = (None, other.ip, other.ipv6_address.ip, link_local(network, other))
        if own and route.next_hop in addresses and scope.port in (None, own.name):
            fitting.append(other)
    return fitting


def stated_ways(network: Network, router: Device, statement: Statement) -> list[Interface]:
    """The neighbours that fit the next hop, the device and the exit interface, if any of those was stated."""
    if not has_way(statement):
        return []
    if fitting := _fitting(network, router, statement):
        return fitting
    family = family_of(statement.typed.next_hop or families(network)[0].default)
    ways = [f"{other.device} at {family.ip(other)}" for other in neighbours(network, router)]
    raise Conflict(phrase("no_such_neighbour", router=router, ways=ways), statement)


def stated_hop(network: Network, statement: Statement, router: Device, prefix: Prefix, via: Interface) -> Hop:
    route: StatedRoute = statement.typed
    hop = hop_to(network, router, prefix, via, route.distance or 1)
    if isinstance(route.next_hop, IPv6Address):
        hop = replace(hop, link_local=route.next_hop if route.next_hop.is_link_local else None)
    return replace(hop, style=route.style or hop.style, statement=statement)


def stated_hops(network: Network, key: str, family: Family, links: list[Subnet]) -> Iterator[Hop]:
    """Where no way was stated, a route takes the shortest over these links."""
    for statement in network.stated(key):
        for router in stated_routers(network, statement):
            ways = stated_ways(network, router, statement)
            ways.sort(key=lambda other: other.subnet not in links)
            for prefix in destinations(network, statement):
                if prefix.version != family.version:
                    continue
                if any(family.prefix(own.subnet) == prefix for own in network.interfaces(router)):
                    continue
                shortest = _shortest(network, family, router, prefix, links)
                if statement.typed.to == REMOTE and ways and _lies_another_way(shortest, ways[0], links):
                    continue
                if via := ways[0] if ways else shortest:
                    yield stated_hop(network, statement, router, prefix, via)


def _lies_another_way(shortest: Interface | None, stated: Interface, links: list[Subnet]) -> bool:
    """Whether the stated neighbour is no way at all to a LAN that lies on the router's other side."""
    return shortest is not None and shortest.device != stated.device and is_bridge(stated.subnet, links)


def stated_routers(network: Network, statement: Statement) -> list[Device]:
    """With no router named it is for every one, or for those beside the neighbour that it names."""
    scope = statement.scope
    if scope.device:
        return [device for device in network.devices_in(scope) if device.routes]
    routers = [each for each in network.routers if not scope.group or each in network.in_group(scope.group)]
    if scope.group is Group.BRANCHES and not routers:
        routers = [each for each in network.routers if len(network.interfaces(each, Purpose.LINK)) == 1]
    if scope.group is Group.HUB and not routers:
        routers = [each for each in network.routers if len(network.interfaces(each, Purpose.LINK)) > 1]
    if not has_way(statement) or statement.typed.towards is Group.ROUTERS:
        return routers
    peers = stated_peers(network, statement)
    ways = {router: _fitting(network, router, statement) for router in routers if router not in peers}
    beside = [router for router, own in ways.items() if any(not peers or via.device in peers for via in own)]
    return [router for router in ways if ways[router]] if scope.group else beside


def _shortest(
    network: Network, family: Family, router: Device, prefix: Prefix, links: list[Subnet]
) -> Interface | None:
    if prefix.prefixlen:
        goals = [each for subnet in subnets_under(network, family, prefix) for each in gateways_of(subnet)]
        goals = [goal for goal in goals if goal != router]
        return next_hops(goals, [*links, *network.uplinks]).get(router)
    for uplink in network.uplinks:
        if uplink.on(router):
            return uplink.members[0]
    if network.edges:
        return next_hops(network.edges, links).get(router)
    return next((other for other in neighbours(network, router) if other.subnet in links), None)
