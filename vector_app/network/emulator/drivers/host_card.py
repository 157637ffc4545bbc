"""A host's network card: the MAC address that it was given, and frames from any other."""

import socket
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.ios.config.host_mac import HostMacs
from vector_app.network.ios.live.switching import LiveFrames
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

BROADCAST = "ff:ff:ff:ff:ff:ff"
EXPERIMENTAL_ETHERTYPE = "88b5"
SHORTEST_FRAME = 60


class HostCard(Driver, LiveFrames):
    order = Stage.LINKS + 10
    kinds = (DeviceKind.HOST,)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._macs = {port: node.mac(port) for port in node.peers}

    def apply(self) -> None:
        node = self.node
        wanted = {port: node.running[HostMacs].by_port.get(port, node.mac(port)) for port in node.peers}
        old, self._macs = self._macs, wanted
        node.namespace.ip(f"link set {port} address {mac}" for port, mac in self._macs.items() if mac != old[port])

    def send_from(self, mac: str | None = None) -> None:
        with self.node.lock:
            if port := next(filter(self.node.is_up, self._macs), None):
                header = f"{BROADCAST}{mac or self._macs[port]}{EXPERIMENTAL_ETHERTYPE}".replace(":", "")
                with self.node.namespace.open_socket(socket.AF_PACKET, socket.SOCK_RAW) as card:
                    card.sendto(bytes.fromhex(header).ljust(SHORTEST_FRAME, b"\0"), (port, 0))
