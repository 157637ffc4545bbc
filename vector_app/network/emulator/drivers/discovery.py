"""CDP and LLDP, modelled: a neighbour is listed exactly when its advertisement would arrive."""

from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.ios.config.discovery import Discovery, DiscoveryPort, Protocol
from vector_app.network.ios.config.system import Domain
from vector_app.network.ios.config.vlans import PortMode, Switchport
from vector_app.network.ios.live.discovery import Advertisement, LiveDiscovery
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Neighbours(Driver, LiveDiscovery):
    order = Stage.SERVICES

    def advertisements(self, protocol: Protocol) -> list[Advertisement]:
        node = self.node
        with node.lock:
            node.modelled.add("CDP and LLDP")
            return [
                _advertisement(port, sender, far)
                for port in node.ports
                if node.running[Discovery].runs(protocol)
                and node.running.interfaces[port][DiscoveryPort].listens(protocol)
                for sender, far in _within_earshot(node, port)
                if sender.running[Discovery].runs(protocol)
                and sender.running.interfaces[far][DiscoveryPort].sends(protocol)
            ]


def _within_earshot(node: "Node", port: str) -> list[tuple["Node", str]]:
    """The IOS ports at the far end of a live cable. An unmanaged switch passes the frames on."""
    if not (far := node.peers.get(port)):
        return []
    other = node.network.nodes[far.device]
    if not (node.is_enabled(port) and other.is_enabled(far.port)):
        return []
    if other.kind is DeviceKind.UNMANAGED_SWITCH:
        return [found for onward in other.peers if onward != far.port for found in _within_earshot(other, onward)]
    return [(other, far.port)] if other.definition.runs_ios else []


def _advertisement(heard_on: str, sender: "Node", port: str) -> Advertisement:
    config = sender.running
    interface, own = config.interfaces[port], config.interfaces[port][Switchport]
    nearest = sorted(config.in_order(), key=lambda each: ports.parent(each.name) != port)
    untagged = own.native_vlan if own.mode is PortMode.TRUNK else own.access_vlan
    return Advertisement(
        heard_on=heard_on,
        device=sender.name,
        system_name=".".join(filter(None, [config.hostname, config[Domain].name])),
        kind=sender.kind,
        port=port,
        chassis=sender.mac(sender.ports[0]),
        address=next((each.address.ip for each in nearest if each.address and sender.is_up(each.name)), None),
        native_vlan=None if interface.routed else untagged,
    )
