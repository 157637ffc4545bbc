"""A switch's state in the terms of `ios.live.switching`."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from vector_app.network.emulator.switching import trees
from vector_app.network.emulator.switching.flows import Admission
from vector_app.network.emulator.switching.guards import Guards
from vector_app.network.emulator.switching.negotiation import Carrier, member_states
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.etherchannel import ChannelGroup, is_channel, members
from vector_app.network.ios.config.port_security import ErrorCause, PortSecurity
from vector_app.network.ios.config.spanning_tree import SpanningTree, SpanningTreePort
from vector_app.network.ios.config.vlans import Switchport
from vector_app.network.ios.live.switching import (
    Channel,
    MacEntry,
    MemberState,
    PortRole,
    PortState,
    SecurePort,
    SecureStatus,
    SwitchportState,
    Tree,
    TreePort,
)
from vector_app.network.lab import ports

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


def _error(guards: Guards, port: str) -> ErrorCause | None:
    return guards.errors[port][0] if port in guards.errors else None


def switchports(node: "Node", carriers: Sequence[Carrier], guards: Guards) -> dict[str, SwitchportState]:
    carrying = {name: carrier for carrier in carriers for name in (carrier.name, *carrier.cabled)}

    def state(name: str) -> SwitchportState:
        if carrier := carrying.get(name):
            channel = None if carrier.name == name else carrier.name
            return SwitchportState(name, True, carrier.trunking, carrier.vlans, channel)
        return SwitchportState(name, False, False, frozenset(), suspended=node.is_up(name), error=_error(guards, name))

    return {port.name: state(port.name) for port in node.running.in_order() if not port.routed}


def mac_table(
    learned: Mapping[int, str], carriers: Sequence[Carrier], admissions: Mapping[str, Admission]
) -> list[MacEntry]:
    """`learned` is each VLAN's `fdb/show`."""
    names = {carrier.number: carrier.name for carrier in carriers}
    entries = {
        (vlan, mac): MacEntry(vlan, mac, names[int(number)])
        for vlan, shown in learned.items()
        for number, mac in re.findall(r"^ *(\d+) +\d+ +([0-9a-f:]{17})", shown, re.MULTILINE)
        if int(number) in names and names[int(number)] not in admissions
    }
    for carrier in carriers:
        setting = carrier.interface[Switchport]
        vlan = setting.native_vlan if carrier.trunking else setting.access_vlan
        for mac in admissions[carrier.name].known if carrier.name in admissions else ():
            entries[vlan, mac] = MacEntry(vlan, mac, carrier.name, static=True)
    return [entries[key] for key in sorted(entries)]


def tree(
    config: Config,
    vlan: int,
    reading: trees.Reading,
    carriers: Sequence[Carrier],
    inner: Collection[str],
    broken: Collection[tuple[str, int]],
) -> Tree:
    found = []
    for carrier in carriers:
        if carrier.number in reading.ports or (carrier.name, vlan) in broken:
            role, state = reading.ports.get(carrier.number, (PortRole.DESIGNATED, PortState.BROKEN))
            portfast = carrier.interface[SpanningTreePort].has_portfast(config[SpanningTree], trunking=carrier.trunking)
            cost, priority = trees.cost(config, carrier, vlan), trees.priority(carrier, vlan)
            edge = portfast and carrier.cabled[0] not in inner
            found.append(TreePort(carrier.name, role, state, cost, priority, carrier.number, edge))
    root_port = next((port.name for port in found if port.role is PortRole.ROOT), None)
    return Tree(vlan, reading.bridge, reading.root, root_port, reading.root_cost, found)


def channels(node: "Node", waiting: Collection[str]) -> list[Channel]:
    return [
        Channel(
            channel.name,
            int(ports.number(channel.name)),
            next((port[ChannelGroup].mode for port in members(node.running, channel.name)), None),
            channel.routed,
            {
                port: MemberState.WAITING if port in waiting else state
                for port, state in member_states(node, channel.name).items()
            },
        )
        for channel in node.running.in_order()
        if is_channel(channel.name)
    ]


def secure_ports(node: "Node", guards: Guards) -> dict[str, SecurePort]:
    def status(port: str) -> SecureStatus:
        if _error(guards, port) is ErrorCause.PORT_SECURITY:
            return SecureStatus.SHUTDOWN
        return SecureStatus.UP if node.is_up(port) else SecureStatus.DOWN

    return {
        port.name: SecurePort(
            port.name,
            status(port.name),
            port[Switchport].vlan_id(port) or port[Switchport].native_vlan,
            guards.addresses(port),
            guards.violations[port.name],
            guards.last_source.get(port.name),
        )
        for port in node.running.in_order()
        if port[PortSecurity].enabled
    }
