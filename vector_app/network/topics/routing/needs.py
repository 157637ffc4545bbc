"""What stated routes ask of a network, before there is one."""

from ipaddress import IPv4Address, IPv4Network, IPv6Network, ip_interface

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.topics.routing.settings import RoutingSettings, Versions
from vector_app.network.topics.routing.stated_routes import literal_prefix, version_of

ROUTE_KEYS = ("static.route", "default_route.route", "floating.route")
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
        implied=tuple(implied for statement in routes for implied in _implied(blueprint, statement)),
    )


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


def _implied(blueprint: Blueprint, statement: Statement) -> list[Statement]:
    route, scope, quote = statement.typed, statement.scope, statement.quote
    implied = []
    prefix = literal_prefix(route)
    is_lan_sized = prefix is not None and (24 <= prefix.prefixlen <= 29 or prefix.prefixlen == 64)
    if prefix and is_lan_sized and not is_spoken_of(blueprint, prefix):
        implied.append(state("network.subnets" if prefix.version == 4 else "network.ipv6_subnets", prefix, quote))
    if (
        route.next_hop
        and scope.device
        and scope.peer
        and not (route.next_hop.is_link_local or owner_of_way(blueprint, statement))
    ):
        key = "interface.address" if isinstance(route.next_hop, IPv4Address) else "interface.ipv6_address"
        implied.append(state(key, route.next_hop, quote, device=scope.peer, peer=scope.device))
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
