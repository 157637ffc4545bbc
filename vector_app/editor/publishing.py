"""Between a draft and a lab: the outline that a draft amounts to, and the draft that a lab would be."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Interface

from vector_app.editor import lint, values
from vector_app.editor.document import Connection, End, Graph, Node, new_id
from vector_app.editor.templates import TEMPLATES, plain
from vector_app.network.formats.diagram.layout import lay_out
from vector_app.network.ios.offline import Rehearsal, addresses_of
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.outline import Outline, OutlineDevice, OutlineEnd, OutlineLink
from vector_app.network.lab.spec import ImpossibleSpec, TopicId
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint

MOST_PROBLEMS_SAID = 5
SPREAD = 1.3
"""The canvas writes a whole address at each end of a link, so it needs longer links than the diagram does."""
_BGP_PROCESS = re.compile(r"^router bgp ([0-9]+)$", re.MULTILINE)


def outline_of(graph: Graph) -> Outline:
    """Raises ImpossibleSpec for a draft that is empty or has problems."""
    if not graph.nodes:
        raise ImpossibleSpec("The draft is empty. Add devices and connect them.")
    if problems := [problem.message for problem in lint.problems(graph)]:
        more = [f"And {len(problems) - MOST_PROBLEMS_SAID} more."] if problems[MOST_PROBLEMS_SAID:] else []
        raise ImpossibleSpec(" ".join(["The draft has problems.", *problems[:MOST_PROBLEMS_SAID], *more]))

    def outline_end(end: End) -> OutlineEnd:
        address = values.address(end.address) if end.address else None
        return OutlineEnd(device=graph.nodes[end.node].name, port=end.port, address=address)

    return Outline(
        devices=[_outline_device(node) for node in graph.nodes.values()],
        links=[OutlineLink(a=outline_end(link.a), b=outline_end(link.b)) for link in graph.connections.values()],
        draft_hash=graph.content_hash(),
    )


def _outline_device(node: Node) -> OutlineDevice:
    """A template's properties have the names of the outline's fields."""
    stated: dict[str, object] = dict(node.values)
    stated["services"] = node.values.get("services", "").replace(",", " ").split()
    known = {name: value for name, value in stated.items() if name in OutlineDevice.model_fields}
    return OutlineDevice.model_validate({"name": node.name, "kind": node.kind, "position": (node.x, node.y), **known})


def suited_topics(outline: Outline) -> Iterator[TopicId]:
    """What a topology seems to be drawn for, the likeliest first. Not all of them need fit it."""
    routers = len(outline.names(DeviceKind.ROUTER))
    if any(device.as_number for device in outline.devices):
        yield from (TopicId.EBGP, TopicId.IBGP)
    if len(outline.vlan_ids(outline.campus)) > 1 or (outline.campus and routers < 2):
        yield from [TopicId.INTER_VLAN] * bool(routers)
        yield from (TopicId.STP, TopicId.TRUNK, TopicId.VLAN)
    yield from [TopicId.OSPF] * (routers > 2)
    yield from (TopicId.STATIC_ROUTING, TopicId.IPV4_ADDRESSING, TopicId.DEVICE_BASICS)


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
