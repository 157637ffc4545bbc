"""The cables between routers, and to the providers."""

from itertools import cycle, pairwise

from vector_app.network.blueprint.resolving.cabling.shapes import complete_shape, router_shape, shaped_routers
from vector_app.network.blueprint.resolving.devices.tiers import PAIR
from vector_app.network.blueprint.resolving.domains import Domain, find_domains
from vector_app.network.blueprint.resolving.drafts import End, Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import SHAPES
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.lab.topology import DeviceKind


def connect_routers(layout: Layout) -> None:
    """In the stated shape. With none, routers that have no links yet get the one that suits the lesson."""
    request, routers = layout.request, shaped_routers(layout)
    joined = []
    for domain in find_domains(layout):
        members = set(domain.gateways) & set(routers)
        is_redundant_lan = domain.hosts and request.needs.shared_gateway
        if len(members) > 1 and not is_redundant_lan:
            joined.append(members)
    if shape := router_shape(layout):
        complete_shape(layout, routers, shape, joined)
    elif not joined and not request.is_complete:
        shape = _usual_shape(layout)
        complete_shape(layout, routers, shape, joined)
        if len(routers) > 2:
            layout.notes.append(say("shape", shape=shape))


def _usual_shape(layout: Layout) -> Design:
    design = layout.request.needs.design
    if layout.with_role(Role.HUB, Role.BRANCH) or (layout.site_count > 2 and not design):
        return Design.STAR
    return design if design and design in SHAPES else Design.LINE


def connect_the_rest(layout: Layout) -> None:
    """Whatever routes, and is still apart, is joined to the rest."""
    if layout.request.is_complete:
        return
    groups = _routing_groups(layout)
    while len(groups) > 1:
        _join_groups(layout, groups[0], groups[1])
        groups = _routing_groups(layout)


def _routing_groups(layout: Layout) -> list[list[Node]]:
    """The inside devices that route, in the groups that cables join. Those with a real router come first."""
    inside = [node for node in layout.nodes if not node.is_host and node.role is not Role.PROVIDER]
    groups = []
    for group in layout.groups(inside):
        if routing := [node for node in group if node.routes]:
            groups.append(routing)
    return sorted(groups, key=lambda group: not any(node.is_router for node in group))


def _join_groups(layout: Layout, first: list[Node], later: list[Node]) -> None:
    """A router goes to the hub, or else to the router before it. Multilayer switches go up to a router."""
    routers = [node for node in first if node.is_router]
    if later[0].is_router:
        hubs = [router for router in routers if router.role is Role.HUB]
        before = [router for router in routers if layout.nodes.index(router) < layout.nodes.index(later[0])]
        layout.connect((hubs or before or routers)[-1], later[0])
    elif routers:
        router = min(routers, key=lambda each: sum(node.is_switch for node in layout.neighbours(each)))
        core = [node for node in later if node.role is Role.CORE]
        for switch in core or later[:PAIR]:
            layout.connect(switch, router)
    else:
        layout.connect(first[-1], later[0]).routed = True


def add_second_path(layout: Layout) -> None:
    request, routers = layout.request, layout.routers
    if not request.needs.second_path or request.is_complete or not routers:
        return
    if len(routers) == 1:
        routers += layout.multilayer
    if len(routers) > 1 and not _has_routed_loop(layout):
        layout.connect(routers[0], routers[-1])


def _has_routed_loop(layout: Layout) -> bool:
    """A tree has one hop fewer than it has routers."""
    hops = 0
    routers: set[Node] = set()
    for domain in find_domains(layout):
        if len(domain.gateways) > 1 and not domain.hosts and set(domain.gateways).isdisjoint(layout.providers):
            hops += len(domain.gateways) - 1
            routers.update(domain.gateways)
    return bool(routers) and hops >= len(routers)


def _edge_routers(layout: Layout) -> list[Node]:
    """Those that were called so, or else the hub of a star, or else the last."""
    if stated := [node for node in layout.with_role(Role.EDGE) if node.routes]:
        return stated
    inside = [node for node in (layout.routers or layout.multilayer) if node.role is not Role.PROVIDER]
    if not inside:
        return []
    if hubs := [node for node in layout.with_role(Role.HUB) if node.routes]:
        return [hubs[0]]
    is_star = (layout.request.design or layout.request.needs.design) in (Design.STAR, Design.BRANCHES)
    return [inside[0] if is_star or not layout.routers else inside[-1]]


def connect_providers(layout: Layout) -> None:
    """A router that is called a provider is cabled to the edge, even in a lab that treats it as any other."""
    edges = _edge_routers(layout)
    outside = layout.providers or [node for node in layout.with_role(Role.PROVIDER) if node.is_router]
    if not (outside and edges):
        return
    inside = [node for node in layout.nodes if node not in outside and not node.is_host]
    for provider, edge in zip(outside, cycle(edges), strict=False):
        reached = layout.joined_to(provider, [provider, *inside])
        if not any(node.routes and node is not provider for node in reached):
            layout.connect(provider, edge)
    if layout.provider_routers:
        _add_needed_uplinks(layout, inside, edges[-1])
        _join_providers(layout)


def _add_needed_uplinks(layout: Layout, inside: list[Node], edge: Node) -> None:
    if layout.request.is_complete:
        return
    uplinks = sum(node in inside for provider in layout.providers for node in layout.neighbours(provider))
    for _ in range(layout.request.needs.uplinks - uplinks):
        layout.connect(layout.providers[0], edge)


def _join_providers(layout: Layout) -> None:
    """Each must reach the Internet server, which is behind the first."""
    for near, far in pairwise(layout.providers):
        if far not in layout.joined_to(near, [*layout.providers, *layout.switches]):
            layout.connect(near, far)


def connect_stub_ports(layout: Layout, domains: list[Domain]) -> None:
    """A port that was given an address, and that nothing shares a subnet with, must still be up."""
    stubs = [end for domain in domains for end in domain.routers if not layout.is_wired(end)]
    for stub in stubs:
        _connect_stub(layout, stub)


def _connect_stub(layout: Layout, stub: End) -> None:
    """It becomes the port of a link that has none yet, or else gets a host."""
    open_ends = [near for near, far, _ in layout.connections(stub.node) if not (near.port or far.node.is_switch)]
    has_portless_address = any(not each.port for each in layout.addresses_of(stub.node))
    if stub.port and open_ends and not has_portless_address:
        is_uplink = layout.providers and not any(each.network.is_private for each in layout.addresses_at(stub))
        end = open_ends[-1] if is_uplink else open_ends[0]
        end.port = stub.port
    elif stub.port or not open_ends:
        wire = layout.connect(stub, layout.add(DeviceKind.HOST))
        if stub.node.is_switch:
            wire.routed = True
