"""Who plays the provider."""

from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.stated_addresses import INTERNET, UPLINKS
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

DESIGNS_OF_ALL_ROUTERS = (Design.RING, Design.STAR, Design.MESH, Design.SEGMENT, Design.BRANCHES)
"""Those that have a place for every router that was counted."""


def choose_providers(layout: Layout, fewest_routers: int) -> None:
    if not layout.request.needs.uplinks:
        return
    providers = [node for node in layout.with_role(Role.PROVIDER) if not node.is_switch]
    if not providers:
        provider = _spare_router(layout, fewest_routers) or _add_provider(layout)
        provider.role = Role.PROVIDER
        providers = [provider]
    layout.providers = [node for node in providers if node.is_router] or [providers[0]]
    for provider in layout.providers:
        if not provider.is_named:
            layout.notes.append(say("provider_router" if provider.is_router else "provider_host", name=provider))


def _spare_router(layout: Layout, fewest_routers: int) -> Node | None:
    """One of those that were drawn or counted. A lesson on several routers keeps all that were counted."""
    request = layout.request
    if len(layout.routers) <= max(fewest_routers, 1):
        return None
    if request.is_complete:
        return _drawn_provider(layout)
    if request.count(Group.ROUTERS) is None or request.has_earlier_devices or request.design in DESIGNS_OF_ALL_ROUTERS:
        return None
    if fewest_routers > 1 and not request.needs.provider_router:
        return None
    last = layout.routers[-1]
    return None if last.is_named or last.role else last


def _add_provider(layout: Layout) -> Node:
    """Where no router may be added, a host plays the provider."""
    request = layout.request
    is_counted = request.count(Group.ROUTERS) is not None
    if (is_counted or request.is_complete) and not request.needs.provider_router:
        return layout.add(DeviceKind.HOST, called="ISP")
    if is_counted or request.has_earlier_devices or any(router.is_named for router in layout.routers):
        return layout.add(DeviceKind.ROUTER, called="ISP")
    return layout.add(DeviceKind.ROUTER)


def _drawn_provider(layout: Layout) -> Node | None:
    """The last router that hangs off one other, has one host, and has no private address."""
    for router in reversed(layout.routers):
        kinds = sorted(node.kind for node in _stated_neighbours(layout, router))
        addresses = [each.typed for each in layout.request.about(router.name, "interface.address")]
        is_outside = all(each in UPLINKS or each in INTERNET or not each.is_private for each in addresses)
        if kinds == [DeviceKind.HOST, DeviceKind.ROUTER] and is_outside:
            return router
    return None


def _stated_neighbours(layout: Layout, node: Node) -> list[Node]:
    names = set()
    for statement in layout.request.all("network.cable"):
        cable = statement.typed
        if node.name in (cable.a, cable.b):
            names.add(cable.b if cable.a == node.name else cable.a)
    return layout.nodes_called(*names)
