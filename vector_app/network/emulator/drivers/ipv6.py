"""IPv6 addresses and forwarding. IPv6 is off on an interface until it is configured there, and while it is down."""

from ipaddress import IPv6Interface
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import linux_name
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port
from vector_app.network.ios.live.ipv6 import LiveIpv6
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

FORWARDING = "ipv6/conf/all/forwarding"
# The kernel makes no address of its own, waits for no duplicate, and learns nothing from routers.
TURN_ON = {"addr_gen_mode": 1, "accept_dad": 0, "accept_ra": 0, "accept_redirects": 0, "disable_ipv6": 0}


class Ipv6Driver(Driver, LiveIpv6):
    order = Stage.ADDRESSES + 10
    kinds = (DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.HOST)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._applied: dict[str, list[IPv6Interface]] = {}
        self._forwarding = False
        self.additions = 0
        """Goes up whenever an address is put on an interface."""

    def apply(self) -> None:
        node = self.node
        if (routing := node.running[Ipv6].routing) != self._forwarding:
            self._forwarding = routing
            node.namespace.sysctl({FORWARDING: int(routing)})
        wanted = {
            port.name: self.addresses(port.name)
            for port in node.running.in_order()
            if port[Ipv6Port].is_on and port.routed and node.is_up(port.name)
        }
        applied, self._applied = self._applied, wanted
        if wanted != applied:
            self._switch(on=wanted.keys() - applied, off=applied.keys() - wanted)
            self._readdress(applied, wanted)

    def _switch(self, on: set[str], off: set[str]) -> None:
        namespace = self.node.namespace
        settings = {f"ipv6/conf/{linux_name(name)}/{key}": value for name in on for key, value in TURN_ON.items()}
        switches = (f"ipv6/conf/{linux_name(name)}/disable_ipv6" for name in off)
        settings |= {switch: 1 for switch in switches if namespace.read(f"/proc/sys/net/{switch}")}
        namespace.sysctl({**settings, "ipv6/icmp/ratemask": "\n"})

    def _readdress(self, applied: dict[str, list[IPv6Interface]], wanted: dict[str, list[IPv6Interface]]) -> None:
        commands = []
        for name, addresses in wanted.items():
            before, device = applied.get(name, []), linux_name(name)
            added = [own for own in addresses if own not in before]
            commands += [f"address delete {own} dev {device}" for own in before if own not in addresses]
            commands += [f"address replace {own} dev {device} nodad" for own in added]
            self.additions += bool(added)
        self.node.namespace.ip(commands)

    def addresses(self, interface: str) -> list[IPv6Interface]:
        return self.node.running.interfaces[interface][Ipv6Port].resolved(self.node.mac(interface))

    def is_forwarding(self) -> bool:
        return self.node.namespace.read(f"/proc/sys/net/{FORWARDING}").strip() == "1"

    def forget_neighbours(self) -> None:
        self.node.namespace.run("ip", "-6", "neighbour", "flush", "all")
