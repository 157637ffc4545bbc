"""The cables and LANs that stated areas call for, where the request gives none."""

from itertools import cycle, islice, pairwise

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.topics.igp.scopes import names_a_subnet
from vector_app.network.topics.ospf.stated_areas import BACKBONE, outer_areas, placing_statements
from vector_app.network.topics.routing.needs import has_stated_shape, is_spoken_of, missing_cables

BLOCK_KEYS = ("network.block", "network.lan_block")


def _areas_by_router(blueprint: Blueprint) -> dict[str, set[int]]:
    areas: dict[str, set[int]] = {}
    for statement in placing_statements(blueprint):
        scope = statement.scope
        for name in (scope.device, scope.peer):
            if name:
                areas.setdefault(name, set()).add(statement.typed)
    for statement in blueprint.all("ospf_area.border"):
        if statement.typed and statement.scope.device:
            areas.setdefault(statement.scope.device, set()).add(BACKBONE)
    return areas


def area_cables(blueprint: Blueprint) -> list[Statement]:
    """Each area's routers hang in a line off its border router, and the border routers off the backbone's."""
    placing = placing_statements(blueprint)
    pairs = [(each.scope.device, each.scope.peer) for each in placing if each.scope.device and each.scope.peer]
    areas = _areas_by_router(blueprint)
    borders = [name for name, own in areas.items() if len(own) > 1]
    is_open = not (has_stated_shape(blueprint) or any(each.scope.port for each in blueprint.all("interface.address")))
    if is_open and borders and all(each.scope.port or not names_a_subnet(each.scope) for each in placing):
        inner = [name for name, own in areas.items() if own == {BACKBONE}]
        pairs += pairwise(inner or borders)
        pairs += zip(cycle([*inner[:1], *inner[-1:]]), borders) if inner else []
        for area in outer_areas(blueprint):
            own = [name for name in borders if area in areas[name]]
            inside = [name for name in areas if areas[name] == {area}]
            pairs += pairwise([*own[:1], *inside, *(own[1:2] if inside else [])])
    cables = missing_cables(blueprint, pairs)
    return _with_ports(cables, placing, areas) if is_open else cables


def _with_ports(cables: list[Statement], placing: list[Statement], areas: dict[str, set[int]]) -> list[Statement]:
    """A port that was put in an area takes its router's cable into that area."""
    free = [each for each in placing if each.scope.port and not each.scope.port.startswith(("Loopback", "Vlan"))]
    ported = []
    for cable in cables:
        ends = {"a": cable.typed.a, "b": cable.typed.b}
        area = min(areas[cable.typed.a] & areas[cable.typed.b], default=None)
        for side in ("a", "b"):
            if own := next((each for each in free if (each.scope.device, each.typed) == (ends[side], area)), None):
                free.remove(own)
                ends[f"{side}_port"] = own.scope.port
        ported.append(state("network.cable", ends))
    return ported


def lans_in_ranges(blueprint: Blueprint) -> list[Statement]:
    """Where no address was given in an area's range, its routers get their LANs from it."""
    implied = []
    areas, ranges = _areas_by_router(blueprint), blueprint.all("ospf_area.range")
    for statement in ranges:
        prefix, item = statement.typed, statement.scope.item
        if prefix.prefixlen > 28 or is_spoken_of(blueprint, prefix) or any(map(blueprint.all, BLOCK_KEYS)):
            continue
        lans = islice(prefix.subnets(new_prefix=max(24, prefix.prefixlen + 1)), 2)
        meant = [int(item)] if item else outer_areas(blueprint)[:1]
        inside = [name for name, own in areas.items() if meant and own == {*meant}]
        if inside:
            implied += [state("subnet.prefix", lan, lan=name) for lan, name in zip(lans, cycle(inside))]
        elif statement is ranges[0] and not any(
            map(blueprint.all, ("subnet.prefix", "interface.address", "network.subnets"))
        ):
            implied += [state("network.subnets", lan) for lan in lans]
    return implied


def block_of_statement(blueprint: Blueprint) -> list[Statement]:
    """With no address given, the subnets come from what the one network statement covers."""
    blocks = {each.typed for each in blueprint.all("ospf.network") if each.typed.prefixlen}
    if len(blocks) != 1 or any(
        map(blueprint.all, (*BLOCK_KEYS, "subnet.prefix", "interface.address", "network.subnets"))
    ):
        return []
    return [state("network.block", blocks.pop())]
