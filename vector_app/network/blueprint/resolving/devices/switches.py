"""How many switches there are, and whether they are managed."""

from vector_app.network.blueprint.resolving.devices.counts import require_at_least, require_at_most, trim_to_count
from vector_app.network.blueprint.resolving.devices.names import add_skipped_names
from vector_app.network.blueprint.resolving.devices.routers import USUAL_SIZES
from vector_app.network.blueprint.resolving.devices.tiers import assign_tiers
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import TIERED_DESIGNS, Request
from vector_app.network.blueprint.resolving.vlans.plan import wants_vlans
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

MOST_SWITCHES = 24


def add_switches(layout: Layout) -> None:
    request, needs = layout.request, layout.request.needs
    countable = [switch for switch in layout.switches if switch.is_managed or switch.is_named] or layout.switches
    require_at_most(MOST_SWITCHES, "switch", max(request.count(Group.SWITCHES) or 0, len(countable)))
    stated = trim_to_count(layout, Group.SWITCHES, countable)
    least = _fewest_managed(request)
    room = None
    if stated is not None:
        require_at_least(needs.switches, "switch", stated)
        room = stated - len(layout.switches)
    add_skipped_names(layout, DeviceKind.SWITCH, room)
    are_managed = bool(least or needs.management or request.design in TIERED_DESIGNS or layout.managed)
    if (len(layout.managed) < least or needs.management) and not request.is_complete:
        _manage_unnamed(layout)
    while len(layout.switches) < (stated or 0):
        layout.add_switch(is_managed=are_managed)
    has_tiers = assign_tiers(layout, may_add=stated is None and not request.is_complete)
    if request.is_complete:
        require_at_least(least, "managed switch", len(layout.managed))
    are_named = sum(switch.is_named for switch in layout.switches) > 1
    is_open = stated is None and not (has_tiers or request.is_detailed or are_named)
    wanted = _usual_count(layout, least) if is_open else least
    while len(layout.switches) < wanted:
        layout.add_switch(is_managed=are_managed)


def _fewest_managed(request: Request) -> int:
    needs = request.needs
    if needs.switches:
        return needs.switches
    if wants_vlans(request) or needs.multilayer:
        return 1
    groups = {each.scope.group for each in request.statements if each.key != "network.count"}
    are_spoken_of = Group.SWITCHES in groups or Group.MULTILAYER in groups
    return 1 if are_spoken_of and request.count(Group.SWITCHES) != 0 else 0


def _manage_unnamed(layout: Layout) -> None:
    for switch in layout.switches:
        if not switch.is_named:
            switch.kind = DeviceKind.SWITCH


def _usual_count(layout: Layout, least: int) -> int:
    request, needs = layout.request, layout.request.needs
    is_small_office = request.design is Design.SMALL_OFFICE
    counts = [least, needs.usual_switches]
    if is_small_office and least:
        counts.append(2)
    if needs.multilayer and needs.shared_gateway:
        counts.append(4)
    if layout.site_count > 1 or is_small_office:
        counts.append(layout.site_count * max(least, 1))
    shape = request.design_of(Group.SWITCHES)
    if not shape and least and not needs.routers:
        shape = request.design
    if shape:
        counts.append(USUAL_SIZES.get(shape, 0))
    return max(counts)
