"""Why a route does not cross from one protocol into another."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.redistribution import Redistribution
from vector_app.network.ios.config.rip import Rip, classful
from vector_app.network.ios.live.routing import LiveRoutes
from vector_app.network.lab.checks.routing import RouteSource


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    if not isinstance(prefix, IPv4Network):
        return
    for name, node in network.nodes.items():
        processes = {RouteSource.OSPF: node.running[Ospf].process, RouteSource.RIP: node.running[Rip].process}
        for into, process in processes.items():
            routes = node.live(LiveRoutes).routes() if process else []
            route = next(
                (each for each in routes if prefix.network_address in each.prefix and each.prefix.prefixlen), None
            )
            if not (process and route) or route.source is into or not isinstance(route.prefix, IPv4Network):
                continue
            if reason := _obstacle(node.running, process.redistribution, into, route.source, route.prefix):
                yield Cause(
                    name,
                    f"{name} does not pass its {route.source} route to {route.prefix} into {into.upper()}: {reason}.",
                )


def _obstacle(config: Config, held: Redistribution, into: RouteSource, source: RouteSource, prefix: IPv4Network) -> str:
    rule, ospf = held.rules.get(source), config[Ospf].process
    is_learned = source not in (RouteSource.CONNECTED, RouteSource.STATIC)
    if not rule:
        return "nothing redistributes it" * is_learned
    if source is RouteSource.OSPF and ospf and rule.process != ospf.id:
        return f"it redistributes process {rule.process}, and runs process {ospf.id}"
    if into is RouteSource.OSPF and not rule.subnets and prefix.prefixlen > classful(prefix.network_address).prefixlen:
        return "without `subnets`, only classful networks are redistributed"
    if rule.route_map:
        return f"see whether the route map {rule.route_map} permits it"
    return "RIP needs a seed metric" * (into is RouteSource.RIP and is_learned and not held.metric_of(rule))


WHY_NO_ROUTE.append(_why_no_route)
