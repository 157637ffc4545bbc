"""Between a draft and a lab: the Blueprint that a draft amounts to, and the draft that a lab would be."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Interface

from vector_app.editor import lint, values
from vector_app.editor.document import Connection, End, Graph, Node, new_id
from vector_app.editor.templates import TEMPLATES, plain
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import BadStatement, Statement, state
from vector_app.network.formats.diagram.layout import lay_out
from vector_app.network.ios.offline import Rehearsal, addresses_of
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint

MOST_PROBLEMS_SAID = 5
SPREAD = 1.3
"""The canvas writes a whole address at each end of a link, so it needs longer links than the diagram does."""
_BGP_PROCESS = re.compile(r"^router bgp ([0-9]+)$", re.MULTILINE)


def blueprint_of(graph: Graph) -> Blueprint:
    """Raises ImpossibleSpec for a draft that is empty or has problems."""
    if not graph.nodes:
        raise ImpossibleSpec("The draft is empty. Add devices and connect them.")
    if problems := [problem.message for problem in lint.problems(graph)]:
        more = [f"And {len(problems) - MOST_PROBLEMS_SAID} more."] if problems[MOST_PROBLEMS_SAID:] else []
        raise ImpossibleSpec(" ".join(["The draft has problems.", *problems[:MOST_PROBLEMS_SAID], *more]))

    statements = [state("network.complete", True)]
    remarks = []
    try:
        for node in graph.nodes.values():
            statements += _of_node(node)
            if "vlan" in node.values and (reason := _why_no_vlan(node, graph)):
                quote = f"{node.name}: VLAN {node.values['vlan']}"
                remarks.append(Requirement(quote=quote, state=State.NOT_KEPT, detail=reason))
            elif "vlan" in node.values:
                statements += _of_vlan(node)
        for link in graph.connections.values():
            statements += _of_connection(link, graph)
    except BadStatement as error:
        raise ImpossibleSpec(str(error)) from None
    return Blueprint(stated=statements, remarks=remarks)


def _of_node(node: Node) -> Iterator[Statement]:
    stated, name = node.values, node.name
    yield state("device.kind", node.kind, device=name)
    yield state("device.position", (node.x, node.y), device=name)
    if services := stated.get("services", "").replace(",", " ").split():
        yield state("device.services", services, device=name)
    if "as_number" in stated:
        yield state("bgp.as_number", stated["as_number"], device=name)


def _of_vlan(node: Node) -> Iterator[Statement]:
    vlan = node.values["vlan"]
    yield state("vlan.exists", True, vlan=vlan)
    if node.kind is DeviceKind.HOST:
        yield state("interface.vlan", vlan, device=node.name)
    if "vlan_name" in node.values:
        yield state("vlan.name", node.values["vlan_name"], vlan=vlan)


def _why_no_vlan(node: Node, graph: Graph) -> str:
    kinds = {each.kind for each in _beyond(node, graph)}
    if node.kind is DeviceKind.HOST:
        return "" if DeviceKind.SWITCH in kinds else f"A VLAN needs a managed switch, and {node.name} is not on one."
    return "" if DeviceKind.HOST in kinds else f"It is the VLAN of the hosts on {node.name}, and there are none."


def _beyond(node: Node, graph: Graph) -> list[Node]:
    """What it is cabled to, directly or through unmanaged switches."""
    reached = [node]
    for near in reached:
        if near is node or near.kind is DeviceKind.UNMANAGED_SWITCH:
            far = (graph.nodes[link.seen_from(near.id)[1].node] for link in graph.connections_of(near.id))
            reached += [each for each in far if each not in reached]
    return reached[1:]


def _of_connection(link: Connection, graph: Graph) -> Iterator[Statement]:
    """An access switch's VLAN is that of the hosts on it which have none of their own."""
    a, b = (graph.nodes[end.node] for end in link.ends)
    yield state("network.cable", {"a": a.name, "a_port": link.a.port, "b": b.name, "b_port": link.b.port})
    for end, node, far in ((link.a, a, b), (link.b, b, a)):
        if end.address:
            yield state("interface.address", values.address(end.address), device=node.name, port=end.port)
        behind = _beyond(far, graph) if far.kind is DeviceKind.UNMANAGED_SWITCH else [far]
        hosts = [each for each in behind if each.kind is DeviceKind.HOST]
        has_hosts = bool(hosts) and all("vlan" not in host.values for host in hosts)
        if node.kind is DeviceKind.SWITCH and "vlan" in node.values and has_hosts:
            yield state("interface.vlan", node.values["vlan"], device=node.name, port=end.port)


def suited_topics(graph: Graph) -> Iterator[str]:
    """What a topology seems to be drawn for, the likeliest first. Not all of them need fit it."""
    nodes = graph.nodes.values()
    routers = sum(node.kind is DeviceKind.ROUTER for node in nodes)
    has_switch = any(node.kind is DeviceKind.SWITCH for node in nodes)
    if any("as_number" in node.values for node in nodes):
        yield from ("ebgp", "ibgp")
    has_vlans = len({node.values["vlan"] for node in nodes if "vlan" in node.values}) > 1
    if has_vlans or (has_switch and routers < 2 and _can_trunk(graph)):
        if routers:
            yield "inter-vlan"
        yield from ("stp", "trunk", "vlan")
    if routers > 2:
        yield "ospf"
    yield from ("static-routing", "ipv4-addressing", "device-basics")


def _can_trunk(graph: Graph) -> bool:
    """Not if an unmanaged switch lies between a managed one and a router."""
    for node in graph.nodes.values():
        if node.kind is DeviceKind.UNMANAGED_SWITCH:
            kinds = {each.kind for each in _beyond(node, graph)}
            if {DeviceKind.ROUTER, DeviceKind.SWITCH} <= kinds:
                return False
    return True


def graph_of(lab: Lab) -> Graph:
    """Its devices laid out as in the diagram, with the IPv4 addresses, AS numbers and VLANs of the solved lab."""
    solved = Rehearsal(lab.topology, lab.configs, lab.solution)
    rows, configs, places = addresses_of(lab.topology, solved.devices), solved.configs(), lay_out(lab.topology)
    if not any(device.position for device in lab.topology.devices):
        places = {name: place * SPREAD for name, place in places.items()}
    addresses = {
        (row.device, row.interface): row.address for row in rows[::-1] if isinstance(row.address, IPv4Interface)
    }
    vlans = {row.device: row.vlan for row in rows if row.vlan}
    nodes = {}
    for device in lab.topology.devices:
        template, properties = _template(device, "\n".join(configs.get(device.name, [])), vlans.get(device.name))
        x, y = device.position or (round(places[device.name].real), round(places[device.name].imag))
        nodes[device.name] = Node(new_id(), device.name, template, x, y, properties)

    def end_at(end: Endpoint) -> End:
        takes_one = lab.topology.device(end.device).kind in lint.ROUTED
        address = addresses.get((end.device, end.port)) if takes_one else None
        return End(nodes[end.device].id, ports.short(end.port), str(address or ""))

    links = [Connection(new_id(), end_at(link.a), end_at(link.b)) for link in lab.topology.links]
    return Graph(lab.title, {node.id: node for node in nodes.values()}, {link.id: link for link in links})


def _template(device: Device, config: str, vlan: int | None) -> tuple[str, dict[str, str]]:
    """The first template of the device's kind that declares all that is known of it."""
    bgp = _BGP_PROCESS.search(config) if device.kind is DeviceKind.ROUTER else None
    known = {
        "as_number": bgp[1] if bgp else "",
        "services": ", ".join(map(str, device.services)),
        "vlan": str(vlan) if vlan and device.kind is DeviceKind.HOST else "",
    }
    properties = {name: value for name, value in known.items() if value}
    able = (each for each in TEMPLATES.values() if each.kind is device.kind and all(map(each.declared, properties)))
    return next(able, plain(device.kind)).id, properties
