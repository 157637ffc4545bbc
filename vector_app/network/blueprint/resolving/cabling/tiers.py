"""The cables between core, distribution and access switches."""

from itertools import pairwise
from math import ceil

from vector_app.network.blueprint.resolving.devices.tiers import PAIR
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import SHAPES
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group


def connect_tiers(layout: Layout) -> None:
    """Each switch with no way up is cabled to every switch of the block above it."""
    request = layout.request
    shape = request.design_of(Group.SWITCHES) or (None if layout.routers else request.design)
    core, distribution = layout.tier(Role.CORE), layout.tier(Role.DISTRIBUTION)
    above_access = distribution or core or layout.multilayer
    if request.is_complete or shape in SHAPES or not above_access:
        return
    block_count = layout.site_count
    if block_count == 1 and distribution and core:
        block_count = ceil(len(distribution) / PAIR)
    blocks = _divided(above_access, block_count)
    if distribution:
        _connect_block(layout, core)
    for block in blocks:
        _connect_block(layout, block)
    for switch in distribution:
        if set(core).isdisjoint(layout.neighbours(switch)):
            _connect_upwards(layout, switch, core)
    _connect_access(layout, blocks, upper=list(dict.fromkeys([*above_access, *core])))


def _connect_block(layout: Layout, block: list[Node]) -> None:
    for near, far in pairwise(block):
        if len(layout.groups(block)) > 1 and not layout.between(near, far):
            layout.connect(near, far)


def _connect_upwards(layout: Layout, switch: Node, block: list[Node]) -> None:
    for above in block:
        layout.connect(above, switch)


def _connect_access(layout: Layout, blocks: list[list[Node]], upper: list[Node]) -> None:
    access = [switch for switch in layout.managed if switch not in upper]
    for block, switches in zip(blocks, _divided(access, len(blocks)), strict=False):
        for switch in switches:
            has_way_up = not set(upper).isdisjoint(layout.joined_to(switch, [*upper, *access]))
            if not has_way_up and not any(node.is_router for node in layout.neighbours(switch)):
                _connect_upwards(layout, switch, block)


def _divided(nodes: list[Node], parts: int) -> list[list[Node]]:
    """In order, and as evenly as can be. No part is empty."""
    bounds = [ceil(index * len(nodes) / parts) for index in range(parts + 1)]
    return [nodes[start:stop] for start, stop in pairwise(bounds) if stop > start]
