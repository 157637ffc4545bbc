"""What stated routes ask of a network, before there is one."""

from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_interface

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.methods import named_topics, names_protocol
from vector_app.network.topics.routing.stated_routes import is_default

ROUTE_KEYS = ("static.route", "default_route.route", "floating.route")
PROVIDER_NAMES = ("isp", "internet", "provider")


def shares_gateways(blueprint: Blueprint) -> bool:
    """Whether the LANs are likely to have two routers each, so that none has one of its own."""
    is_tiered = blueprint.value("network.design") in (Design.COLLAPSED_CORE, Design.THREE_TIER)
    return is_tiered or "fhrp" in named_topics(blueprint)


def is_provider(blueprint: Blueprint, name: str) -> bool:
    if blueprint.value("device.role", device=name) is Role.PROVIDER or name.lower().startswith(PROVIDER_NAMES):
        return True
    return name in _rival_exits(blueprint)


def _rival_exits(blueprint: Blueprint) -> list[str]:
    """The two neighbours that a router's default and floating default lead to, if nothing else is said to join them."""
    backups = [each for each in blueprint.all("floating.route") if is_default(each)]
    routes = [*blueprint.all("default_route.route"), *backups]
    peers = list(dict.fromkeys(each.scope.peer or owner_of_way(blueprint, each) or "" for each in routes))
    if not backups or len(peers) != 2 or "" in peers or len({each.scope.device for each in routes}) > 1:
        return []
    hosts = [each.scope.device for each in blueprint.all("device.kind") if each.typed is not DeviceKind.ROUTER]
    for cable in blueprint.all("network.cable"):
        ends = {cable.typed.a, cable.typed.b}
        if not ends.isdisjoint(peers) and ends.isdisjoint([routes[0].scope.device, *hosts]):
            return []
    is_inside = blueprint.all("network.design") or blueprint.value("network.complete") or names_protocol(blueprint)
    return [] if is_inside else peers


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


def is_spoken_of(blueprint: Blueprint, prefix: IPv4Network | IPv6Network) -> bool:
    """Whether the addresses that were stated have a part of it, or leave no room for more."""
    if blueprint.value("network.complete"):
        return True
    keys = ("interface.address", "interface.ipv6_address", "subnet.prefix", "subnet.ipv6_prefix")
    for key in (*keys, "network.subnets", "network.ipv6_subnets", "network.outside_subnet"):
        if any(ip_interface(str(statement.typed)).ip in prefix for statement in blueprint.all(key)):
            return True
    return False


def missing_cables(blueprint: Blueprint, pairs: Iterable[tuple[str, str]]) -> list[Statement]:
    """Between routers that must be neighbours, unless the request has its own way of joining them."""
    has_switches = any(each.typed is DeviceKind.SWITCH for each in blueprint.all("device.kind"))
    if has_switches or blueprint.value("network.complete") or blueprint.value("network.design") is Design.SEGMENT:
        return []
    cabled = [{each.typed.a, each.typed.b} for each in blueprint.all("network.cable")]
    cables = []
    for a, b in pairs:
        if a != b and {a, b} not in cabled:
            cabled.append({a, b})
            cables.append(state("network.cable", {"a": a, "b": b}))
    return cables


def has_stated_shape(blueprint: Blueprint) -> bool:
    """Whether a design, or a cable that is not a host's, says how the routers are joined."""
    hosts = {each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.HOST}
    cables = [each for each in blueprint.all("network.cable") if hosts.isdisjoint([each.typed.a, each.typed.b])]
    return bool(cables or blueprint.all("network.design"))
