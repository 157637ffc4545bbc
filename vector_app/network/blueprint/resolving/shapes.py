"""Joins routers, or the switches of an island, in a shape."""

from itertools import combinations, pairwise

from vector_app.network.blueprint.resolving.islands import Island, find_islands
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.request import SHAPES, say
from vector_app.network.blueprint.resolving.tiers import site_count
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
    inner = [router for router in layout.routers if router.role is not Role.PROVIDER]
    is_needed = router_shape(layout) in (Design.RING, Design.MESH) and len(inner) < 3
    return sorted(layout.routers if is_needed or not inner else inner, key=lambda router: router.role is not Role.HUB)


def router_shape(layout: Layout) -> Design | None:
    """The one that was stated for them."""
    request = layout.request
    design = request.value("network.design", group=Group.ROUTERS) or request.design
    if design in SHAPES and len(layout.routers) < 3 and len(layout.switches) > 2:
        return None
    return design if design in (*SHAPES, Design.BRANCHES) else None


def switch_shape(layout: Layout) -> Design | None:
    request = layout.request
    design = request.value("network.design", group=Group.SWITCHES) or (len(layout.routers) < 3 and request.design)
    return Design(design) if design in SHAPES else None


def drop_cables_out_of_shape(layout: Layout) -> None:
    """Cables that were only chosen give way to a stated shape."""
    shaped = [(shaped_routers(layout), router_shape(layout))]
    if site_count(layout) == 1 and layout.request.needs.switches:
        shaped.append(([switch for switch in layout.switches if switch.is_managed], switch_shape(layout)))
    for nodes, shape in shaped:
        if not shape:
            continue
        wanted = [set(pair) for pair in pairs_in(nodes, shape)]
        among = [wire for wire in layout.wires if wire.nodes <= set(nodes)]
        if all(wire.is_chosen for wire in among) and not all(
            any(wire.nodes == pair for wire in among) for pair in wanted
        ):
            layout.wires[:] = [wire for wire in layout.wires if wire not in among or wire.nodes in wanted]


def _join(layout: Layout, nodes: list[Node], stated: Design | None, usual: Design, joined: list[set[Node]]) -> bool:
    """Cables of their own come first: then only what is still apart is joined. Says whether `usual` was used."""
    if layout.request.is_complete or len(nodes) < 2:
        return False
    wanted = pairs_in(nodes, stated or usual)
    if not joined or (stated and all(any(pair == set(each) for each in wanted) for pair in joined)):
        for a, b in wanted:
            if {a, b} not in joined:
                layout.connect(a, b)
        return not joined and not stated
    return False


def connect_switches(layout: Layout, island: Island, *, is_taught_on: bool) -> None:
    needs, switches = layout.request.needs, island.switches
    has_loop = is_taught_on and needs.switch_loop and not layout.request.is_complete
    joined = [wire.nodes for wire in layout.wires if wire.nodes <= set(switches)]
    _join(
        layout,
        switches,
        switch_shape(layout) if island.managed == switches else None,
        Design.RING if has_loop else Design.LINE,
        joined,
    )
    for earlier, later in pairwise(layout.groups(switches)):
        layout.connect(earlier[-1], later[0])
    if not is_taught_on or layout.request.is_complete:
        return
    managed = island.managed
    pairs = [(a, b) for a, b in combinations(managed, 2) if layout.between(a, b)]
    if (
        has_loop
        and len(pairs) < len(managed)
        and len(managed) > 2
        and not switch_shape(layout)
        and not layout.between(managed[0], managed[-1])
    ):
        layout.connect(managed[0], managed[-1])
        pairs.append((managed[0], managed[-1]))
    _widen(layout, island, pairs)
    if has_loop and len(pairs) < len(managed) and needs.channel_width == 1:
        for a, b in pairs:
            if len(layout.between(a, b)) == 1:
                layout.connect(a, b)


def _widen(layout: Layout, island: Island, pairs: list[Pair]) -> None:
    """In a tiered site only the top pair is bundled. Where bundles were stated, no more are made."""
    width = layout.request.needs.channel_width
    upper = [switch for switch in island.switches if switch not in island.access_switches]
    if len(upper) > 1 and any(set(pair) <= set(upper) for pair in pairs):
        pairs = [pair for pair in pairs if set(pair) <= set(upper)]
    if any(sum(bool(wire.statement) for wire in layout.between(*pair)) > 1 for pair in pairs):
        return
    for a, b in pairs:
        for _ in range(width - len(layout.between(a, b))):
            layout.connect(a, b)


def connect_routers(layout: Layout) -> None:
    request, routers = layout.request, shaped_routers(layout)
    joined = []
    for island in find_islands(layout):
        members = set(island.gateways) & set(routers)
        if len(members) > 1 and not (island.hosts and request.needs.shared_gateway):
            joined.append(members)
    has_hub = bool(layout.with_role(Role.HUB, Role.BRANCH)) or (site_count(layout) > 2 and not request.needs.design)
    usual = Design.STAR if has_hub else request.needs.design if request.needs.design in SHAPES else Design.LINE
    is_shaped = _join(layout, routers, router_shape(layout), usual, joined)
    if is_shaped and len(routers) > 2:
        layout.notes.append(say("shape", shape=usual))


def connect_the_rest(layout: Layout) -> None:
    """Whatever routes, and is still apart, is joined to the rest. Multilayer switches go up to a router."""
    request = layout.request
    inside = [node for node in layout.nodes if not node.is_host and node not in layout.providers]
    outside = [node for node in inside if node.role is Role.PROVIDER]
    while not request.is_complete:
        groups = [
            [node for node in group if node.routes]
            for group in layout.groups([node for node in inside if node not in outside])
        ]
        groups = [group for group in groups if group]
        if len(groups) < 2:
            break
        groups.sort(key=lambda group: not any(node.is_router for node in group))
        first, later = groups[0], groups[1]
        routers = [node for node in first if node.is_router]
        if later[0].is_router:
            hubs = [node for node in routers if node.role is Role.HUB]
            before = [node for node in routers if layout.nodes.index(node) < layout.nodes.index(later[0])]
            layout.connect((hubs or before or routers)[-1], later[0])
        elif routers:
            router = min(routers, key=lambda each: sum(node.is_switch for node in layout.neighbours(each)))
            for switch in [node for node in later if node.role is Role.CORE] or later[:2]:
                layout.connect(switch, router)
        else:
            layout.connect(first[-1], later[0]).routed = True
    _add_second_path(layout)


def _add_second_path(layout: Layout) -> None:
    request = layout.request
    routers = layout.routers if len(layout.routers) > 1 else [*layout.routers, *layout.multilayer]
    if not request.needs.second_path or request.is_complete or len(routers) < 2 or not layout.routers:
        return
    links = [each.gateways for each in find_islands(layout) if len(each.gateways) > 1 and not each.hosts]
    links = [link for link in links if set(link).isdisjoint(layout.providers)]
    if sum(len(link) - 1 for link in links) < len({node for link in links for node in link}) or not links:
        layout.connect(routers[0], routers[-1]).routed = None if routers[0].is_router else True
