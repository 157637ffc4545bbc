from vector_app.network.emulator import broadcast
from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.etherchannel import ChannelGroup
from vector_app.network.ios.config.host_mac import HostMacs
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.config.spanning_tree import DEFAULT_PRIORITY, SpanningTree, SpanningTreePort
from vector_app.network.ios.config.vlans import (
    ALL_VLANS,
    Encapsulation,
    PortMode,
    Switchport,
    Vlans,
    svi_vlan,
    vlan_list,
)
from vector_app.network.ios.live.switching import LiveSwitch, MemberState, SecureStatus, SwitchportState, Tree
from vector_app.network.lab import ports
from vector_app.network.lab.checks.switching import (
    AccessPort,
    BridgePriority,
    Broadcast,
    EdgePort,
    HostMac,
    InChannel,
    NotEdgePort,
    RootBridge,
    SecurePort,
    TreePort,
    Trunking,
    VlanExists,
    VlanGateway,
)
from vector_app.network.lab.topology import DeviceKind


def switchports(network: Network, device: str) -> dict[str, SwitchportState]:
    return network.remembered(network.nodes[device].live(LiveSwitch).switchports)


def _tree(network: Network, device: str, vlan: int) -> Tree | None:
    return network.remembered(network.nodes[device].live(LiveSwitch).trees).get(vlan)


def _label(check: AccessPort | Trunking | TreePort | EdgePort | NotEdgePort | SecurePort) -> str:
    return f"{check.device} {ports.short(check.interface)}"


@look.register
def broadcast_heard(check: Broadcast, network: Network) -> Seen:
    heard = broadcast.is_heard(network.nodes[check.device], network.nodes[check.to])
    return Seen(
        heard == check.succeeds, f"{check.to} {'heard' if heard else 'did not hear'} {check.device}'s broadcast"
    )


@look.register
def vlan_exists(check: VlanExists, network: Network) -> Seen:
    if not (vlan := network.nodes[check.device].running[Vlans].by_id.get(check.vlan)):
        return Seen(False, f"{check.device} has no VLAN {check.vlan}")
    observed = f"{check.device}'s VLAN {vlan.id} is named {vlan.name}" + ", and is shut down" * vlan.shutdown
    return Seen(not vlan.shutdown and (check.name or vlan.name).lower() == vlan.name.lower(), observed)


@look.register
def access_port(check: AccessPort, network: Network) -> Seen:
    if not (state := switchports(network, check.device).get(check.interface)):
        return Seen(False, f"{_label(check)} is not a switch port")
    config = network.nodes[check.device].running
    port = config.interfaces[check.interface]
    own = port[Switchport]
    if own.access_vlan not in config[Vlans].active:
        return Seen(False, f"{_label(check)} is in VLAN {own.access_vlan}, which is not active on {check.device}")
    link = "shut down" if port.shutdown else "err-disabled" if state.error else "enabled"
    is_access = own.mode is PortMode.ACCESS or (not check.fixed and own.mode.is_dynamic and not state.trunking)
    return Seen(
        is_access and (own.access_vlan, link) == (check.vlan, "shut down" if check.shutdown else "enabled"),
        f"{_label(check)} is {link}, in {own.mode} mode, with access VLAN {own.access_vlan}",
    )


@look.register
def trunking(check: Trunking, network: Network) -> Seen:
    if not (state := switchports(network, check.device).get(check.interface)):
        return Seen(False, f"{_label(check)} is not a switch port")
    if not state.trunking or state.suspended:
        doing = "suspended" if state.suspended else "an access port" if state.is_up else "down"
        return Seen(False, f"{_label(check)} is {'err-disabled' if state.error else doing}")
    own = network.nodes[check.device].running.interfaces[state.channel or state.name][Switchport]
    allowed = "every VLAN" if own.allowed == ALL_VLANS else vlan_list(own.allowed)
    as_asked = (
        check.native in (None, own.native_vlan),
        not check.allowed or own.allowed == set(check.allowed),
        own.allowed >= set(check.carries),
        check.mode in (None, own.mode),
        own.nonegotiate or not check.nonegotiate,
    )
    observed = f"{_label(check)} is a trunk with native VLAN {own.native_vlan}, and allows {allowed}"
    if check.mode or check.nonegotiate:
        observed += f"; its mode is {own.mode}, with DTP {'off' if own.nonegotiate else 'on'}"
    return Seen(all(as_asked), observed)


@look.register
def vlan_gateway(check: VlanGateway, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        inside = [
            port for port in node.running.in_order() if check.vlan in (port[Encapsulation].vlan, svi_vlan(port.name))
        ]
        if not inside:
            return Seen(False, f"{check.device} has no interface in VLAN {check.vlan}")
        port = max(inside, key=lambda port: check.address in port.addresses)
        is_up = node.is_up(port.name)
    observed = f"{check.device} {ports.short(port.name)} is {'up' if is_up else 'down'} in VLAN {check.vlan}"
    observed += ", marked as native," if port[Encapsulation].native else ""
    as_asked = (
        is_up,
        check.address == port.address,
        check.interface in (None, port.name),
        port[Encapsulation].native or not check.native,
    )
    return Seen(all(as_asked), f"{observed} with {port.address or 'no address'}")


@look.register
def root_bridge(check: RootBridge, network: Network) -> Seen:
    names = (switch.name for switch in network.topology.of_kind(DeviceKind.SWITCH))
    trees = {name: tree for name in names if (tree := _tree(network, name, check.vlan))}
    if not (own := trees.get(check.device)):
        return Seen(False, f"{check.device} runs no spanning tree in VLAN {check.vlan}")
    priorities = {name: tree.bridge.priority - check.vlan for name, tree in trees.items() if tree.root == own.root}
    rivals = [name for name in priorities if name != check.device and priorities[name] <= priorities[check.device]]
    roots = [name for name in priorities if trees[name].is_root]
    ranking = ", ".join(
        f"{name} {priorities[name]}" for name in sorted(priorities, key=lambda name: trees[name].bridge)
    )
    observed = f"VLAN {check.vlan}'s root is {', '.join(roots)}, and the priorities are {ranking}"
    # With two switches the one that is not the root is next in line whatever it does, but a third could be added.
    is_lowered = priorities[check.device] < DEFAULT_PRIORITY
    if check.secondary:
        return Seen(is_lowered and not own.is_root and rivals == roots, observed)
    return Seen(is_lowered and own.is_root and not rivals, observed)


@look.register
def bridge_priority(check: BridgePriority, network: Network) -> Seen:
    priority = network.nodes[check.device].running[SpanningTree].priority(check.vlan)
    return Seen(priority == check.priority, f"{check.device} has priority {priority} in VLAN {check.vlan}")


@look.register
def tree_port(check: TreePort, network: Network) -> Seen:
    tree = _tree(network, check.device, check.vlan)
    if not (port := next((port for port in tree.ports if port.name == check.interface), None) if tree else None):
        return Seen(False, f"{_label(check)} is not in VLAN {check.vlan}'s spanning tree")
    role = port.role.name.lower()
    observed = f"{_label(check)} has the {role} role in VLAN {check.vlan}, at cost {port.cost}"
    if check.priority is not None:
        observed += f", with priority {port.priority}"
    as_asked = (check.role in (None, role), check.cost in (None, port.cost), check.priority in (None, port.priority))
    is_raised = not check.raised or port.cost > _usual_cost(network, check)
    return Seen(all(as_asked) and is_raised, observed)


def _usual_cost(network: Network, check: TreePort) -> int:
    """What the port would cost if it had no cost of its own."""
    config = network.nodes[check.device].running
    members = [each for each in config.in_order() if check.interface == (each[ChannelGroup].channel or each.name)]
    cabled_kbps = sum(each.kbps for each in members if ports.is_physical(each.name))
    return config[SpanningTree].default_cost(config.interfaces[check.interface].bandwidth or cabled_kbps)


@look.register
def not_edge_port(check: NotEdgePort, network: Network) -> Seen:
    if not (state := switchports(network, check.device).get(check.interface)):
        return Seen(False, f"{_label(check)} is not a switch port")
    config = network.nodes[check.device].running
    own = config.interfaces[check.interface][SpanningTreePort]
    is_fast = own.has_portfast(config[SpanningTree], trunking=state.trunking)
    return Seen(not is_fast, f"{_label(check)} has {'' if is_fast else 'no '}PortFast")


@look.register
def edge_port(check: EdgePort, network: Network) -> Seen:
    if not (state := switchports(network, check.device).get(check.interface)):
        return Seen(False, f"{_label(check)} is not a switch port")
    config = network.nodes[check.device].running
    own, tree = config.interfaces[check.interface][SpanningTreePort], config[SpanningTree]
    fast, guarded = (has(tree, trunking=state.trunking) for has in (own.has_portfast, own.has_bpduguard))
    observed = f"{_label(check)} has {'' if fast else 'no '}PortFast and {'' if guarded else 'no '}BPDU guard"
    return Seen((fast or not check.portfast) and (guarded or not check.bpduguard), observed)


@look.register
def in_channel(check: InChannel, network: Network) -> Seen:
    node = network.nodes[check.device]
    channels = network.remembered(node.live(LiveSwitch).channels)
    states = next((channel.members for channel in channels if channel.number == check.group), {})
    if outside := [ports.short(port) for port in check.members if port not in states]:
        return Seen(False, f"{check.device}'s channel {check.group} does not have {', '.join(outside)}")
    modes = {port: node.running.interfaces[port][ChannelGroup].mode for port in check.members}
    is_bundled = all(states[port] is MemberState.BUNDLED for port in modes)
    members = ", ".join(f"{ports.short(port)} ({mode}, {states[port].name.lower()})" for port, mode in modes.items())
    return Seen(
        all(mode in check.modes for mode in modes.values()) and (is_bundled or not check.bundled),
        f"{check.device}'s channel {check.group} has {members}",
    )


@look.register
def secure_port(check: SecurePort, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        if not (port := node.live(LiveSwitch).secure_ports().get(check.interface)):
            return Seen(False, f"{_label(check)} has no port security")
        own = node.running.interfaces[check.interface][PortSecurity]
    as_asked = (
        port.status is SecureStatus.UP or not check.up,
        check.maximum in (None, own.maximum),
        own.sticky or not check.sticky,
        check.violation in (None, own.violation),
        check.holds in (None, *port.addresses),
        port.violations or not check.violated,
    )
    observed = f"{_label(check)} is {port.status}, in {own.violation} mode{', sticky' * own.sticky}, "
    observed += f"with a maximum of {own.maximum}, {', '.join(port.addresses) or 'no address'} learnt"
    return Seen(all(as_asked), f"{observed} and a violation count of {port.violations}")


@look.register
def host_mac(check: HostMac, network: Network) -> Seen:
    node = network.nodes[check.device]
    if check.interface not in node.ports:
        return Seen(False, f"{check.device} has no {check.interface}")
    address = node.running[HostMacs].by_port.get(check.interface, node.mac(check.interface))
    return Seen(address == check.address, f"{check.device} {check.interface} has the MAC address {address}")
