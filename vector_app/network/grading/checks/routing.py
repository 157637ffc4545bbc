from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.grading.paths import exit_of, route_to, why_lost
from vector_app.network.grading.undercuts import why_undercut
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.live.routing import NextHop, RouteEntry
from vector_app.network.lab import ports
from vector_app.network.lab.checks.routing import HasStaticRoute, Route, RouteSource


@look.register
def route(check: Route, network: Network) -> Seen:
    found = route_to(network, check.device, check.prefix)
    if not found:
        return Seen(not check.present, f"{check.device} has no route to {check.prefix}")
    as_asked = (
        check.source in (None, found.source)
        and (found.prefix == check.prefix or not check.exact)
        and all(
            check.interface in (None, hop.interface) and check.via in (None, hop.address) for hop in found.next_hops
        )
    )
    observed = f"{check.device} uses {describe(found)}"
    for hop in found.next_hops if as_asked else []:
        if astray := _why_astray(check, network, hop):
            return Seen(not check.present, f"{observed}, {astray}")
    if as_asked and check.whole and (undercut := why_undercut(check, network, found)):
        return Seen(not check.present, f"{observed}, {undercut}")
    return Seen(as_asked == check.present, observed)


def describe(route: RouteEntry) -> str:
    ways = (
        " ".join([*([f"via {hop.address}"] if hop.address else []), f"out of {ports.short(hop.interface or 'Null0')}"])
        for hop in route.next_hops
    )
    source = f"{route.source} {route.subtype}".strip()
    return f"{route.prefix} ({source}, {route.distance}/{route.metric}) {' and '.join(ways)}"


def _why_astray(check: Route | HasStaticRoute, network: Network, hop: NextHop) -> str:
    if not (check.neighbor or check.leads_to):
        return ""
    way = exit_of(network, check.device, hop, check.prefix.version)
    if check.neighbor and check.neighbor not in way.neighbors:
        return f"which hands packets to {' or '.join(way.neighbors) or 'no neighbour'}"
    if not check.leads_to or check.relies_on in way.neighbors:
        return ""
    reason = why_lost(network, check.device, way, check.leads_to)
    return reason and f"and packets are lost: {reason}"


@look.register
def has_static_route(check: HasStaticRoute, network: Network) -> Seen:
    routes = network.nodes[check.device].running[StaticRoutes].routes
    own = [each for each in routes if each.prefix == check.prefix]
    if not own:
        return Seen(False, f"{check.device} has no static route to {check.prefix}")
    for other in routes if check.alone else []:
        if _is_rival(other, check):
            return Seen(False, f"{check.device} has `{other}` as well")
    fitting = [each for each in own if _is_written(check, each) and _goes_as_asked(check, network, each)]
    if not fitting:
        return Seen(False, f"{check.device} has {' and '.join(f'`{each}`' for each in own)}")
    in_use = route_to(network, check.device, check.prefix)
    if check.floats and in_use and (in_use.prefix, in_use.source) == (check.prefix, RouteSource.STATIC):
        for each in fitting:
            if each.distance == in_use.distance:
                return Seen(False, f"{check.device} has `{each}`, and is using it")
    return Seen(True, f"{check.device} has `{fitting[0]}`")


def _is_rival(other: StaticRoute, check: HasStaticRoute) -> bool:
    if other.prefix.version != check.prefix.version or other.prefix == check.prefix:
        return False
    return bool(other.prefix.prefixlen) and other.prefix.overlaps(check.prefix)


def _is_written(check: HasStaticRoute, route: StaticRoute) -> bool:
    return (
        check.via in (None, route.next_hop)
        and check.distance in (None, route.distance)
        and check.names_interface in (None, route.interface is not None)
        and check.names_next_hop in (None, route.next_hop is not None)
        and (not check.link_local or bool(route.next_hop and route.next_hop.is_link_local))
    )


def _goes_as_asked(check: HasStaticRoute, network: Network, route: StaticRoute) -> bool:
    hop = NextHop(route.next_hop, route.interface)
    way = exit_of(network, check.device, hop, check.prefix.version)
    return check.interface in (None, way.interface) and not _why_astray(check, network, hop)
