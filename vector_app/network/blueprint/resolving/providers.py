"""Who plays the provider, and its cables."""

from ipaddress import IPv4Network
from itertools import cycle, pairwise

from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

UPLINKS = IPv4Network("203.0.113.0/24")
INTERNET = IPv4Network("198.51.100.0/24")
WHOLE_SHAPES = (Design.RING, Design.STAR, Design.MESH, Design.SEGMENT, Design.BRANCHES)
"""Those that have a place for every router that was counted."""


def choose_providers(layout: Layout, fewest_routers: int) -> None:
    """A lesson on several routers gets all that were counted, and a host then plays the provider."""
    request, needs = layout.request, layout.request.needs
    if not needs.uplinks:
        return
    providers = [node for node in layout.with_role(Role.PROVIDER) if not node.is_switch]
    if not providers:
        is_counted = request.count(Group.ROUTERS) is not None
        spare = _spare_router(layout) if len(layout.routers) > max(fewest_routers, 1) else None
        if spare and (request.is_complete or (is_counted and (fewest_routers < 2 or needs.provider_router))):
            providers = [spare]
        elif (is_counted or request.is_complete) and not needs.provider_router:
            providers = [layout.add(DeviceKind.HOST, called="ISP")]
        else:
            is_named = is_counted or any(router.is_named for router in layout.routers) or request.chosen("device.kind")
            providers = [layout.add(DeviceKind.ROUTER, called="ISP" if is_named else "")]
        providers[0].role = Role.PROVIDER
    layout.providers = [node for node in providers if node.is_router] or providers[:1]
    for provider in layout.providers:
        if not provider.is_named:
            layout.notes.append(say("provider_router" if provider.is_router else "provider_host", name=provider))


def _spare_router(layout: Layout) -> Node | None:
    request, last = layout.request, layout.routers[-1]
    if request.is_complete:
        return _drawn_provider(layout)
    is_free = not (last.is_named or last.role or request.chosen("device.kind"))
    return last if is_free and request.design not in WHOLE_SHAPES else None


def _drawn_provider(layout: Layout) -> Node | None:
    """The last router that hangs off one other, has one host, and has no private address."""
    request = layout.request
    cables = [(each.typed.a, each.typed.b) for each in request.all("network.cable")]
    for router in reversed(layout.routers):
        names = {b if a == router.name else a for a, b in cables if router.name in (a, b)}
        kinds = sorted(node.kind for name in names if (node := layout.node(name)))
        addresses = [each.typed for each in request.all("interface.address") if each.scope.device == router.name]
        is_outside = all(each in UPLINKS or each in INTERNET or not each.is_private for each in addresses)
        if kinds == [DeviceKind.HOST, DeviceKind.ROUTER] and is_outside:
            return router
    return None


def edge_routers(layout: Layout) -> list[Node]:
    """Those that were called so, or else the hub of a star, or else the last."""
    inside = [node for node in (layout.routers or layout.multilayer) if node.role is not Role.PROVIDER]
    if stated := [node for node in layout.with_role(Role.EDGE) if node.routes]:
        return stated
    if not inside:
        return []
    is_star = (layout.request.design or layout.request.needs.design) in (Design.STAR, Design.BRANCHES)
    return layout.with_role(Role.HUB)[:1] or [inside[0] if is_star or not layout.routers else inside[-1]]


def connect_providers(layout: Layout) -> None:
    """A router that is called a provider is cabled to the edge, even in a lab that treats it as any other."""
    request, edges = layout.request, edge_routers(layout)
    outside = layout.providers or [node for node in layout.with_role(Role.PROVIDER) if node.is_router]
    if not (outside and edges):
        return
    inside = [node for node in layout.nodes if node not in outside and not node.is_host]

    def is_uplinked(provider: Node) -> bool:
        reached = next(group for group in layout.groups([provider, *inside]) if provider in group)
        return any(node.routes for node in reached if node is not provider)

    for provider, edge in zip(outside, cycle(edges), strict=False):
        if not is_uplinked(provider):
            layout.connect(provider, edge)
    if not layout.providers or not layout.providers[0].is_router:
        return
    first = layout.providers[0]
    uplinks = [node for each in layout.providers for node in layout.neighbours(each) if node in inside]
    for _ in range(0 if request.is_complete else request.needs.uplinks - len(uplinks)):
        layout.connect(first, edges[-1])
    outer = [node for node in layout.nodes if node in layout.providers or node.is_switch]
    for near, far in pairwise(layout.providers):
        if not any(near in group and far in group for group in layout.groups(outer)):
            layout.connect(near, far)
