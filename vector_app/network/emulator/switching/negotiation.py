"""What a switch's ports come to, given what is at their far ends: which trunk, which bundle, and what each carries."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.etherchannel import ChannelGroup, ChannelMode, is_channel, members
from vector_app.network.ios.config.vlans import PortMode, Switchport, Vlans
from vector_app.network.ios.live.switching import MemberState
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind, Topology

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

FIRST_CHANNEL_NUMBER = 64


@dataclass(frozen=True)
class Offer:
    """All that the far end of a cable can tell about a port. When it changes, the far end is applied again."""

    enabled: bool
    dtp: PortMode | None = None
    channel: str | None = None
    channel_mode: ChannelMode | None = None


@dataclass(frozen=True)
class Carrier:
    """A port that is up and stands alone, or a Port-channel with its bundled members."""

    interface: Interface
    cabled: list[str]
    number: int
    """Its number in spanning tree, and on each VLAN's bridge."""
    trunking: bool
    vlans: frozenset[int]

    @property
    def name(self) -> str:
        return self.interface.name


def offer(node: "Node", port: str) -> Offer:
    interface, enabled = node.running.interfaces[port], node.is_enabled(port)
    if node.kind is not DeviceKind.SWITCH or not _suits_channel(node.running, interface):
        return Offer(enabled)
    setting, group = interface[Switchport], interface[ChannelGroup]
    dtp = None if interface.routed or setting.nonegotiate else setting.mode
    return Offer(enabled, dtp, group.channel, group.mode if group.channel else None)


def _far_offer(node: "Node", port: str) -> Offer:
    far = node.peers[port]
    return offer(node.network.nodes[far.device], far.port)


def _suits_channel(config: Config, port: Interface) -> bool:
    channel = config.interfaces[port[ChannelGroup].channel or port.name]
    return (port.routed, port[Switchport]) == (channel.routed, channel[Switchport])


def is_trunking(node: "Node", port: str) -> bool:
    mode = node.running.interfaces[port][Switchport].mode
    if not mode.is_dynamic:
        return mode is PortMode.TRUNK
    far = _far_offer(node, port).dtp
    return far in (PortMode.TRUNK, PortMode.DESIRABLE) or (mode, far) == (PortMode.DESIRABLE, PortMode.AUTO)


def member_states(node: "Node", channel: str) -> dict[str, MemberState]:
    """Which members may bundle. LACP itself then has the last word on those."""
    states: dict[str, MemberState] = {}
    partners: list[tuple[str, str | None]] = []
    for port in members(node.running, channel):
        if not node.is_up(port.name):
            states[port.name] = MemberState.DOWN
            continue
        near, far = offer(node, port.name), _far_offer(node, port.name)
        bundles = near.channel_mode is ChannelMode.ON
        if {near.channel_mode, far.channel_mode} in ({ChannelMode.ACTIVE}, {ChannelMode.ACTIVE, ChannelMode.PASSIVE}):
            partners.append((node.peers[port.name].device, far.channel))
            bundles = partners[-1] == partners[0]
        states[port.name] = MemberState.BUNDLED if bundles else MemberState.SUSPENDED
    return states


def bundled(node: "Node", channel: str) -> list[str]:
    return [port for port, state in member_states(node, channel).items() if state is MemberState.BUNDLED]


def carriers(node: "Node") -> list[Carrier]:
    config, found = node.running, []
    active = config[Vlans].active
    for name, interface in config.interfaces.items():
        if is_channel(name):
            cabled, number = bundled(node, name), max(FIRST_CHANNEL_NUMBER, len(node.ports)) + int(ports.number(name))
        elif name in node.peers and not interface.routed and not interface[ChannelGroup].number and node.is_up(name):
            cabled, number = [name], node.ports.index(name) + 1
        else:
            continue
        if cabled:
            setting, trunking = interface[Switchport], not interface.routed and is_trunking(node, cabled[0])
            wanted = set() if interface.routed else setting.allowed if trunking else {setting.access_vlan}
            found.append(Carrier(interface, cabled, number, trunking, active & wanted))
    return sorted(found, key=lambda carrier: carrier.number)


def inner_ports(topology: Topology, switch: str) -> set[str]:
    """The ports that lead to a managed switch, directly or through unmanaged ones. Only these can be in a loop."""

    def leads_to_switch(device: str, port: str) -> bool:
        far = topology.peers(device)[port]
        kind = topology.device(far.device).kind
        if kind is DeviceKind.UNMANAGED_SWITCH:
            return any(leads_to_switch(far.device, other) for other in topology.peers(far.device) if other != far.port)
        return kind is DeviceKind.SWITCH

    return {port for port in topology.peers(switch) if leads_to_switch(switch, port)}
