"""From a switch's config to its bridges, ports and flows."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.switching import flows, trees
from vector_app.network.emulator.switching.datapath import Datapath, Wiring
from vector_app.network.emulator.switching.negotiation import Carrier
from vector_app.network.emulator.switching.ovs import Bridge, Port, Row
from vector_app.network.ios.config.etherchannel import ChannelGroup, is_channel
from vector_app.network.ios.config.spanning_tree import SpanningTree, SpanningTreePort
from vector_app.network.ios.config.vlans import Switchport, svi_vlan

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Wirer:
    def __init__(self, node: "Node", datapath: Datapath, inner: Collection[str]) -> None:
        self._node, self._datapath, self._inner = node, datapath, inner

    def wire(
        self,
        carriers: Sequence[Carrier],
        admissions: Mapping[str, flows.Admission],
        broken: Collection[tuple[str, int]],
    ) -> Wiring:
        """`broken` is the ports that root guard keeps out of a VLAN."""
        wiring, behind = Wiring(), dict[int, list[Port]]()
        self._add_cabled(wiring, carriers)
        self._add_virtual(wiring, behind, carriers)
        for carrier in carriers:
            self._admit(wiring, carrier, admissions.get(carrier.name))
            for vlan in sorted(carrier.vlans):
                if (carrier.name, vlan) not in broken:
                    behind.setdefault(vlan, []).append(self._carry(wiring, carrier, vlan))
        config, mac = self._node.running, self._node.mac("Vlan1")
        wiring.bridges = [
            Bridge(trees.bridge_name(vlan), behind[vlan], trees.bridge_columns(config, vlan, mac))
            for vlan in sorted(behind)
        ]
        return wiring

    def is_edge(self, carrier: Carrier) -> bool:
        """Such a port forwards at once, with or without PortFast, so that nobody waits half a minute for a host."""
        return not any(port in self._inner for port in carrier.cabled)

    def _add_cabled(self, wiring: Wiring, carriers: Sequence[Carrier]) -> None:
        interfaces, row = self._node.running.interfaces, self._datapath.cabled_row
        alone = {
            port for port in self._node.peers if not interfaces[port].routed or interfaces[port][ChannelGroup].number
        }
        wiring.cabled, wiring.muted = set(alone), set(alone)
        for carrier in carriers:
            group = interfaces[carrier.cabled[0]][ChannelGroup]
            if group.number and group.mode.is_lacp:
                alone -= set(carrier.cabled)
                settings = {"lacp-system-id": self._node.mac(carrier.name)}
                columns = {"lacp": group.mode.value, "other_config": settings}
                wiring.front.append(Port(f"bond{group.number}", [row(port) for port in carrier.cabled], columns))
        wiring.front += [Port(linux_name(port), [row(port)]) for port in sorted(alone)]

    def _add_virtual(self, wiring: Wiring, behind: dict[int, list[Port]], carriers: Sequence[Carrier]) -> None:
        datapath = self._datapath
        for name, interface in self._node.running.interfaces.items():
            if vlan := svi_vlan(name):
                inner, port = self._patch(wiring, trees.SVI_NUMBER, vlan, trees.SVI_COLUMNS)
                behind[vlan], number = [port], datapath.number(name)
                wiring.flows += [*flows.entry(number), *flows.crossing([number], inner, None)]
                wiring.virtual[name] = not interface.shutdown and any(vlan in each.vlans for each in carriers)
            elif is_channel(name):
                wiring.virtual[name] = any(carrier.name == name for carrier in carriers)
        wiring.front += map(datapath.virtual_port, wiring.virtual)

    def _admit(self, wiring: Wiring, carrier: Carrier, admission: flows.Admission | None) -> None:
        tree, number = self._node.running[SpanningTree], self._datapath.number
        is_routed = carrier.interface.routed
        guard = not is_routed and carrier.interface[SpanningTreePort].has_bpduguard(tree, trunking=carrier.trunking)
        for port in carrier.cabled:
            inner = port in self._inner
            wiring.flows += flows.entry(number(port), metered=inner, bpduguard=guard and inner, secure=bool(admission))
            if admission:
                wiring.flows += flows.security(number(port), admission)
        if is_routed:
            wiring.flows += flows.crossing([number(port) for port in carrier.cabled], number(carrier.name), None)

    def _carry(self, wiring: Wiring, carrier: Carrier, vlan: int) -> Port:
        columns = trees.port_columns(self._node.running, carrier, vlan, edge=self.is_edge(carrier))
        inner, port = self._patch(wiring, carrier.number, vlan, columns)
        native = vlan == carrier.interface[Switchport].native_vlan
        cabled = [self._datapath.number(name) for name in carrier.cabled]
        wiring.flows += flows.crossing(cabled, inner, vlan if carrier.trunking else None, native=native)
        return port

    def _patch(self, wiring: Wiring, number: int, vlan: int, columns: Row) -> tuple[int, Port]:
        """Join the front bridge to a VLAN's. Gives the number of the front end, and the end for the VLAN's bridge."""
        near, far = (f"{side}{number}v{vlan}" for side in "fb")
        inner = self._datapath.number(near)
        wiring.front.append(Port(near, [_patch_row(near, far, inner)]))
        return inner, Port(far, [_patch_row(far, near, number)], columns)


def _patch_row(name: str, peer: str, number: int) -> Row:
    return {"name": name, "type": "patch", "options": {"peer": peer}, "ofport_request": number}
