"""Whom a router answers ARP for.

Linux would stand in for any address that it has a route to, whoever asks. With a default route, a port that is not yet
addressed, or is in the wrong VLAN, would then race the hosts on it to answer for each other.
"""

from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.nftables import Ruleset, Table
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.forwarding import routes_ipv4
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class ProxyArp(Driver):
    """As on IOS, only an interface with an address answers, and only to senders on its own subnets."""

    order = Stage.ADDRESSES + 10

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._proxies: set[str] = set()
        self._table = Table(node.namespace, "senders", family="arp")

    def apply(self) -> None:
        config = self.node.running
        addressed = []
        for interface in config.in_order() if routes_ipv4(config) else ():
            if (interface.address or interface.dhcp) and not interface.is_loopback and self.node.is_up(interface.name):
                addressed.append(interface)
        self._table.load(self._rules(addressed))
        before, self._proxies = self._proxies, {interface.name for interface in addressed}
        settings = {}
        for name in before ^ self._proxies:
            if name in config.interfaces:
                settings[f"ipv4/conf/{linux_name(name)}/proxy_arp"] = int(name in self._proxies)
        if settings:
            self.node.namespace.sysctl(settings)

    def _rules(self, addressed: list[Interface]) -> Ruleset:
        rules = []
        for interface in addressed:
            if interface.address and self._is_shared(interface):
                strangers = " ".join(f"arp saddr ip != {own.network}" for own in interface.addresses)
                rules.append(f'iifname "{linux_name(interface.name)}" arp operation request {strangers} drop')
        ruleset = Ruleset()
        ruleset.hook("filter", "input", 0, rules)
        return ruleset

    def _is_shared(self, interface: Interface) -> bool:
        """A cable to one other device has no third party to race, so it is spared the rule."""
        far = self.node.peers.get(ports.parent(interface.name))
        switches = (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)
        return far is None or self.node.network.topology.device(far.device).kind in switches
