"""A router's 802.1Q subinterfaces. Not every kernel can tag, so Open vSwitch does, on the ports that have any."""

from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.switching import flows
from vector_app.network.emulator.switching.datapath import Datapath, Wiring
from vector_app.network.emulator.switching.ovs import Port
from vector_app.network.ios.config.vlans import DEFAULT_VLAN, Encapsulation
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Subinterfaces(Driver):
    order = Stage.LINKS + 10
    kinds = (DeviceKind.ROUTER,)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._datapath = Datapath(node)

    def is_up(self, interface: str) -> bool | None:
        return self.node.is_up(ports.parent(interface)) if "." in interface else None

    def apply(self) -> None:
        node, datapath, wiring = self.node, self._datapath, Wiring()
        tags = {name: port[Encapsulation] for name, port in node.running.interfaces.items() if "." in name}
        with_native = {ports.parent(name) for name, tag in tags.items() if tag.native}
        for name, tag in tags.items():
            parent, number = ports.parent(name), datapath.number(name)
            wiring.front.append(datapath.virtual_port(name))
            wiring.virtual[name] = node.is_up(name)
            if tag.vlan and parent in node.peers:
                native = tag.native or (tag.vlan == DEFAULT_VLAN and parent not in with_native)
                wiring.flows += flows.crossing([datapath.number(parent)], number, tag.vlan, native=native)
                wiring.cabled.add(parent)
                # Linux ignores tagged frames by itself. Untagged ones are the port's own, unless a VLAN is native.
                if native:
                    wiring.muted.add(parent)
        for parent in sorted(wiring.cabled):
            wiring.front.append(Port(linux_name(parent), [datapath.cabled_row(parent)]))
            wiring.flows += flows.entry(datapath.number(parent))
        datapath.apply(wiring)

    def close(self) -> None:
        self._datapath.close()
