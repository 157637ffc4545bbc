"""What stated routes ask of a network, before there is one."""

import re
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Network, ip_interface
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.methods import named_topics
from vector_app.network.topics.routing.settings import RoutingSettings, Versions
from vector_app.network.topics.routing.stated_routes import literal_prefix, version_of

ROUTE_KEYS = ("static.route", "default_route.route", "floating.route")
LAN_LENGTHS = {4: range(24, 30), 6: range(64, 65)}
PROVIDER_NAMES = ("isp", "internet", "provider")


def route_needs(blueprint: Blueprint) -> Needs:
    """The IP versions, and the subnets that the routes speak of."""
    stated = blueprint.anywhere(RoutingSettings)
    routes = [statement for key in ROUTE_KEYS for statement in blueprint.all(key)]
    versions = {version_of(statement.typed) for statement in routes}
    return Needs(
        routers=1,
        routing=True,
        ipv4=stated.versions in (Versions.IPV4, Versions.BOTH) or 4 in versions,
        ipv6=stated.versions in (Versions.IPV6, Versions.BOTH) or 6 in versions or stated.link_local,
        implied=tuple(_implied(blueprint, routes)),
    )


def shares_gateways(blueprint: Blueprint) -> bool:
    """Whether the LANs are likely to have two routers each, so that none has one of its own."""
    is_tiered = blueprint.value("network.design") in (Design.COLLAPSED_CORE, Design.THREE_TIER)
    return is_tiered or "fhrp" in named_topics(blueprint)


def is_provider(blueprint: Blueprint, name: str) -> bool:
    return blueprint.value("device.role", device=name) is Role.PROVIDER or name.lower().startswith(PROVIDER_NAMES)


def named_providers(blueprint: Blueprint) -> list[str]:
    names = [statement.scope.device for statement in blueprint.stated]
    names += [statement.scope.peer for statement in blueprint.stated]
    return [name for name in dict.fromkeys(names) if name and is_provider(blueprint, name)]


def leads_inside(blueprint: Blueprint, statement: Statement) -> bool:
    """Whether a route was said to point at one of the learner's own routers."""
    route, scope = statement.typed, statement.scope
    if route.towards:
        return route.towards is not Group.PROVIDERS
    peer = scope.peer or owner_of_way(blueprint, statement)
    return peer is not None and not is_provider(blueprint, peer)


def owner_of_way(blueprint: Blueprint, statement: Statement) -> str | None:
    """The device that was stated to have the next hop, or to be cabled to the exit interface."""
    scope = statement.scope
    for address in (*blueprint.all("interface.address"), *blueprint.all("interface.ipv6_address")):
        if ip_interface(address.typed).ip == statement.typed.next_hop:
            return address.scope.device
    for cable in blueprint.all("network.cable") if scope.port else []:
        ends = {(cable.typed.a, cable.typed.a_port): cable.typed.b, (cable.typed.b, cable.typed.b_port): cable.typed.a}
        if (scope.device, scope.port) in ends:
            return str(ends[scope.device, scope.port])
    return None


def _routers_in_order(blueprint: Blueprint) -> list[str]:
    """As they will stand in a line, as far as that can be told."""
    names = [each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER]
    names += [
        name for key in ROUTE_KEYS for each in blueprint.all(key) for name in (each.scope.device, each.scope.peer)
    ]
    named = [name for name in dict.fromkeys(names) if name and not is_provider(blueprint, name)]
    if not all(re.fullmatch(r"R\d\d?", name) for name in named):
        return named
    count = blueprint.value("network.count", group=Group.ROUTERS) or 2
    return [f"R{number}" for number in range(1, max([count, *(int(name[1:]) for name in named)]) + 1)]


def _implied(blueprint: Blueprint, routes: list[Statement]) -> list[Statement]:
    """Where a request gives routes and no addressing, the next hops and destinations are the addresses."""
    routers = _routers_in_order(blueprint)
    peers: dict[object, str] = {}
    implied = []
    for each in sorted(routes, key=lambda each: each.scope.device not in (*routers[:1], *routers[-1:])):
        address, router = each.typed.next_hop, each.scope.device
        if not (address and router) or address.is_link_local or address in peers or owner_of_way(blueprint, each):
            continue
        if peer := each.scope.peer or _likely_neighbour(blueprint, routers, each, peers):
            peers[address] = peer
            key = "interface.address" if address.version == 4 else "interface.ipv6_address"
            implied.append(state(key, _on_link(blueprint, address), each.quote, device=peer, peer=router))
    return [*implied, *_implied_lans(blueprint, routes, routers, peers)]


def _on_link(blueprint: Blueprint, address: IPv4Address | IPv6Address) -> object:
    """In a /30 where it fits one, so that next hops such as .2 and .6 are on different links."""
    fits = address.version == 4 and int(address) % 4 in (1, 2)
    keys = ("interface.address", "subnet.prefix", "network.subnets", "network.link_length")
    return IPv4Interface((address, 30)) if fits and not any(map(blueprint.all, keys)) else address


def _likely_neighbour(blueprint: Blueprint, routers: list[str], route: Statement, peers: dict[Any, str]) -> str | None:
    """In a line: the one that its link's other end points from, or else one that has no address yet."""
    router, address = route.scope.device, route.typed.next_hop
    is_line = not blueprint.all("network.cable") and not blueprint.all("network.design")
    if route.key != "static.route" or router not in routers or not is_line or blueprint.value("network.complete"):
        return None
    place = routers.index(router)
    beside = [*routers[max(place - 1, 0) : place], *routers[place + 1 : place + 2]]
    for other in blueprint.all(route.key):
        theirs = other.typed.next_hop
        is_same_link = theirs is not None and theirs.version == address.version and abs(int(theirs) - int(address)) == 1
        if is_same_link and other.scope.device in beside:
            return other.scope.device
    own = [each.typed.next_hop for each in blueprint.all(route.key) if each.scope.device == router]
    taken = [peers.get(other) for other in own if other and other.version == address.version]
    return next((name for name in beside if name not in taken), None)


def _implied_lans(
    blueprint: Blueprint, routes: list[Statement], routers: list[str], peers: dict[Any, str]
) -> list[Statement]:
    """Each is behind a router that has no route to it: the one that its number suggests, or the farthest that way."""
    implied, seen = [], set()
    owners = {(each.scope.lan or each.scope.device, 4) for each in blueprint.all("subnet.prefix")}
    for each in routes:
        prefix = literal_prefix(each.typed)
        is_lan_sized = prefix is not None and prefix.prefixlen in LAN_LENGTHS[prefix.version]
        if not (prefix and is_lan_sized) or prefix in seen or is_spoken_of(blueprint, prefix):
            continue
        seen.add(prefix)
        routing = {other.scope.device for other in routes if literal_prefix(other.typed) == prefix}
        free = [name for name in routers if name not in routing and (name, prefix.version) not in owners]
        router, peer = each.scope.device, each.scope.peer or peers.get(each.typed.next_hop)
        if router in routers:
            place = routers.index(router)
            side = routers.index(peer) - place if peer in routers else 0
            free.sort(key=lambda name: ((routers.index(name) - place) * side < 0, -abs(routers.index(name) - place)))
        free.sort(key=lambda name: name != f"R{prefix.network_address.packed[2 if prefix.version == 4 else 7]}")
        if free:
            owners.add((free[0], prefix.version))
            implied.append(
                state("subnet.prefix" if prefix.version == 4 else "subnet.ipv6_prefix", prefix, each.quote, lan=free[0])
            )
    return implied


def is_spoken_of(blueprint: Blueprint, prefix: IPv4Network | IPv6Network) -> bool:
    """Whether the addresses that were stated have a part of it, or leave no room for more."""
    if blueprint.value("network.complete"):
        return True
    keys = ("interface.address", "interface.ipv6_address", "subnet.prefix", "subnet.ipv6_prefix")
    for key in (*keys, "network.subnets", "network.ipv6_subnets", "network.outside_subnet"):
        if any(ip_interface(str(statement.typed)).ip in prefix for statement in blueprint.all(key)):
            return True
    return False
