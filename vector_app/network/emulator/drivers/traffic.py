"""Traffic that a device sends, and the TCP ports that it answers on."""

from collections.abc import Sequence

from vector_app.network.emulator import icmp
from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.live.traffic import ECHO_TIMEOUT, Connection, Echo, IpAddress, LiveTraffic
from vector_app.network.lab.topology import DeviceKind

VTY_PORTS = {"telnet": 23, "ssh": 22}


class Traffic(Driver, LiveTraffic):
    order = Stage.SERVICES
    kinds = (DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.HOST)

    def apply(self) -> None:
        node = self.node
        if node.kind is DeviceKind.HOST:
            ports = set(node.definition.services)
        else:
            ports = {port for transport, port in VTY_PORTS.items() if node.running[Lines].vty_for(transport)}
            if not node.running[Ssh].versions:
                ports.discard(VTY_PORTS["ssh"])
        node.network.listeners.listen(node, node.namespace, ports)

    def echo(
        self,
        target: IpAddress,
        ttls: Sequence[int],
        *,
        source: IpAddress | None = None,
        size: int = 56,
        timeout: float = ECHO_TIMEOUT,
    ) -> list[Echo]:
        return icmp.echo(self.node.namespace, target, ttls, source, size, timeout)

    def connect(self, target: IpAddress, port: int) -> Connection:
        return self.node.network.listeners.connect(self.node.namespace, target, port)
