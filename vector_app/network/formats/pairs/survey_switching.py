"""Checks that a solved network's switches may pass. The survey keeps those that they do."""

from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.config.spanning_tree import DEFAULT_PRIORITY, SpanningTree, SpanningTreePort
from vector_app.network.ios.config.vlans import ALL_VLANS, DEFAULT_VLAN, Encapsulation, PortMode, Switchport, Vlans
from vector_app.network.ios.live.switching import LiveSwitch, PortRole
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import (
    AccessPort,
    EdgePort,
    InChannel,
    RootBridge,
    SecurePort,
    TreePort,
    Trunking,
    VlanExists,
    VlanGateway,
)
from vector_app.network.lab.topology import DeviceKind

MOST_VLANS_LISTED = 64


def checks(network: Network) -> Iterator[Check]:
    for switch in network.topology.of_kind(DeviceKind.SWITCH):
        node = network.nodes[switch.name]
        for vlan in node.running[Vlans].in_order()[1:]:
            yield VlanExists(device=node.name, vlan=vlan.id, name=vlan.given_name or None)
        yield from (*_ports(node), *_channels(node), *_trees(node))
    for router in network.topology.of_kind(DeviceKind.ROUTER):
        for port in network.nodes[router.name].running.in_order():
            if (tag := port[Encapsulation].vlan) and port.address:
                yield VlanGateway(device=router.name, vlan=tag, address=port.address)


def _ports(node: Node) -> Iterator[Check]:
    for name, state in node.live(LiveSwitch).switchports().items():
        port = node.running.interfaces[name]
        own, security = port[Switchport], port[PortSecurity]
        if state.trunking and not state.channel:
            is_listed = own.allowed != ALL_VLANS and len(own.allowed) <= MOST_VLANS_LISTED
            allowed = sorted(own.allowed) if is_listed else []
            yield Trunking(device=node.name, interface=name, native=own.native_vlan, allowed=allowed)
        elif (is_fixed := own.mode is PortMode.ACCESS) or own.access_vlan != DEFAULT_VLAN:
            vlan = own.access_vlan
            yield AccessPort(device=node.name, interface=name, vlan=vlan, shutdown=port.shutdown, fixed=is_fixed)
        yield EdgePort(device=node.name, interface=name)
        if security.enabled:
            yield SecurePort(
                device=node.name,
                interface=name,
                maximum=security.maximum,
                sticky=security.sticky,
                violation=security.violation.value,
                holds=next(iter(security.static_addresses), None),
            )


def _channels(node: Node) -> Iterator[Check]:
    for channel in node.live(LiveSwitch).channels():
        if channel.mode and channel.members:
            members = list(channel.members)
            yield InChannel(device=node.name, group=channel.number, members=members, modes=[channel.mode.value])


def _trees(node: Node) -> Iterator[Check]:
    for vlan, tree in node.live(LiveSwitch).trees().items():
        if node.running[SpanningTree].priority(vlan) < DEFAULT_PRIORITY:
            yield RootBridge(device=node.name, vlan=vlan, secondary=not tree.is_root)
        for port in tree.ports:
            own = node.running.interfaces[port.name][SpanningTreePort]
            cost = own.vlan_costs.get(vlan, own.cost)
            if port.role in (PortRole.ROOT, PortRole.ALTERNATE) or (cost and port.role is PortRole.DESIGNATED):
                yield TreePort(device=node.name, interface=port.name, vlan=vlan, role=port.role.name.lower(), cost=cost)
