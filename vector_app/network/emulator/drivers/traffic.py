"""Traffic that a device sends, and the TCP ports that it answers on."""

from collections.abc import Sequence
from functools import partial

from vector_app.network.emulator import icmp, tcp
from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.patience import patiently
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.live.traffic import (
    ECHO_TIMEOUT,
    Connection,
    ConnectionFailed,
    Echo,
    IpAddress,
    LiveTraffic,
    Outcome,
)
from vector_app.network.lab.topology import DeviceKind

VTY_PORTS = {"telnet": 23, "ssh": 22}
SILENCES = [Outcome.TIMEOUT, Outcome.HOST_UNREACHABLE]
"""The second is what silence in answer to ARP comes to."""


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
        # Whoever gives a shorter timeout does not take silence for an answer.
        silences = SILENCES if timeout >= ECHO_TIMEOUT else [Outcome.HOST_UNREACHABLE]
        return patiently(
            self.node.network.sandbox,
            partial(icmp.echo, self.node.namespace, target, ttls, source, size),
            timeout,
            lambda echoes: any(echo.outcome in silences for echo in echoes),
        )

    def connect(self, target: IpAddress, port: int) -> Connection:
        network = self.node.network
        opening = partial(network.listeners.connect, self.node.namespace, target, port)
        result = patiently(network.sandbox, opening, tcp.TIMEOUT, lambda result: result in SILENCES)
        if isinstance(result, Outcome):
            raise ConnectionFailed(result)
        return result
