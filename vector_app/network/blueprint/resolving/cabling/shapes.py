"""Lines, rings, stars and meshes, of routers or of switches."""

from itertools import combinations, pairwise

from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import SHAPES
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group

Pair = tuple[Node, Node]


def pairs_in(nodes: list[Node], shape: Design) -> list[Pair]:
    """The first is the hub of a star."""
    if shape is Design.MESH:
        return list(combinations(nodes, 2))
    if shape in (Design.STAR, Design.BRANCHES):
        return [(nodes[0], spoke) for spoke in nodes[1:]]
    pairs = list(pairwise(nodes))
    if shape is Design.RING and len(nodes) > 2:
        pairs.append((nodes[0], nodes[-1]))
    return pairs


def shaped_routers(layout: Layout) -> list[Node]:
    """With the hub first. One that is called a provider hangs off the edge, unless the shape needs it."""
    routers = layout.inner_routers
    if not routers or (len(routers) < 3 and router_shape(layout) in (Design.RING, Design.MESH)):
        routers = layout.routers
    return sorted(routers, key=lambda router: router.role is not Role.HUB)


def router_shape(layout: Layout) -> Design | None:
    """The one that was stated for them."""
    design = layout.request.router_design
    if design in SHAPES and len(layout.routers) < 3 and len(layout.switches) > 2:
        return None
    return design if design in (*SHAPES, Design.BRANCHES) else None


def switch_shape(layout: Layout) -> Design | None:
    design = layout.request.design_of(Group.SWITCHES)
    if not design and len(layout.routers) < 3:
        design = layout.request.design
    return design if design in SHAPES else None


def drop_cables_out_of_shape(layout: Layout) -> None:
    """Cables that were only chosen give way to a stated shape."""
    if shape := router_shape(layout):
        _drop_cables(layout, shaped_routers(layout), shape)
    shape = switch_shape(layout)
    if shape and layout.site_count == 1 and layout.request.needs.switches:
        _drop_cables(layout, layout.managed, shape)


def _drop_cables(layout: Layout, nodes: list[Node], shape: Design) -> None:
    wanted = [set(pair) for pair in pairs_in(nodes, shape)]
    wires = [wire for wire in layout.wires if wire.nodes <= set(nodes)]
    joined = [wire.nodes for wire in wires]
    if all(pair in joined for pair in wanted) or not all(wire.is_chosen for wire in wires):
        return
    for wire in wires:
        if wire.nodes not in wanted:
            layout.wires.remove(wire)


def complete_shape(layout: Layout, nodes: list[Node], shape: Design, joined: list[set[Node]]) -> None:
    """Adds the cables that the shape lacks, unless those already there make another."""
    pairs = pairs_in(nodes, shape)
    wanted = [set(pair) for pair in pairs]
    if layout.request.is_complete or any(pair not in wanted for pair in joined):
        return
    for a, b in pairs:
        if {a, b} not in joined:
            layout.connect(a, b)
