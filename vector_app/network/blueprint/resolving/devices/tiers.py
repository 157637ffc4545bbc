"""Core, distribution and access switches: which is which, and which of them route."""

from ipaddress import ip_interface

from vector_app.language.sentences import counted
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

TIER_GROUPS = {Role.CORE: Group.CORE, Role.DISTRIBUTION: Group.DISTRIBUTION, Role.ACCESS: Group.ACCESS}
PAIR = 2
MOST_IN_A_TIER = 16


def assign_tiers(layout: Layout, *, may_add: bool) -> bool:
    """Gives the roles that were counted, or that the design has, and says whether there are any."""
    request = layout.request
    multilayer = _multilayer_count(request)
    largest = max(multilayer, *(request.count(group) or 0 for group in TIER_GROUPS.values()))
    if largest > MOST_IN_A_TIER:
        raise ImpossibleSpec(say("too_many", most=f"{counted(MOST_IN_A_TIER, 'switch')} in a tier", asked=largest))
    for switch in layout.switches:
        switch.is_multilayer = bool(request.value("device.multilayer", device=switch.name))
    usual = _usual_tiers(layout)
    for role in (Role.CORE, Role.DISTRIBUTION):
        _fill_tier(layout, role, usual.get(role, 0), may_add=may_add)
    _fill_multilayer(layout, multilayer, may_add=may_add)
    access_are_named = bool(_without_tier(layout)) and all(switch.is_named for switch in layout.switches)
    _fill_tier(layout, Role.ACCESS, 0 if access_are_named else usual.get(Role.ACCESS, 0), may_add=may_add)
    return bool(layout.upper_tiers or request.count(Group.ACCESS) or multilayer)


def _multilayer_count(request: Request) -> int:
    """Where only access switches were counted, the one that routes is one more."""
    stated = request.count(Group.MULTILAYER)
    if stated is not None:
        return stated
    has_upper = request.count(Group.CORE) or request.count(Group.DISTRIBUTION)
    return 1 if request.needs.multilayer and request.count(Group.ACCESS) and not has_upper else 0


def _usual_tiers(layout: Layout) -> dict[Role, int]:
    request, sites = layout.request, layout.site_count
    design = request.design or request.needs.design
    if design is Design.THREE_TIER:
        return {Role.CORE: PAIR, Role.DISTRIBUTION: PAIR * sites, Role.ACCESS: PAIR * sites}
    if design is Design.COLLAPSED_CORE:
        has_upper = layout.tier(Role.DISTRIBUTION) or request.count(Group.DISTRIBUTION)
        return {Role.CORE: 0 if has_upper else PAIR, Role.ACCESS: PAIR}
    return {}


def _without_tier(layout: Layout) -> list[Node]:
    return [switch for switch in layout.switches if switch.role is None and not switch.is_multilayer]


def _fill_tier(layout: Layout, role: Role, usual: int, *, may_add: bool) -> None:
    stated, present = layout.request.count(TIER_GROUPS[role]), layout.tier(role)
    is_upper = role is not Role.ACCESS
    if stated is not None:
        layout.remove_unnamed(present[stated:])
        missing = stated - len(present)
    else:
        missing = 0 if present else usual
    reserved = _left_for_hosts(layout, role) if is_upper and stated is None and not may_add else 0
    for _ in range(missing):
        free = _without_tier(layout)
        if is_upper:
            free = [*(switch for switch in layout.multilayer if switch.role is None), *free]
        if len(free) > reserved:
            free[0].role, free[0].kind = role, DeviceKind.SWITCH
        elif may_add:
            layout.add(DeviceKind.SWITCH, role)


def _left_for_hosts(layout: Layout, role: Role) -> int:
    """How many switches an upper tier that was not counted leaves. A shared gateway needs the whole pair, or none."""
    free = sum(switch.role is None for switch in layout.switches)
    if not layout.request.needs.shared_gateway or free > PAIR:
        return 1
    return 0 if role is Role.CORE else free


def _fill_multilayer(layout: Layout, count: int, *, may_add: bool) -> None:
    for _ in range(count - len(layout.multilayer)):
        free = [switch for switch in (*layout.upper_tiers, *_without_tier(layout)) if not switch.is_multilayer]
        if free:
            free[0].is_multilayer = True
        elif may_add:
            layout.add(DeviceKind.SWITCH).is_multilayer = True


def choose_multilayer(layout: Layout) -> None:
    for switch in layout.managed:
        if _is_called_multilayer(layout.request, switch) or _has_routed_addresses(layout.request, switch):
            switch.is_multilayer = True
    for switch in _needed_to_route(layout):
        switch.is_multilayer = True


def _is_called_multilayer(request: Request, switch: Node) -> bool:
    names = list(request.needs.gateways)
    for statement in request.all("network.cable"):
        if statement.typed.routed:
            names += [statement.typed.a, statement.typed.b]
    if not request.needs.stick:
        names += [str(each.scope.device) for each in request.chosen("device.multilayer")]
    groups = [each.scope.group for each in request.all("device.multilayer") if each.typed]
    is_in_group = switch.role in TIER_GROUPS and TIER_GROUPS[switch.role] in groups
    return switch.name in names or Group.SWITCHES in groups or is_in_group


def _has_routed_addresses(request: Request, switch: Node) -> bool:
    """Whether only a switch that routes could have what was stated for this one."""
    stated = request.about(switch.name, "interface.address")
    if any(each.scope.port and ports.family(each.scope.port) != "Vlan" for each in stated):
        return True
    gateways = {each.typed for each in request.all("device.gateway", "subnet.gateway")}
    if any(ip_interface(each.typed).ip in gateways for each in stated):
        return True
    return len(stated) > 1 and not request.find("device.gateway", device=switch.name)


def _needed_to_route(layout: Layout) -> list[Node]:
    """The upper tiers, or else as few switches as will do."""
    request, needs = layout.request, layout.request.needs
    is_asked = needs.multilayer or request.value("network.routed_uplinks")
    must_route = needs.vlan_gateway or needs.shared_gateway or needs.routers > 0
    tiers_route = is_asked or request.design is Design.THREE_TIER or (must_route and not _routers_are_gateways(layout))
    if layout.upper_tiers and tiers_route:
        return layout.upper_tiers
    has_no_router = request.count(Group.ROUTERS) == 0 or (request.is_complete and not layout.routers)
    if not (is_asked or (must_route and has_no_router)):
        return []
    wanted = max(needs.routers, 1) if has_no_router else 1
    if needs.shared_gateway:
        wanted = PAIR
    others = [switch for switch in layout.managed if not switch.is_multilayer]
    return others[: max(wanted - len(layout.multilayer), 0)]


def _routers_are_gateways(layout: Layout) -> bool:
    """Routers that were drawn or named as the gateways keep that job."""
    request = layout.request
    are_named = any(router.name in request.needs.gateways for router in layout.routers)
    are_drawn = request.is_complete and bool(layout.routers)
    return request.needs.stick or request.has_subinterfaces or are_named or are_drawn
