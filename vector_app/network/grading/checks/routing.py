from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.routing import LiveRoutes, RouteEntry, longest_match
from vector_app.network.lab import ports
from vector_app.network.lab.checks.routing import Route


@look.register
def route(check: Route, network: Network) -> Seen:
    routes = network.remembered(network.nodes[check.device].live(LiveRoutes).routes, check.prefix.version)
    found = longest_match(routes, check.prefix)
    if not found:
        return Seen(not check.present, f"{check.device} has no route to {check.prefix}")
    as_asked = (
        check.source in (None, found.source)
        and (found.prefix == check.prefix or not check.exact)
        and all(
            check.interface in (None, hop.interface) and check.via in (None, hop.address) for hop in found.next_hops
        )
    )
    return Seen(as_asked == check.present, f"{check.device} uses {describe(found)}")


def describe(route: RouteEntry) -> str:
    ways = (
        " ".join([*([f"via {hop.address}"] if hop.address else []), f"out of {ports.short(hop.interface or 'Null0')}"])
        for hop in route.next_hops
    )
    source = f"{route.source} {route.subtype}".strip()
    return f"{route.prefix} ({source}, {route.distance}/{route.metric}) {' and '.join(ways)}"
