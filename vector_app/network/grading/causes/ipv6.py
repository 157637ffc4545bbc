from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_DROPPED, Cause
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port
from vector_app.network.ios.config.static import StaticRoutes


def _why_dropped(network: Network, path: list[str]) -> Iterator[Cause]:
    for name in path[1:-1]:
        config = network.nodes[name].running
        if any(port[Ipv6Port].is_on for port in config.in_order()) and not config[Ipv6].routing:
            yield Cause(name, f"{name} forwards no IPv6, since `ipv6 unicast-routing` is off.")
        for route in config[StaticRoutes].routes:
            if route.prefix.version == 6 and not route.next_hop and route.interface != "Null0":
                yield Cause(name, f"{name}'s route to {route.prefix} has no next hop, which IPv6 needs on Ethernet.")


WHY_DROPPED.append(_why_dropped)
