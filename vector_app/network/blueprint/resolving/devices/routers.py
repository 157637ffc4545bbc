"""How many routers there are, and which are the hub, the branches and the edge."""

from vector_app.network.blueprint.resolving.devices.counts import require_at_least, require_at_most, trim_to_count
from vector_app.network.blueprint.resolving.devices.names import add_skipped_names
from vector_app.network.blueprint.resolving.devices.providers import choose_providers
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import TIERED_DESIGNS
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

MOST_ROUTERS = 20
USUAL_SIZES = {Design.LINE: 2, Design.RING: 3, Design.STAR: 4, Design.MESH: 4, Design.SEGMENT: 4, Design.BRANCHES: 3}
ROUTER_ROLES = {Group.HUB: Role.HUB, Group.BRANCHES: Role.BRANCH, Group.EDGE: Role.EDGE, Group.PROVIDERS: Role.PROVIDER}


def add_routers(layout: Layout) -> None:
    request = layout.request
    require_at_most(MOST_ROUTERS, "router", max(request.count(Group.ROUTERS) or 0, len(layout.routers)))
    stated = trim_to_count(layout, Group.ROUTERS, layout.routers)
    for group, role in ROUTER_ROLES.items():
        if count := request.count(group):
            _fill_role(layout, role, count)
    if not request.is_detailed:
        add_skipped_names(layout, DeviceKind.ROUTER, None if stated is None else max(stated - len(layout.routers), 0))
    least = _fewest_routers(layout)
    if not request.is_complete:
        for _ in range(_missing_routers(layout, least)):
            layout.add(DeviceKind.ROUTER)
    choose_providers(layout, least)
    require_at_least(least, "router", len(layout.routers))


def _fill_role(layout: Layout, role: Role, count: int) -> None:
    require_at_most(MOST_ROUTERS, "router", count)
    present = [node for node in layout.with_role(role) if not node.is_switch]
    layout.remove_unnamed(present[count:])
    for number in range(len(present) + 1, count + 1):
        if role is Role.PROVIDER:
            layout.add(DeviceKind.ROUTER, role, "ISP" if count == 1 else f"ISP{number}")
        else:
            _give_role(layout, role)


def _give_role(layout: Layout, role: Role) -> None:
    """To a router that has none, or else to a new one. Branches need a hub."""
    free = [router for router in layout.routers if router.role is None]
    if role is Role.BRANCH and not layout.with_role(Role.HUB):
        hub = free.pop(0) if free else layout.add(DeviceKind.ROUTER)
        hub.role = Role.HUB
    total = layout.request.count(Group.ROUTERS)
    if free:
        free[0].role = role
    elif total is None or len(layout.routers) < total:
        layout.add(DeviceKind.ROUTER, role)


def _fewest_routers(layout: Layout) -> int:
    """Multilayer switches do some of the routers' work."""
    needs = layout.request.needs
    routing = needs.routers
    if needs.shared_gateway:
        routing = max(routing, 2)
    elif needs.vlan_gateway or needs.uplinks:
        routing = max(routing, 1)
    return max(routing - len(layout.multilayer), 1 if needs.stick else 0)


def _missing_routers(layout: Layout, least: int) -> int:
    stated = layout.request.count(Group.ROUTERS)
    if stated is not None:
        return stated - len(layout.routers)
    inside = layout.inner_routers if layout.request.needs.uplinks else layout.routers
    return max(least, _usual_routers(layout, inside)) - len(inside)


def _usual_routers(layout: Layout, inside: list[Node]) -> int:
    request, needs = layout.request, layout.request.needs
    design, sites = request.router_design, layout.site_count
    if request.has_earlier_devices or request.is_detailed:
        return 1 if needs.uplinks else 0
    if sum(bool(router.is_named or router.role) for router in inside) > 1:
        return 3 if design in (Design.RING, Design.SEGMENT) else 0
    counts = [0]
    if needs.uplinks or design is Design.SMALL_OFFICE:
        counts.append(1)
    if layout.multilayer and request.value("network.routed_uplinks") and not layout.tier(Role.DISTRIBUTION):
        counts.append(1)
    if sites > 1 and not layout.multilayer:
        counts.append(sites)
    if sites == 1 and design not in (*TIERED_DESIGNS, Design.SMALL_OFFICE) and not layout.tier(Role.CORE):
        counts.append(needs.usual_routers - len(layout.multilayer))
    if design and (not needs.switches or design in (Design.BRANCHES, Design.SEGMENT)):
        counts.append(USUAL_SIZES.get(design, 0))
    return max(counts)
