"""Gives every cable its ports, in order from the first, and in the style of those that were stated."""

from collections.abc import Iterable

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.network import FAST_ETHERNET_PORTS
from vector_app.network.blueprint.resolving.layout import End, Layout, Node, Rank, Wire
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.vlans import port_vlan
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec

USUAL = "GigabitEthernet0/"
MOST_IN_A_SLOT = 96


def name_ports(layout: Layout) -> None:
    pairs = [wire.nodes for wire in layout.wires]

    def order(wire: Wire) -> tuple[Rank, bool, int]:
        """An uplink comes ahead of what is beyond it, and the cables of a channel take ports side by side."""
        is_beyond = all(node.is_host or node in layout.providers for node in wire.nodes)
        return layout.rank(wire), is_beyond, pairs.index(wire.nodes)

    layout.wires.sort(key=order)
    for wire in layout.wires:
        for end, far in ((wire.a, wire.b), (wire.b, wire.a)):
            if not end.port:
                end.port = _next_port(layout, end, far)


def free_access_ports(layout: Layout, switch: Node, vlan: int | None) -> list[str]:
    """The stated ports that could take a host of this VLAN, with those that need one first."""
    request, vlan = layout.request, vlan or DEFAULT_VLAN
    in_vlan = [each.scope for each in request.all("interface.vlan") if each.typed == vlan]
    found = []
    for port in _ports_in([*request.needs.host_ports, *in_vlan], switch):
        stated = port_vlan(request, switch, port)
        if not layout.end_at(switch, port) and (stated is None or stated.typed == vlan):
            found.append(port)
    return found


def _ports_in(scopes: Iterable[Scope], node: Node) -> list[str]:
    """A port with no device is one of every switch."""
    found = []
    for scope in scopes:
        is_here = scope.device == node.name or (scope.device is None and node.is_managed)
        if (
            scope.port
            and is_here
            and ports.is_physical(port := ports.parent(scope.port))
            and ports.family(port) != "eth"
        ):
            found.append(port)
    return list(dict.fromkeys(found))


def _next_port(layout: Layout, end: End, far: End) -> str:
    node, request = end.node, layout.request
    if node.is_host:
        return "eth0"
    scopes = [statement.scope for statement in request.statements]
    named = _ports_in([*scopes, *request.needs.host_ports, *request.needs.trunk_ports], node)
    cabled = [near.port for near, _, _ in layout.ends_of(node) if near.port]
    preferred = _ports_in((scope for scope in scopes if scope.peer == far.node.name), node)
    if node.is_switch and far.node.is_host:
        preferred += free_access_ports(layout, node, far.node.vlan)
    elif node.is_switch:
        preferred += _ports_in(request.needs.trunk_ports, node)
    outward = [each.port for each in request.needs.uplink_ports if each.port and each.device in (node.name, None)]
    if node in layout.providers or not set(layout.neighbours(node)).intersection(layout.providers):
        outward = []
    if far.node in layout.providers:
        preferred += outward
    sticks = [
        ports.parent(each.port) for each in request.needs.stick_ports if each.port and each.device in (node.name, None)
    ]
    if not (node.is_router and any(each.is_managed for each in layout.neighbours(node))):
        sticks = []
    if far.node.is_managed:
        preferred += sticks
    addressed = [*outward, *sticks, *(each.physical_port for each in layout.addresses if each.node is node)]
    kept_free = named if node.is_switch else addressed
    for port in (*preferred, *(each for each in _in_order(node, far.node, [*named, *cabled]) if each not in kept_free)):
        if port not in cabled:
            return port
    raise ImpossibleSpec(say("too_many_ports", name=node))


def _in_order(node: Node, far: Node, known: list[str]) -> list[str]:
    if node.is_switch and any(port.startswith("FastEthernet0/") for port in known):
        access = [f"FastEthernet0/{number}" for number in range(1, FAST_ETHERNET_PORTS + 1)]
        return [*(access if far.is_host else reversed(access)), f"{USUAL}1", f"{USUAL}2"]
    slot = known[0].rstrip("0123456789") if known else USUAL
    first = int(node.is_managed and slot != USUAL)
    return [f"{slot}{number}" for number in range(first, MOST_IN_A_SLOT)]
