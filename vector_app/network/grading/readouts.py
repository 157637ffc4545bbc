"""Reads the answers to questions from a running network."""

from contextlib import nullcontext
from functools import singledispatch
from ipaddress import IPv4Interface

from vector_app.network.emulator.network import Network
from vector_app.network.ios.config.ospf import OspfPort
from vector_app.network.ios.config.vlans import Switchport
from vector_app.network.ios.errors import NotRunning
from vector_app.network.ios.live.fhrp import LiveFhrp, State
from vector_app.network.ios.live.interfaces import InterfaceState, LiveInterfaces, dotted
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.ios.live.routing import LiveRoutes, longest_match
from vector_app.network.ios.live.switching import LiveSwitch, PortRole, Tree
from vector_app.network.ios.live.traffic import ConnectionFailed, LiveTraffic
from vector_app.network.lab import ports
from vector_app.network.lab.readouts import (
    AddressReadout,
    ElectionReadout,
    GatewayReadout,
    Ipv6AddressReadout,
    Readout,
    RouteReadout,
    RouterIdReadout,
    SwitchportReadout,
    TranslationReadout,
    TreeReadout,
)
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.lab.values import Form, Value, subnet_facts

NO_PORT = Value(form=Form.WORDS, parts=[["none", "no port", "no ports"]])
_FORMS = {"mask": Form.MASK, "wildcard": Form.ADDRESS, "host-count": Form.NUMBER}


class NoAnswer(Exception):
    """The network has no such value. The message says why."""


def read(readout: Readout, network: Network) -> Value:
    def attempt() -> Value | NoAnswer:
        try:
            return _read(readout, network)
        except NoAnswer as reason:
            return reason
        except NotRunning:
            return NoAnswer(f"{readout.device} has no such state")

    with network.cut(readout.cut) if readout.cut else nullcontext():
        outcome = network.while_settled(attempt) or NoAnswer("the network never settled")
    if isinstance(outcome, NoAnswer):
        raise outcome
    return outcome


@singledispatch
def _read(readout: Readout, network: Network) -> Value:
    raise TypeError(f"nothing reads {readout.type}")


def _one(form: Form, *names: object) -> Value:
    return Value(form=form, parts=[[str(name) for name in names]])


def _port_names(device: str, port: str) -> list[str]:
    return [ports.short(port), f"{device} {ports.short(port)}"]


@_read.register
def _tree(readout: TreeReadout, network: Network) -> Value:
    trees: dict[str, Tree] = {}
    for switch in network.topology.of_kind(DeviceKind.SWITCH):
        found = network.nodes[switch.name].live(LiveSwitch).trees().get(readout.vlan)
        if found:
            trees[switch.name] = found
    if not trees or (readout.device and readout.device not in trees):
        raise NoAnswer(f"{readout.device or 'the network'} runs no spanning tree in VLAN {readout.vlan}")
    if readout.type == "root-bridge":
        roots = [name for name, tree in trees.items() if tree.is_root]
        if readout.device:
            roots = [name for name in roots if trees[name].bridge == trees[readout.device].root]
        if len(roots) != 1:
            raise NoAnswer(f"VLAN {readout.vlan} has {len(roots)} root bridges")
        return _one(Form.DEVICE, roots[0])
    if readout.type == "blocked-port":
        return _blocked(readout, trees)
    assert readout.device
    tree = trees[readout.device]
    if readout.type == "root-cost":
        return _one(Form.NUMBER, tree.root_cost)
    if not tree.root_port and readout.or_none:
        return NO_PORT
    if not tree.root_port:
        raise NoAnswer(f"{readout.device} is the root of VLAN {readout.vlan}, so it has no root port")
    return _one(Form.PORT, *_port_names(readout.device, tree.root_port))


def _blocked(readout: TreeReadout, trees: dict[str, Tree]) -> Value:
    parts = []
    for name, tree in trees.items():
        for port in tree.ports:
            if port.role in (PortRole.ALTERNATE, PortRole.BACKUP) and readout.device in (None, name):
                bare, with_device = _port_names(name, port.name)
                parts.append([bare, with_device] if readout.device else [with_device])
    if not parts and readout.or_none:
        return NO_PORT
    if not parts:
        raise NoAnswer(f"no port of {readout.device or 'any switch'} blocks in VLAN {readout.vlan}")
    return Value(form=Form.PORT, parts=parts)


@_read.register
def _switchport(readout: SwitchportReadout, network: Network) -> Value:
    node, label = network.nodes[readout.device], f"{readout.device} {ports.short(readout.interface)}"
    state = node.live(LiveSwitch).switchports().get(readout.interface)
    if not state:
        raise NoAnswer(f"{label} is not a switch port")
    if state.trunking != (readout.type == "native-vlan"):
        raise NoAnswer(f"{label} is {'a' if state.trunking else 'not a'} trunk")
    own = node.running.interfaces[state.channel or state.name][Switchport]
    return _one(Form.NUMBER, own.native_vlan if state.trunking else own.access_vlan)


def _interface(readout: AddressReadout | Ipv6AddressReadout, network: Network) -> InterfaceState:
    state = network.nodes[readout.device].live(LiveInterfaces).states().get(readout.interface)
    if not state:
        raise NoAnswer(f"{readout.device} has no interface {ports.short(readout.interface)}")
    return state


@_read.register
def _address(readout: AddressReadout, network: Network) -> Value:
    state = _interface(readout, network)
    if readout.type == "mac-address":
        return _one(Form.MAC, dotted(state.mac))
    addresses = [address for address in state.addresses if isinstance(address, IPv4Interface)]
    if not addresses:
        raise NoAnswer(f"{readout.device} {ports.short(readout.interface)} has no IPv4 address")
    fact = subnet_facts(addresses[0])[readout.type]
    if not fact:
        raise NoAnswer(f"{addresses[0].network} has no broadcast address")
    if readout.type in _FORMS:
        return _one(_FORMS[readout.type], fact)
    return _one(Form.ADDRESS, fact, f"{fact}/{addresses[0].network.prefixlen}")


@_read.register
def _ipv6_address(readout: Ipv6AddressReadout, network: Network) -> Value:
    is_local = readout.type == "link-local-address"
    parts = []
    for address in _interface(readout, network).addresses:
        if address.version == 6 and address.ip.is_link_local == is_local:
            names = [address.network] if readout.type == "ipv6-prefix" else [address.ip, address]
            parts.append([str(name) for name in names])
    if not parts:
        raise NoAnswer(f"{readout.device} {ports.short(readout.interface)} has no such IPv6 address")
    return Value(form=Form.ADDRESS, parts=parts)


@_read.register
def _route(readout: RouteReadout, network: Network) -> Value:
    route = longest_match(network.nodes[readout.device].live(LiveRoutes).routes(readout.to.version), readout.to)
    if not route:
        raise NoAnswer(f"{readout.device} has no route to {readout.to}")
    if readout.type in ("route-cost", "route-distance"):
        return _one(Form.NUMBER, route.metric if readout.type == "route-cost" else route.distance)
    if readout.type == "exit-interface":
        exits = dict.fromkeys(hop.interface or "Null0" for hop in route.next_hops)
        return Value(form=Form.PORT, parts=[_port_names(readout.device, port) for port in exits])
    hops = [hop.address for hop in route.next_hops if hop.address]
    if not hops:
        raise NoAnswer(f"{readout.device}'s route to {readout.to} has no next hop")
    if readout.type == "next-hop":
        return Value(form=Form.ADDRESS, parts=[[str(hop)] for hop in dict.fromkeys(hops)])
    routers: dict[str, list[str]] = {}
    for hop in hops:
        # Many routers may share one link-local address, so it does not tell which is meant.
        owner = None if hop.is_link_local else network.owner(hop)
        if not owner:
            raise NoAnswer(f"the next hop {hop} does not name one device")
        routers.setdefault(owner, [owner]).append(str(hop))
    return Value(form=Form.DEVICE, parts=list(routers.values()))


@_read.register
def _router_id(readout: RouterIdReadout, network: Network) -> Value:
    router_id = network.nodes[readout.device].live(LiveOspf).router_id()
    if not router_id:
        raise NoAnswer(f"{readout.device} is not running OSPF")
    return _one(Form.ADDRESS, router_id)


@_read.register
def _election(readout: ElectionReadout, network: Network) -> Value:
    ospf, label = network.nodes[readout.device].live(LiveOspf), f"{readout.device} {ports.short(readout.interface)}"
    own = next((each for each in ospf.interfaces() if each.name == readout.interface), None)
    if not own or not own.dr:
        raise NoAnswer(f"OSPF holds no election on {label}")
    priority = network.nodes[readout.device].running.interfaces[readout.interface][OspfPort].priority
    standing = [(priority, ospf.router_id(), own.address.ip)]
    for neighbour in ospf.neighbours():
        if neighbour.interface == readout.interface:
            standing.append((neighbour.priority, neighbour.router_id, neighbour.address))
    ranking = sorted((each for each in standing if each[0]), reverse=True)
    place, holder = (0, own.dr) if readout.type == "designated-router" else (1, own.bdr)
    if place >= len(ranking):
        raise NoAnswer(f"no router on {label} can take that role")
    _, router_id, address = ranking[place]
    if not readout.afresh and (not holder or holder.address != address):
        raise NoAnswer(f"the role on {label} depends on which router came up first; ask with `afresh: true`")
    return _one(Form.DEVICE, network.owner(address), router_id, address)


@_read.register
def _gateway(readout: GatewayReadout, network: Network) -> Value:
    active = []
    for name, node in network.nodes.items():
        for group in node.live(LiveFhrp).groups() if node.definition.runs_ios else []:
            if group.group.address == readout.address and group.state is State.ACTIVE and group.active:
                active.append([name, str(group.active.address)])
    if len(active) != 1:
        raise NoAnswer(f"{len(active)} routers are active for {readout.address}")
    return Value(form=Form.DEVICE, parts=active)


@_read.register
def _translation(readout: TranslationReadout, network: Network) -> Value:
    try:
        connection = network.nodes[readout.device].live(LiveTraffic).connect(readout.to, readout.port)
    except ConnectionFailed:
        raise NoAnswer(f"{readout.device} cannot connect to {readout.to} on port {readout.port}") from None
    connection.close()
    return _one(Form.ADDRESS, connection.client_address)
