"""The cables that were stated, those that were chosen before, and those that a statement about a link implies."""

from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.drafts import Connection, End, Node, Wire
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.stated_addresses import PREFIX_KEYS, is_link_sized
from vector_app.network.blueprint.sections import Cabling
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind


def add_stated_cables(layout: Layout) -> None:
    """Those with ports come first, as a cable may be spoken of twice, with more or less detail."""
    for statement in sorted(layout.request.all("network.cable"), key=lambda each: not _has_ports(each.typed)):
        cable = statement.typed
        used: list[Wire] = []
        for _ in range(1 if _has_ports(cable) else cable.count):
            used.append(_add_stated_cable(layout, statement, used))


def _has_ports(cable: Cabling) -> bool:
    return bool(cable.a_port or cable.b_port)


def _add_stated_cable(layout: Layout, statement: Statement, used: list[Wire]) -> Wire:
    cable = statement.typed
    a, b = _end(layout, cable.a, cable.a_port), _end(layout, cable.b, cable.b_port)
    assert a and b, "every device that a cable names has been added"
    if a.node is b.node:
        raise conflict("own_cable", statement, name=a.node)
    if same := _same_cable(layout, a, b, used):
        near, far, wire = same
    else:
        wire = layout.connect(a.node, b.node)
        wire.statement, near, far = statement, wire.a, wire.b
    _take_stated_port(layout, near, a, statement)
    _take_stated_port(layout, far, b, statement)
    if cable.routed is not None:
        wire.routed = cable.routed
    return wire


def _take_stated_port(layout: Layout, end: End, stated: End, statement: Statement) -> None:
    if stated.port and not ports.is_physical(stated.port):
        raise conflict("not_a_port", statement, port=stated)
    for other, _, wire in layout.connections(end.node):
        if other is end:
            continue
        if end.node.is_host:
            raise conflict("host_cables", wire.statement, statement, name=end.node)
        if stated.port and other.port == stated.port:
            raise conflict("port_twice", wire.statement, statement, port=stated)
    end.port = end.port or stated.port


def _end(layout: Layout, name: str, port: str | None) -> End | None:
    """A port that such a device cannot have, as a router has no eth0, is left open."""
    node = layout.node(name)
    if not node:
        return None
    takes_any_port = node.kind is DeviceKind.UNMANAGED_SWITCH
    if port and (takes_any_port or node.is_host == (ports.family(port) == "eth")):
        return End(node, ports.parent(port))
    return End(node)


def _unused_between(layout: Layout, a: End, b: End, used: list[Wire]) -> list[Connection]:
    return [each for each in layout.connections(a.node) if each.far.node is b.node and each.wire not in used]


def _same_cable(layout: Layout, a: End, b: End, used: list[Wire]) -> Connection | None:
    """A cable between the two whose ports do not say that it is another."""
    for connection in _unused_between(layout, a, b, used):
        if _ports_agree(connection.near, a) and _ports_agree(connection.far, b):
            return connection
    return None


def _ports_agree(one: End, other: End) -> bool:
    return not (one.port and other.port) or one.port == other.port


def add_earlier_cables(layout: Layout) -> None:
    """They keep their order and their ports, as far as the stated cables allow."""
    kept: list[Wire] = []
    for statement in layout.request.chosen("network.cable"):
        cable = statement.typed
        a, b = _end(layout, cable.a, cable.a_port), _end(layout, cable.b, cable.b_port)
        if not (a and b):
            continue
        connection = _earlier_cable(layout, a, b, kept)
        if not connection:
            continue
        near, far, wire = connection
        for end, earlier in ((near, a), (far, b)):
            if not end.port and not layout.is_port_taken(end.node, earlier.port):
                end.port = earlier.port
        wire.a, wire.b = near, far
        if wire.routed is None and a.node.routes and b.node.routes:
            wire.routed = cable.routed
        kept.append(wire)
    layout.wires = [*kept, *(wire for wire in layout.wires if wire not in kept)]


def _earlier_cable(layout: Layout, a: End, b: End, used: list[Wire]) -> Connection | None:
    """The stated cable that takes its place, or else a new one, if there is room for it."""
    if stated := _unused_between(layout, a, b, used):
        return _same_cable(layout, a, b, used) or stated[0]
    if layout.request.is_complete or _has_cabled_host(layout, a.node, b.node):
        return None
    wire = layout.connect(a.node, b.node)
    wire.is_chosen = True
    return Connection(wire.a, wire.b, wire)


def _has_cabled_host(layout: Layout, *nodes: Node) -> bool:
    return any(node.is_host and layout.connections(node) for node in nodes)


def connect_peers(layout: Layout, *, hosts: bool) -> None:
    """What is said of the link between two devices needs one. Links to hosts are run early, and the others late."""
    if layout.request.is_complete:
        return
    for statement in layout.request.statements:
        near, far = layout.node(statement.scope.device), layout.node(statement.scope.peer)
        if near and far and (near.is_host or far.is_host) == hosts and _lacks_link(layout, near, far, statement):
            layout.connect(near, far)


def _lacks_link(layout: Layout, near: Node, far: Node, statement: Statement) -> bool:
    if near is far or layout.between(near, far) or _has_cabled_host(layout, near, far):
        return False
    if near.is_router and far.is_router:
        share_a_switch = any(node.is_switch and node in layout.neighbours(far) for node in layout.neighbours(near))
        return not share_a_switch or (statement.key == "subnet.prefix" and is_link_sized(statement.typed))
    return near.is_host or far.is_host or (near.is_switch and far.is_switch)


def connect_routed_uplinks(layout: Layout) -> None:
    """A subnet or an address that was stated between a multilayer switch and a router needs a cable of its own."""
    if layout.request.is_complete:
        return
    for statement in layout.request.all(*PREFIX_KEYS, "interface.address", "interface.ipv6_address"):
        ends = layout.nodes_called(statement.scope.device, statement.scope.peer)
        switches = [node for node in ends if node.is_multilayer]
        routers = [node for node in ends if node.is_router]
        if switches and routers and not layout.between(switches[0], routers[0]):
            layout.connect(switches[0], routers[0])
