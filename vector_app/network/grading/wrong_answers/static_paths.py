"""Whether changed static routes still get there, worked out from the configs and apart from the route check."""

from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network, ip_network

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.lab.topology import DeviceKind

Configs = Mapping[str, Config]
Prefix = IPv4Network | IPv6Network


def static_routes_arrive(solved: Configs, answered: Configs) -> bool:
    """Each router has routes to the same prefixes, and static routes alone take each new one's packets there."""
    for name, config in answered.items():
        right, own = solved[name][StaticRoutes].routes, config[StaticRoutes].routes
        if {(route.prefix, route.distance) for route in right} != {(route.prefix, route.distance) for route in own}:
            return False
        for route in own:
            if route not in right and not (route.prefix.prefixlen and _arrives(answered, [name], route, route.prefix)):
                return False
    return True


def static_routes_reach_as_far(solved: Configs, answered: Configs) -> bool:
    """With whatever prefixes, every route that a packet may take leads to all that the solution's routes do."""
    prefixes = {route.prefix for config in answered.values() for route in config[StaticRoutes].routes}
    for name, config in solved.items():
        for wanted in config[StaticRoutes].routes if config.kind is not DeviceKind.HOST else []:
            parts = [each for each in prefixes if each.prefixlen > wanted.prefix.prefixlen and each[0] in wanted.prefix]
            for destination in [wanted.prefix, *(parts if wanted.prefix.prefixlen else [])]:
                best = _best(answered[name], destination)
                if best is None:
                    return False
                for route in answered[name][StaticRoutes].routes:
                    is_new = route not in config[StaticRoutes].routes
                    is_taken = (route.prefix, route.distance) == (best.prefix, best.distance)
                    if is_new and is_taken and not _arrives(answered, [name], route, destination):
                        return False
    return True


def _arrives(configs: Configs, path: list[str], route: StaticRoute, destination: Prefix) -> bool:
    following = _next_router(configs, path[-1], route, set())
    if not following or following in path:
        return False
    if _is_on(configs[following], destination):
        return True
    onward = _best(configs[following], destination)
    return onward is not None and _arrives(configs, [*path, following], onward, destination)


def _next_router(configs: Configs, name: str, route: StaticRoute, tried: set[StaticRoute]) -> str | None:
    if not route.next_hop or route.interface or route in tried:
        return None
    next_hop = ip_network(route.next_hop)
    if not _is_on(configs[name], next_hop):
        resolving = _best(configs[name], next_hop)
        is_resolved = resolving is not None and resolving.prefix.prefixlen > 0
        return _next_router(configs, name, resolving, {*tried, route}) if resolving and is_resolved else None
    for other, config in configs.items():
        for port in config.in_order() if config.kind is not DeviceKind.HOST else []:
            if any(own.ip == route.next_hop for own in port.addresses + port.ipv6_addresses):
                return other
    return None


def _is_on(config: Config, prefix: Prefix) -> bool:
    for port in config.in_order():
        for own in port.addresses + port.ipv6_addresses:
            if own.version == prefix.version and own.network.overlaps(prefix):
                return True
    return False


def _best(config: Config, prefix: Prefix) -> StaticRoute | None:
    covering = []
    for route in config[StaticRoutes].routes:
        if prefix.network_address in route.prefix and route.prefix.prefixlen <= prefix.prefixlen:
            covering.append(route)
    return max(covering, key=lambda route: (route.prefix.prefixlen, -route.distance), default=None)
