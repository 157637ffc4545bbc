"""What is wrong with the switches that a frame would have to cross."""

from collections.abc import Iterable, Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.grading.checks.switching import switchports
from vector_app.network.grading.explainer import WHY_DROPPED, Cause, explain
from vector_app.network.ios.config.etherchannel import ChannelGroup, ChannelMode
from vector_app.network.ios.config.forwarding import routes_ipv4
from vector_app.network.ios.config.host_mac import HostMacs
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.config.vlans import Encapsulation, Switchport, Vlans
from vector_app.network.ios.live.switching import LiveSwitch
from vector_app.network.lab import ports
from vector_app.network.lab.checks.switching import Broadcast, InChannel, SecurePort, Trunking
from vector_app.network.lab.topology import DeviceKind, Endpoint


def _plugged_into(network: Network, device: str) -> Iterator[tuple[str, Endpoint]]:
    """Each of a device's ports that leads to a switch port, with that port."""
    for port, far in network.nodes[device].peers.items():
        if network.nodes[far.device].kind is DeviceKind.SWITCH and far.port in switchports(network, far.device):
            yield port, far


def _settings(network: Network, end: Endpoint) -> Switchport:
    return network.nodes[end.device].running.interfaces[end.port][Switchport]


def _port_causes(network: Network, end: Endpoint) -> Iterator[Cause]:
    node = network.nodes[end.device]
    port, state = node.running.interfaces[end.port], switchports(network, end.device)[end.port]
    secure = node.live(LiveSwitch).secure_ports().get(end.port)
    if port.shutdown:
        yield Cause(end.device, f"{end} is shut down.")
    elif state.error:
        yield Cause(end.device, f"{end} is err-disabled ({state.error}). Remove the cause, then shut and enable it.")
    elif state.suspended:
        yield Cause(end.device, f"{end} is not bundled in its channel: {_why_suspended(network, node, end.port)}.")
    elif secure and len(secure.addresses) >= port[PortSecurity].maximum and (far := node.peers.get(end.port)):
        host = network.nodes[far.device]
        mac = host.running[HostMacs].by_port.get(far.port, host.mac(far.port))
        if host.kind is DeviceKind.HOST and mac not in secure.addresses:
            yield Cause(end.device, f"{end} has all the secure addresses that it may, and {host.name}'s is not one.")


def _why_suspended(network: Network, node: Node, port: str) -> str:
    far = node.peers[port]
    own, theirs = (
        node.running.interfaces[port][ChannelGroup],
        network.nodes[far.device].running.interfaces[far.port][ChannelGroup],
    )
    if not theirs.number:
        return f"{far} is in no channel group"
    if own.mode.is_lacp != theirs.mode.is_lacp or own.mode is theirs.mode is ChannelMode.PASSIVE:
        return f"its mode is {own.mode} and {far}'s is {theirs.mode}"
    return "the members' settings differ from their Port-channel's"


def _link_causes(network: Network, near: Endpoint, far: Endpoint, vlans: Iterable[int]) -> Iterator[Cause]:
    yield from _port_causes(network, near)
    state, other = (switchports(network, end.device)[end.port] for end in (near, far))
    own, theirs = _settings(network, near), _settings(network, far)
    if not (state.is_up and other.is_up):
        return
    if state.trunking:
        if other.trunking and own.native_vlan != theirs.native_vlan and str(near) < str(far):
            yield Cause(near.device, f"{near} has native VLAN {own.native_vlan}, and {far} has {theirs.native_vlan}.")
        yield from (Cause(near.device, f"{near} does not allow VLAN {v}.") for v in vlans if v not in own.allowed)
    elif other.trunking or any(vlan != own.access_vlan for vlan in vlans):
        yield Cause(near.device, f"{near} is not a trunk, so it carries only VLAN {own.access_vlan} to {far.device}.")


def _campus_causes(network: Network, vlans: set[int]) -> Iterator[Cause]:
    for switch in network.topology.of_kind(DeviceKind.SWITCH):
        missing = sorted(vlans - network.nodes[switch.name].running[Vlans].active)
        yield from (Cause(switch.name, f"{switch.name} has no active VLAN {vlan}.") for vlan in missing)
        for port, far in _plugged_into(network, switch.name):
            if port in switchports(network, switch.name):
                yield from _link_causes(network, Endpoint(device=switch.name, port=port), far, sorted(vlans))


def _router_causes(network: Network, router: str, vlans: set[int]) -> Iterator[Cause]:
    interfaces = network.nodes[router].running.in_order()
    for port, far in _plugged_into(network, router):
        if tags := {each[Encapsulation].vlan or 0 for each in interfaces if ports.parent(each.name) == port} - {0}:
            if not switchports(network, far.device)[far.port].trunking:
                yield Cause(far.device, f"{far} is not a trunk, and {router} has subinterfaces on it.")
            for vlan in sorted(vlans - tags):
                yield Cause(router, f"No subinterface of {router} {ports.short(port)} takes frames of VLAN {vlan}.")
            for vlan in sorted(vlans - _settings(network, far).allowed):
                yield Cause(far.device, f"{far} does not allow VLAN {vlan}.")


def why_not_switched(network: Network, path: list[str]) -> Iterator[Cause]:
    hosts = [name for name in path if network.nodes[name].kind is DeviceKind.HOST]
    ends = {host: far for host in hosts for _, far in _plugged_into(network, host)}
    vlans = {host: _settings(network, end).access_vlan for host, end in ends.items()}
    if not ends:
        return
    yield from (cause for end in ends.values() for cause in _port_causes(network, end))
    if path == hosts and len(set(vlans.values())) > 1:
        places = " and ".join(f"{host}'s port, {ends[host]}, is in VLAN {vlan}" for host, vlan in vlans.items())
        yield Cause(ends[hosts[0]].device, f"{places}.")
    yield from _campus_causes(network, set(vlans.values()))
    for name in path:
        node = network.nodes[name]
        if node.kind is DeviceKind.ROUTER:
            yield from _router_causes(network, name, set(vlans.values()))
        elif node.kind is DeviceKind.SWITCH and name in path[1:-1] and not routes_ipv4(node.running):
            yield Cause(name, f"{name} does not route: `ip routing` is off.")


WHY_DROPPED.append(why_not_switched)


@explain.register
def broadcast(check: Broadcast, network: Network) -> Iterator[Cause]:
    if check.succeeds:
        yield from why_not_switched(network, check.devices())
        return
    ends = [far for host in check.devices() for _, far in _plugged_into(network, host)]
    vlans = {_settings(network, end).access_vlan for end in ends}
    if len(vlans) == 1:
        yield Cause(ends[0].device, f"{' and '.join(map(str, ends))} are both in VLAN {vlans.pop()}.")
    else:
        yield from _campus_causes(network, vlans)


@explain.register(Trunking)
@explain.register(SecurePort)
@explain.register(InChannel)
def port(check: Trunking | SecurePort | InChannel, network: Network) -> Iterator[Cause]:
    beyond = dict(_plugged_into(network, check.device))
    for name in check.members if isinstance(check, InChannel) else [check.interface]:
        if name in switchports(network, check.device):
            near, far = Endpoint(device=check.device, port=name), beyond.get(name)
            yield from _link_causes(network, near, far, ()) if far else _port_causes(network, near)
            yield from _link_causes(network, far, near, ()) if far else ()
