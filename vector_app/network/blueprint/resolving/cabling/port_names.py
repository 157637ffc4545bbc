"""Gives every cable its ports, in order from the first, and in the style of those that were stated."""

from collections.abc import Iterable
from string import digits

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.network import FAST_ETHERNET_PORTS
from vector_app.network.blueprint.resolving.drafts import Node, Wire, WireKind
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.vlans.membership import port_vlan
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec

USUAL_SLOT = "GigabitEthernet0/"
MOST_IN_A_SLOT = 96


def name_ports(layout: Layout) -> None:
    pairs = [wire.nodes for wire in layout.wires]

    def order(wire: Wire) -> tuple[WireKind, bool, int]:
        """An uplink comes ahead of what is beyond it, and the cables of a channel take ports side by side."""
        is_beyond = all(node.is_host or node in layout.providers for node in wire.nodes)
        return layout.kind_of(wire), is_beyond, pairs.index(wire.nodes)

    layout.wires = sorted(layout.wires, key=order)
    for wire in layout.wires:
        wire.a.port = wire.a.port or _next_port(layout, wire.a.node, wire.b.node)
        wire.b.port = wire.b.port or _next_port(layout, wire.b.node, wire.a.node)


def free_access_ports(layout: Layout, switch: Node, vlan: int | None) -> list[str]:
    """The stated ports that could take a host of this VLAN, with those that need one first."""
    request, vlan = layout.request, vlan or DEFAULT_VLAN
    in_vlan = [each.scope for each in request.all("interface.vlan") if each.typed == vlan]
    found = []
    for port in _ports_in([*request.needs.host_ports, *in_vlan], switch):
        stated = port_vlan(request, switch, port)
        if not layout.is_port_taken(switch, port) and (stated is None or stated.typed == vlan):
            found.append(port)
    return found


def _ports_in(scopes: Iterable[Scope], node: Node) -> list[str]:
    """A port with no device is one of every switch."""
    found = []
    for scope in scopes:
        is_here = scope.device == node.name or (scope.device is None and node.is_managed)
        port = ports.parent(scope.port or "")
        if is_here and port and ports.is_physical(port) and ports.family(port) != "eth" and port not in found:
            found.append(port)
    return found


def _next_port(layout: Layout, node: Node, far: Node) -> str:
    if node.is_host:
        return "eth0"
    request = layout.request
    scopes = [statement.scope for statement in request.statements]
    named = _ports_in([*scopes, *request.needs.host_ports, *request.needs.trunk_ports], node)
    cabled = [each.near.port for each in layout.connections(node) if each.near.port]
    reserved = named if node.is_switch else _reserved_router_ports(layout, node)
    unreserved = [port for port in _ports_in_order(node, far, [*named, *cabled]) if port not in reserved]
    for port in (*_ports_meant_for(layout, node, far), *unreserved):
        if port not in cabled:
            return port
    raise ImpossibleSpec(say("too_many_ports", name=node))


def _ports_meant_for(layout: Layout, node: Node, far: Node) -> list[str]:
    """Those that were stated for a cable to this device, or to such a device."""
    request = layout.request
    found = _ports_in((each.scope for each in request.statements if each.scope.peer == far.name), node)
    if node.is_switch and far.is_host:
        found += free_access_ports(layout, node, far.vlan)
    elif node.is_switch:
        found += _ports_in(request.needs.trunk_ports, node)
    if far in layout.providers:
        found += _uplink_ports(layout, node)
    if far.is_managed:
        found += _stick_ports(layout, node)
    if node.is_router and not far.is_router and far not in layout.providers:
        found += _own_ports(request.needs.lan_ports, node)
    elif node.is_router and far not in layout.providers:
        found += _link_ports(layout, node)
    return found


def _link_ports(layout: Layout, router: Node) -> list[str]:
    """Links take the first ports anyway, and those keep their order."""
    count = sum(each.is_router for each in layout.neighbours(router))
    first = [f"{USUAL_SLOT}{number}" for number in range(count)]
    return [port for port in _own_ports(layout.request.needs.link_ports, router) if port not in first]


def _reserved_router_ports(layout: Layout, router: Node) -> list[str]:
    addressed = [each.physical_port for each in layout.addresses_of(router) if each.physical_port]
    for_lans = _own_ports(layout.request.needs.lan_ports, router)
    return [*_uplink_ports(layout, router), *_stick_ports(layout, router), *for_lans, *addressed]


def _uplink_ports(layout: Layout, node: Node) -> list[str]:
    if node in layout.providers or set(layout.providers).isdisjoint(layout.neighbours(node)):
        return []
    return _own_ports(layout.request.needs.uplink_ports, node)


def _stick_ports(layout: Layout, node: Node) -> list[str]:
    if not (node.is_router and any(each.is_managed for each in layout.neighbours(node))):
        return []
    return [ports.parent(port) for port in _own_ports(layout.request.needs.stick_ports, node)]


def _own_ports(scopes: Iterable[Scope], node: Node) -> list[str]:
    return [scope.port for scope in scopes if scope.port and scope.device in (node.name, None)]


def _ports_in_order(node: Node, far: Node, known: list[str]) -> list[str]:
    """On a FastEthernet switch, hosts take the first ports and everything else the last."""
    if node.is_switch and any(port.startswith("FastEthernet0/") for port in known):
        access = [f"FastEthernet0/{number}" for number in range(1, FAST_ETHERNET_PORTS + 1)]
        if not far.is_host:
            access.reverse()
        return [*access, f"{USUAL_SLOT}1", f"{USUAL_SLOT}2"]
    slot = known[0].rstrip(digits) if known else USUAL_SLOT
    first = 1 if node.is_managed and slot != USUAL_SLOT else 0
    return [f"{slot}{number}" for number in range(first, MOST_IN_A_SLOT)]
