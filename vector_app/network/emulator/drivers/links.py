"""Cabled ports and loopbacks: whether they exist, and whether they are on."""

from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import linux_name
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

ARP_RETRY_MS = 100
"""Three tries then fit in one ping's timeout, so an address that was silent a moment ago is asked again in time."""


def quick_neighbours(linux: str) -> dict[str, int]:
    """Sysctls for an Ethernet interface that has addresses."""
    return {
        f"ipv4/neigh/{linux}/retrans_time_ms": ARP_RETRY_MS,
        f"ipv6/neigh/{linux}/retrans_time_ms": ARP_RETRY_MS,
        f"ipv4/neigh/{linux}/proxy_delay": 0,
        f"ipv4/neigh/{linux}/locktime": 0,
    }


class Links(Driver):
    order = Stage.LINKS
    kinds = tuple(DeviceKind)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._applied: dict[str, bool] | None = None

    def is_up(self, interface: str) -> bool | None:
        node = self.node
        if interface in node.ports:
            far = node.peers.get(interface)
            return bool(far and node.is_enabled(interface) and node.network.nodes[far.device].is_enabled(far.port))
        return True if ports.family(interface) == "Loopback" else None

    def apply(self) -> None:
        node = self.node
        wanted = {linux_name(port): node.is_enabled(port) for port in node.peers}
        commands = []
        if self._applied is None:
            self._applied = dict.fromkeys(wanted, False)
            node.namespace.sysctl({key: value for name in wanted for key, value in quick_neighbours(name).items()})
            commands += ["link set lo up"]
            if node.kind is DeviceKind.UNMANAGED_SWITCH:
                commands += ["link add switch up type bridge mcast_snooping 0"]
                commands += [f"link set {name} master switch" for name in wanted]
        loopbacks = (interface for interface in node.running.interfaces.values() if interface.is_loopback)
        wanted |= {linux_name(interface.name): not interface.shutdown for interface in loopbacks}
        applied, self._applied = self._applied, wanted
        commands += [f"link delete {name}" for name in applied if name not in wanted]
        # Not every kernel has dummy interfaces. A bridge with no ports does as well.
        commands += [f"link add {name} type bridge" for name in wanted if name not in applied]
        commands += [
            f"link set {name} {'up' if up else 'down'}" for name, up in wanted.items() if up != applied.get(name)
        ]
        node.namespace.ip(commands)
