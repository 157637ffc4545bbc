"""Finds what an edit names, or says why not and what there is instead."""

from vector_app.editor import vacancies, values
from vector_app.editor.document import Connection, Graph, Node, by_name
from vector_app.editor.templates import TEMPLATES, Template
from vector_app.language.sentences import listed

MOST_LISTED = 12


class EditError(Exception):
    """The edit cannot be made. The message names the device, the value and the fix, and is safe to show."""


def find(graph: Graph, device: str) -> Node:
    if device in graph.nodes:
        return graph.nodes[device]
    found = [node for node in graph.nodes.values() if node.name.lower() == device.strip().lower()]
    if len(found) > 1:
        raise EditError(f"{len(found)} devices are named {found[0].name}. Rename one of them on the canvas.")
    if not found:
        names = _some_of([node.name for node in sorted(graph.nodes.values(), key=by_name) if node.name])
        instead = f"The draft has {names}." if names else "Add it first."
        raise EditError(f"There is no device named {device[:60]}. {instead}")
    return found[0]


def find_template(id: str) -> Template:
    if id not in TEMPLATES:
        raise EditError(f"There is no template {id[:60]!r}. The templates are {_some_of(list(TEMPLATES))}.")
    return TEMPLATES[id]


def find_port(graph: Graph, node: Node, wanted: str | None) -> str:
    """A port with no cable in it: the one that is wanted, or else the first."""
    template, free = find_template(node.template), vacancies.free_ports(graph, node)
    if not free:
        raise EditError(
            f"{node.title} has no free port: it has only {template.port_range}. Disconnect a link, or add a switch."
        )
    port = values.port(wanted) if wanted else free[0]
    if port not in template.ports:
        raise EditError(f"{node.title} has no port {port[:60]}. It has {template.port_range}.")
    if port not in free:
        raise EditError(f"{node.title} {port} already has a cable. {free[0]} is free.")
    return port


def find_connection(graph: Graph, node: Node, *, port: str | None, peer: Node | None) -> Connection:
    links = graph.between(node.id, peer.id) if peer else graph.connections_of(node.id)
    to_peer = f" to {peer.title}" if peer else ""
    if not links:
        raise EditError(f"{node.title} has no link{to_peer}. Connect it first.")
    ports = [values.port(link.seen_from(node.id)[0].port) for link in links]
    if port is None and len(links) > 1:
        raise EditError(f"{node.title} has {len(links)} links{to_peer}. Say which port: {_some_of(ports, 'or')}.")
    if port is not None and values.port(port) not in ports:
        raise EditError(f"{node.title} has no link{to_peer} on {port[:60]}. Use {_some_of(ports, 'or')}.")
    return links[0 if port is None else ports.index(values.port(port))]


def _some_of(names: list[str], last: str = "and") -> str:
    if len(names) > MOST_LISTED:
        names = [*names[: MOST_LISTED - 1], f"{len(names) - MOST_LISTED + 1} more"]
    return listed(names, last)
