"""Runs every cable: those stated, those chosen before, and then those that the addresses and the design call for."""

from itertools import cycle

from vector_app.language.sentences import listed
from vector_app.network.blueprint.resolving import shapes
from vector_app.network.blueprint.resolving.inference import infer_islands
from vector_app.network.blueprint.resolving.islands import Island
from vector_app.network.blueprint.resolving.lans import Lans
from vector_app.network.blueprint.resolving.layout import End, Layout, Node, Wire
from vector_app.network.blueprint.resolving.port_names import free_access_ports, name_ports
from vector_app.network.blueprint.resolving.providers import connect_providers
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.tiers import connect_tiers
from vector_app.network.blueprint.resolving.vlans import plan_vlans, read_host_vlans
from vector_app.network.blueprint.sections import Cabling
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind


def run_cables(layout: Layout) -> None:
    request = layout.request
    for statement in sorted(
        request.all("network.cable"), key=lambda each: not (each.typed.a_port or each.typed.b_port)
    ):
        _add_stated(layout, statement)
    _add_chosen(layout)
    shapes.drop_cables_out_of_shape(layout)
    connect_tiers(layout)
    _connect_peers(layout, hosts=True)
    vlans = plan_vlans(layout)
    read_host_vlans(layout, vlans)
    islands = infer_islands(layout)
    lans = Lans(layout, islands, vlans)
    lans.arrange()
    lans.sites.settle_vlans()
    taught_on = max(islands, key=lambda island: len(island.managed), default=None)
    for island in islands:
        _cable_island(layout, island, is_taught_on=island is taught_on or island.has_vlans)
    shapes.connect_routers(layout)
    _connect_peers(layout, hosts=False)
    shapes.connect_the_rest(layout)
    connect_providers(layout)
    _finish_stubs(layout, islands)
    _check(layout)
    name_ports(layout)


def _ends(layout: Layout, cable: Cabling) -> tuple[End, End] | None:
    a, b = layout.node(cable.a), layout.node(cable.b)
    if not (a and b):
        return None
    ends = End(a, cable.a_port), End(b, cable.b_port)
    for end in ends:
        is_unmanaged = end.node.kind is DeviceKind.UNMANAGED_SWITCH
        if end.port and not is_unmanaged and end.node.is_host != (ports.family(end.port) == "eth"):
            end.port = None
        end.port = end.port and ports.parent(end.port)
    return ends


def _fitting(layout: Layout, a: End, b: End, used: list[Wire]) -> tuple[Wire, End, End] | None:
    """A cable between the two whose ports do not say that it is another."""
    for near, far, wire in layout.ends_of(a.node):
        is_same = all(None in (own.port, new.port) or own.port == new.port for own, new in ((near, a), (far, b)))
        if far.node is b.node and is_same and wire not in used:
            return wire, near, far
    return None


def _add_stated(layout: Layout, statement: Statement) -> None:
    """A cable may be spoken of twice, with more or less detail."""
    cable, used = statement.typed, list[Wire]()
    for _ in range(1 if cable.a_port or cable.b_port else cable.count):
        ends = _ends(layout, cable)
        assert ends, "every device that a cable names has been added"
        a, b = ends
        if a.node is b.node:
            raise Conflict(say("own_cable", name=a.node), statement)
        if found := _fitting(layout, a, b, used):
            wire, near, far = found
        else:
            wire = layout.connect(a.node, b.node)
            wire.statement, near, far = statement, wire.a, wire.b
        for own, new in ((near, a), (far, b)):
            if new.port and not ports.is_physical(new.port):
                raise Conflict(say("not_a_port", port=new), statement)
            for other, _, taken in layout.ends_of(own.node):
                if other is not own and (own.node.is_host or (new.port and other.port == new.port)):
                    reason = say("host_cables", name=own.node) if own.node.is_host else say("port_twice", port=new)
                    raise Conflict(reason, *filter(None, [taken.statement]), statement)
            own.port = own.port or new.port
        if cable.routed is not None:
            wire.routed = cable.routed
        used.append(wire)


def _add_chosen(layout: Layout) -> None:
    used: list[Wire] = []
    chosen = [
        (each.typed, ends) for each in layout.request.chosen("network.cable") if (ends := _ends(layout, each.typed))
    ]
    for cable, (a, b) in chosen:
        others = [each for each in layout.ends_of(a.node) if each[1].node is b.node and each[2] not in used]
        if found := _fitting(layout, a, b, used):
            wire, near, far = found
        elif others:
            near, far, wire = others[0]
        elif any(end.node.is_host and layout.ends_of(end.node) for end in (a, b)) or layout.request.is_complete:
            continue
        else:
            wire = layout.connect(a.node, b.node)
            wire.is_chosen, near, far = True, wire.a, wire.b
        for own, old in ((near, a), (far, b)):
            if not own.port and not layout.end_at(own.node, old.port):
                own.port = old.port
        wire.a, wire.b = near, far
        if wire.routed is None and a.node.routes and b.node.routes:
            wire.routed = cable.routed
        used.append(wire)
    layout.wires[:] = [*used, *(wire for wire in layout.wires if wire not in used)]


def _connect_peers(layout: Layout, *, hosts: bool) -> None:
    """What is said of the link between two devices needs one."""
    for statement in [] if layout.request.is_complete else layout.request.statements:
        near, far = layout.node(statement.scope.device), layout.node(statement.scope.peer)
        if not (near and far) or near is far or layout.between(near, far) or (near.is_host or far.is_host) != hosts:
            continue
        is_cabled = any(node.is_host and layout.ends_of(node) for node in (near, far))
        share_a_switch = any(node.is_switch and node in layout.neighbours(far) for node in layout.neighbours(near))
        if (
            not is_cabled
            and not (share_a_switch and near.is_router and far.is_router)
            and near.is_switch == (far.is_switch or (far.is_host and near.is_switch))
        ):
            layout.connect(near, far)


def _cable_island(layout: Layout, island: Island, *, is_taught_on: bool) -> None:
    routers = [end for end in island.routers if not layout.is_wired(end)]
    hosts = [host for host in island.hosts if not layout.ends_of(host)]
    if not island.switches:
        if len(routers) + len(hosts) == 2:
            layout.connect(*routers, *hosts).routed = True if any(end.node.is_switch for end in routers) else None
        return
    upper = [switch for switch in island.switches if switch not in island.access_switches] or island.switches
    for end, switch in zip(routers, cycle(upper), strict=False):
        wire = layout.connect(switch, end) if switch.is_managed else layout.connect(end, switch)
        wire.routed = False if switch.is_multilayer else True if end.node.is_switch else None
    shapes.connect_switches(layout, island, is_taught_on=is_taught_on)
    _cable_hosts(layout, island, hosts)


def _cable_hosts(layout: Layout, island: Island, hosts: list[Node]) -> None:
    """Ports that were stated are filled first. Otherwise a VLAN's hosts go round the switches."""
    switches = island.access_switches
    if not (layout.request.needs.switches or island.has_vlans or len(hosts) >= len(switches)):
        switches = switches[::-1]

    def load(switch: Node, host: Node) -> tuple[int, int]:
        on_it = [node for node in layout.neighbours(switch) if node.is_host]
        return sum(node.vlan == host.vlan for node in on_it), len(on_it)

    places = {}
    for host in sorted(hosts, key=lambda each: each.vlan or 0):
        stated = [
            End(switch, port) for switch in island.managed for port in free_access_ports(layout, switch, host.vlan)[:1]
        ]
        end = min(stated or [End(switch) for switch in switches], key=lambda each: load(each.node, host))
        places[host] = layout.connect(end, host)
    layout.wires[:] = [
        *(wire for wire in layout.wires if wire not in places.values()),
        *(places[host] for host in hosts),
    ]


def _finish_stubs(layout: Layout, islands: list[Island]) -> None:
    """A port that was given an address, and that nothing shares a subnet with, must still be up."""
    for end in [end for island in islands for end in island.routers if not layout.is_wired(end)]:
        open_ends = [near for near, far, _ in layout.ends_of(end.node) if near.port is None and not far.node.is_switch]
        unaddressed = [
            near for near in open_ends if not any(each.node is near.node and not each.port for each in layout.addresses)
        ]
        if end.port and unaddressed:
            unaddressed[
                -1 if layout.providers and not any(each.network.is_private for each in layout.addresses_at(end)) else 0
            ].port = end.port
        elif end.port or not open_ends:
            layout.connect(end, layout.add(DeviceKind.HOST)).routed = True if end.node.is_switch else None


def _check(layout: Layout) -> None:
    unmanaged = [switch for switch in layout.switches if not switch.is_managed]
    for index, wire in enumerate(layout.wires):
        if wire.nodes <= set(unmanaged) and any(
            wire.nodes <= set(each) for each in layout.groups(unmanaged, layout.wires[:index])
        ):
            raise Conflict(say("unmanaged_loop", a=wire.a.node, b=wire.b.node), *filter(None, [wire.statement]))
    if not layout.nodes:
        raise ImpossibleSpec(say("no_devices"))
    first, *apart = layout.groups(layout.nodes)
    if apart:
        raise ImpossibleSpec(say("not_joined", first=first[0], names=listed(apart[0])))
    if layout.request.is_complete and (added := [node for node in layout.nodes if not node.is_named]):
        layout.notes.append(say("added_devices", names=listed(added)))
