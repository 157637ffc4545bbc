"""`ip routing`, and the default gateway of a device that has it off."""

from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.drivers.interfaces import Interfaces
from vector_app.network.ios.config.forwarding import DefaultGateway, routes_ipv4
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Forwarding(Driver):
    order = Stage.ADDRESSES + 50

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._routes = node.kind is DeviceKind.ROUTER
        self._gateway: IPv4Address | None = None
        self._additions = 0

    def apply(self) -> None:
        node = self.node
        routes, additions = routes_ipv4(node.running), node.live(Interfaces).additions
        if routes != self._routes:
            self._routes = routes
            node.namespace.sysctl({"ipv4/ip_forward": int(routes)})
        gateway = None if routes else node.running[DefaultGateway].address
        if (gateway, additions) != (self._gateway, self._additions):
            commands = [f"route delete default via {self._gateway} proto boot"] if self._gateway else []
            commands += [f"route replace default via {gateway}"] if gateway else []
            self._gateway, self._additions = gateway, additions
            # The kernel holds no route, and takes none, while the gateway's subnet is down.
            node.namespace.ip(commands, check=False)
