"""Core, distribution and access switches: which is which, which of them route, and how they are cabled."""

from itertools import pairwise

from vector_app.language.sentences import counted
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.naming import has_routed_addresses
from vector_app.network.blueprint.resolving.request import SHAPES, say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

TIERED = (Design.COLLAPSED_CORE, Design.THREE_TIER)
GROUPS = {Role.CORE: Group.CORE, Role.DISTRIBUTION: Group.DISTRIBUTION, Role.ACCESS: Group.ACCESS}
PAIR = 2
MOST_IN_A_TIER = 16


def site_count(layout: Layout) -> int:
    request = layout.request
    if stated := request.value("network.sites"):
        return int(stated)
    if branches := request.count(Group.BRANCHES) or len(layout.with_role(Role.BRANCH)):
        return branches + 1
    if request.design is Design.BRANCHES:
        return request.count(Group.ROUTERS) or max(sum(each.role is not Role.PROVIDER for each in layout.routers), 3)
    return 1


def assign_tiers(layout: Layout, *, may_add: bool) -> bool:
    """Gives the roles that were counted, or that the design has, and says whether there are any."""
    request = layout.request
    wanted = {role: request.count(group) for role, group in GROUPS.items()}
    multilayer = request.count(Group.MULTILAYER)
    if multilayer is None and request.needs.multilayer and wanted[Role.ACCESS]:
        multilayer = 0 if wanted[Role.CORE] or wanted[Role.DISTRIBUTION] else 1
    if (most := max(multilayer or 0, *(count or 0 for count in wanted.values()))) > MOST_IN_A_TIER:
        raise ImpossibleSpec(say("too_many", most=f"{counted(MOST_IN_A_TIER, 'switch')} in a tier", asked=most))
    for switch in layout.switches:
        switch.is_multilayer = bool(request.value("device.multilayer", device=switch.name))
    usual = _usual_tiers(layout)
    for role in (Role.CORE, Role.DISTRIBUTION):
        _fill_tier(layout, role, wanted[role], usual.get(role, 0), may_add=may_add)
    upper = [*layout.tier(Role.CORE), *layout.tier(Role.DISTRIBUTION)]
    for _ in range((multilayer or 0) - len(layout.multilayer)):
        free = [each for each in (*upper, *_free(layout)) if not each.is_multilayer]
        if free or may_add:
            (free[0] if free else layout.add(DeviceKind.SWITCH)).is_multilayer = True
    is_named = len(_free(layout)) > 0 and all(switch.is_named for switch in layout.switches)
    _fill_tier(layout, Role.ACCESS, wanted[Role.ACCESS], 0 if is_named else usual.get(Role.ACCESS, 0), may_add=may_add)
    return bool(upper or wanted[Role.ACCESS] or multilayer)


def _usual_tiers(layout: Layout) -> dict[Role, int]:
    request, sites = layout.request, site_count(layout)
    design = request.design or request.needs.design
    if design is Design.THREE_TIER:
        return {Role.CORE: PAIR, Role.DISTRIBUTION: PAIR * sites, Role.ACCESS: PAIR * sites}
    if design is Design.COLLAPSED_CORE:
        has_upper = bool(layout.tier(Role.DISTRIBUTION) or request.count(Group.DISTRIBUTION))
        return {Role.CORE: 0 if has_upper else PAIR, Role.ACCESS: PAIR}
    return {}


def _free(layout: Layout) -> list[Node]:
    return [switch for switch in layout.switches if switch.role is None and not switch.is_multilayer]


def _fill_tier(layout: Layout, role: Role, stated: int | None, usual: int, *, may_add: bool) -> None:
    have = layout.tier(role)
    if stated is not None:
        for switch in [each for each in have[stated:] if not each.is_named]:
            layout.nodes.remove(switch)
    wanted = stated if stated is not None else 0 if have else usual
    for _ in range(wanted - len(have)):
        free = _free(layout)
        if role is not Role.ACCESS:
            free = [*(switch for switch in layout.multilayer if switch.role is None), *free]
        # Unless it was counted, an upper tier leaves a switch for the hosts.
        if len(free) > (stated is None and role is not Role.ACCESS and not may_add):
            free[0].role, free[0].kind = role, DeviceKind.SWITCH
        elif may_add:
            layout.add(DeviceKind.SWITCH, role)


def choose_multilayer(layout: Layout) -> None:
    request, needs = layout.request, layout.request.needs
    managed = [switch for switch in layout.switches if switch.is_managed]
    routed_ends = {
        end for each in request.all("network.cable") if each.typed.routed for end in (each.typed.a, each.typed.b)
    }
    earlier = {each.scope.device for each in request.chosen("device.multilayer") if not needs.stick}
    groups = [each.scope.group for each in request.all("device.multilayer") if each.typed]
    for switch in managed:
        is_called_so = switch.name in (*earlier, *routed_ends, *needs.gateways) or Group.SWITCHES in groups
        is_in_group = switch.role is not None and switch.role in GROUPS and GROUPS[switch.role] in groups
        if is_called_so or is_in_group or has_routed_addresses(request, switch):
            switch.is_multilayer = True
    has_no_router = request.count(Group.ROUTERS) == 0 or (request.is_complete and not layout.routers)
    must_route = needs.vlan_gateway or needs.shared_gateway or needs.routers > 0
    upper = [*layout.tier(Role.CORE), *layout.tier(Role.DISTRIBUTION)]
    is_asked = needs.multilayer or bool(request.value("network.routed_uplinks"))
    # Routers that were drawn or named as the gateways keep that job.
    has_gateways = needs.stick or any(name in needs.gateways for name in map(str, layout.routers))
    has_gateways |= request.is_complete and bool(layout.routers)
    has_gateways |= any("." in (each.scope.port or "") for each in request.all("interface.address"))
    if upper and (is_asked or (must_route and not has_gateways) or request.design is Design.THREE_TIER):
        for switch in upper:
            switch.is_multilayer = True
    elif is_asked or (must_route and has_no_router):
        wanted = PAIR if needs.shared_gateway else max(needs.routers * has_no_router, 1)
        for switch in [each for each in managed if not each.is_multilayer][: max(wanted - len(layout.multilayer), 0)]:
            switch.is_multilayer = True


def connect_tiers(layout: Layout) -> None:
    """Each switch with no way up is cabled to every switch of the block above it."""
    request = layout.request
    shape = request.value("network.design", group=Group.SWITCHES) or (request.design if not layout.routers else None)
    if request.is_complete or shape in SHAPES:
        return
    core, distribution = layout.tier(Role.CORE), layout.tier(Role.DISTRIBUTION)
    upper = distribution or core or layout.multilayer
    if not upper:
        return
    sites = site_count(layout)
    if sites == 1 and distribution and core:
        sites = -(-len(distribution) // PAIR)
    blocks = divided(upper, sites)
    for block in [core, *blocks] if distribution else blocks:
        for near, far in pairwise(block):
            if len(layout.groups(block)) > 1 and not layout.between(near, far):
                layout.connect(near, far)
    for switch in distribution:
        if not any(node in core for node in layout.neighbours(switch)):
            for above in core:
                layout.connect(above, switch)
    lower = [switch for switch in layout.switches if switch.is_managed and switch not in (*upper, *core)]
    for block, switches in zip(blocks, divided(lower, len(blocks)), strict=False):
        for switch in switches:
            group = next(each for each in layout.groups([*upper, *core, *lower]) if switch in each)
            is_on_router = any(node.is_router for node in layout.neighbours(switch))
            if set(group).isdisjoint([*upper, *core]) and not is_on_router:
                for above in block:
                    layout.connect(above, switch)


def divided(nodes: list[Node], parts: int) -> list[list[Node]]:
    """In order, and as evenly as can be. No part is empty."""
    bounds = [-(-index * len(nodes) // parts) for index in range(parts + 1)]
    return [nodes[start:stop] for start, stop in pairwise(bounds) if stop > start]
