"""Static routes: staticd's on a router, and the kernel's own on a host."""

from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.drivers.interfaces import Interfaces
from vector_app.network.emulator.drivers.ipv6 import Ipv6Driver
from vector_app.network.emulator.names import ios_name, linux_name
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.live.routing import LiveRoutes, NextHop, RouteEntry
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Static(Driver):
    order = Stage.PROTOCOLS

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._staticd = self.daemon("staticd")
        self._additions = 0

    def prepare(self, config: Config) -> None:
        if config[StaticRoutes].routes:
            self._staticd.launch()

    def apply(self) -> None:
        additions = _additions(self.node)
        if additions != self._additions:
            # The kernel drops a route with its subnet. If that is back before zebra looks, zebra sees nothing to mend.
            self._additions = additions
            self._staticd.configure({})
        lines = [route_line(route) for route in _without_rivals_of_null0(self.node.running[StaticRoutes].routes)]
        self._staticd.configure({(): lines} if lines else {})


def _without_rivals_of_null0(routes: Sequence[StaticRoute]) -> list[StaticRoute]:
    """IOS shares a prefix's traffic between Null0 and an equal next hop. staticd refuses that, so Null0 gets all."""
    discarded = {(route.prefix, route.distance) for route in routes if route.interface == "Null0"}
    return [route for route in routes if route.interface == "Null0" or (route.prefix, route.distance) not in discarded]


def _additions(node: "Node") -> int:
    return node.live(Interfaces).additions + node.live(Ipv6Driver).additions


def _host_line(route: StaticRoute) -> str:
    return f"{route.prefix} via {route.next_hop}{f' dev {linux_name(route.interface)}' if route.interface else ''}"


def route_line(route: StaticRoute) -> str:
    interface = route.interface and ("blackhole" if route.interface == "Null0" else linux_name(route.interface))
    way = " ".join(str(part) for part in (route.next_hop, interface) if part)
    return f"{'ip' if route.prefix.version == 4 else 'ipv6'} route {route.prefix} {way} {route.distance}"


class HostRoutes(Driver, LiveRoutes):
    order = Stage.PROTOCOLS
    kinds = (DeviceKind.HOST,)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._applied: list[StaticRoute] = []
        self._additions = 0

    def apply(self) -> None:
        wanted, additions = list(self.node.running[StaticRoutes].routes), _additions(self.node)
        if (wanted, additions) == (self._applied, self._additions):
            return
        commands = [f"route delete {route.prefix}" for route in self._applied if route not in wanted]
        commands += [f"route replace {_host_line(route)}" for route in wanted]
        self._applied, self._additions = wanted, additions
        # While the host's link is down the kernel holds no routes, and takes none.
        self.node.namespace.ip(commands, check=False)

    def routes(self, version: int = 4) -> list[RouteEntry]:
        default = "0.0.0.0/0" if version == 4 else "::/0"
        return [
            RouteEntry(
                ip_network(default if route["dst"] == "default" else route["dst"]),
                RouteSource.STATIC if "gateway" in route else RouteSource.CONNECTED,
                [NextHop(ip_address(route["gateway"]) if "gateway" in route else None, ios_name(route["dev"]))],
            )
            for route in self.node.namespace.ip_json(f"-{version}", "route")
        ]
