"""The name, port and place that a new device or cable gets when nobody chose one."""

import math
from itertools import count

from vector_app.editor import values
from vector_app.editor.document import Graph, Node
from vector_app.editor.templates import Template

SPACING = 180
CLEARANCE = 130


def free_name(graph: Graph, template: Template) -> str:
    taken = {node.name.lower() for node in graph.nodes.values()}
    return next(name for number in count(1) if (name := f"{template.prefix}{number}").lower() not in taken)


def free_ports(graph: Graph, node: Node) -> list[str]:
    taken = {
        values.port(end.port) for link in graph.connections_of(node.id) for end in link.ends if end.node == node.id
    }
    return [port for port in (node.model.ports if node.model else []) if port not in taken]


def free_position(graph: Graph, around: tuple[float, float] | None = None) -> tuple[float, float]:
    """The nearest clear spot, on the side that faces away from the rest of the network."""
    taken = [(node.x, node.y) for node in graph.nodes.values()]
    if not taken:
        return around or (0, 0)
    middle = (sum(x for x, _ in taken) / len(taken), sum(y for _, y in taken) / len(taken))
    x, y = around or middle
    for ring in count():
        turns = [math.tau * index / (8 * ring) for index in range(8 * ring)] or [0]
        spots = [(round(x + ring * SPACING * math.cos(t)), round(y + ring * SPACING * math.sin(t))) for t in turns]
        if clear := [spot for spot in spots if all(math.dist(spot, other) >= CLEARANCE for other in taken)]:
            return max(clear, key=lambda spot: round(math.dist(spot, middle))) if around else clear[0]
    raise AssertionError("the rings never end")
