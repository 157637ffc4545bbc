"""Finds a static route, on any router, that takes a part of a demanded route's prefix where it must not go."""

from collections.abc import Iterable, Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.grading.paths import DISCARD, Exit, Prefix, exit_of, route_to, subnets_of, why_lost
from vector_app.network.grading.policy.packets import PRIVATE
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.ios.live.routing import RouteEntry
from vector_app.network.lab import ports
from vector_app.network.lab.checks.routing import Route, RouteSource


def why_undercut(check: Route, network: Network, demanded: RouteEntry) -> str:
    """Nothing, if the route holds for its whole prefix."""
    usual = [exit_of(network, check.device, hop, check.prefix.version) for hop in demanded.next_hops]
    for part in _parts(check, network):
        subnets = [subnet for subnet in subnets_of(network) if subnet.overlaps(part)]
        for subnet in subnets:
            # One that the demanded route does not lead to needs a route of its own.
            is_served = not any(why_lost(network, check.device, way, _narrower(subnet, check.prefix)) for way in usual)
            target = _narrower(subnet, part)
            if is_served and (reason := _why_not_delivered(check, network, target, usual)):
                return f"but packets for {target} {reason}"
        has_unknown_addresses = all(subnet.prefixlen > part.prefixlen for subnet in subnets)
        if has_unknown_addresses and (reason := _why_diverted(check, network, part, usual, bool(subnets))):
            return f"but packets for {part} {reason}"
    return ""


def _parts(check: Route, network: Network) -> list[Prefix]:
    found = []
    with network.lock:
        for node in network.nodes.values():
            for route in node.running[StaticRoutes].routes if node.definition.runs_ios else ():
                if route.prefix != check.prefix and _is_within(route.prefix, [check.prefix]):
                    found.append(route.prefix)
    return [part for part in dict.fromkeys(found) if not _is_within(part, check.besides)]


def _why_not_delivered(check: Route, network: Network, target: Prefix, usual: list[Exit]) -> str:
    for way in _ways(check, network, target):
        if way in usual and check.relies_on in way.neighbors:
            continue
        if reason := why_lost(network, check.device, way, target):
            return f"are lost: {reason}"
        if way not in usual and not (_allows(check, way) or _is_internal(check, target)):
            return _leaving(way)
    return ""


def _why_diverted(check: Route, network: Network, part: Prefix, usual: list[Exit], is_summary: bool) -> str:
    """Of addresses that no device of the lab has, so that only the first step can be judged."""
    for way in _ways(check, network, part):
        if way in usual or _is_internal(check, part) or (is_summary and way.interface != DISCARD):
            continue
        if not (check.leads_to and _allows(check, way)) or why_lost(network, check.device, way, check.leads_to):
            return _leaving(way)
    return ""


def _ways(check: Route, network: Network, target: Prefix) -> Iterator[Exit]:
    route = route_to(network, check.device, target)
    if route and route.source is not RouteSource.CONNECTED:
        for hop in route.next_hops:
            yield exit_of(network, check.device, hop, target.version)


def _allows(check: Route, way: Exit) -> bool:
    return not check.via and check.interface in (None, way.interface) and check.neighbor in (None, *way.neighbors)


def _is_internal(check: Route, part: Prefix) -> bool:
    """A default route is for what lies outside, so private addresses may be routed otherwise, or discarded."""
    if check.prefix.prefixlen:
        return False
    return part.is_private if part.version == 6 else _is_within(part, PRIVATE)


def _is_within(part: Prefix, blocks: Iterable[Prefix]) -> bool:
    return any(block.overlaps(part) and block.prefixlen <= part.prefixlen for block in blocks)


def _narrower(one: Prefix, other: Prefix) -> Prefix:
    return one if one.prefixlen > other.prefixlen else other


def _leaving(way: Exit) -> str:
    if way.interface in (None, DISCARD):
        return "are discarded"
    return f"leave by {ports.short(str(way.interface))}"
