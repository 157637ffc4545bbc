"""What a request says of OSPF's areas, before there is a network."""

from ipaddress import ip_network
from itertools import count

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Subnet
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.topics.igp.scopes import names_a_subnet
from vector_app.network.topics.ospf.settings import AreaSettings, AreaType

BACKBONE = 0
USUAL_AREAS = (1, 2)


def area_statements(blueprint: Blueprint) -> list[Statement]:
    return [*blueprint.all("ospf.areas"), *blueprint.all("ospf.area")]


def placing_statements(blueprint: Blueprint) -> list[Statement]:
    """Those that say where an area is, and not just that it exists."""
    return [each for each in area_statements(blueprint) if each.scope.device or names_a_subnet(each.scope)]


def named_areas(blueprint: Blueprint) -> list[int]:
    numbers = {statement.typed for statement in area_statements(blueprint)}
    for statement in blueprint.stated:
        item = statement.scope.item or ""
        if statement.key.startswith("ospf_area.") and item.isdecimal():
            numbers.add(int(item))
    return sorted(numbers)


def is_multi_area(blueprint: Blueprint) -> bool:
    if len(named_areas(blueprint)) > 1 or "ospf-multi-area" in blueprint.topics(Use.TAUGHT, Use.GIVEN):
        return True
    if any(each.key.startswith("ospf_area.") and each.value is not False for each in blueprint.stated):
        return True
    is_everywhere = len(placing_statements(blueprint)) < len(area_statements(blueprint))
    return not is_everywhere and any(each.typed and names_a_subnet(each.scope) for each in area_statements(blueprint))


def outer_areas(blueprint: Blueprint) -> list[int]:
    """The areas beyond the backbone that were named or counted."""
    areas = [area for area in named_areas(blueprint) if area != BACKBONE]
    wanted = (blueprint.anywhere(AreaSettings).count or 1) - 1
    borders = [each for each in blueprint.all("ospf_area.border") if each.typed and each.scope.device]
    if not (areas or wanted):
        wanted = len(borders)
    for number in count(1):
        if len(areas) >= wanted:
            break
        if number not in areas:
            areas.append(number)
    return areas


def has_usual_areas(blueprint: Blueprint) -> bool:
    """Whether the lesson chooses them. What a later change says of an area then leaves the others as they were."""
    first = blueprint.as_first_asked
    return not (outer_areas(first if is_multi_area(first) else blueprint) or blueprint.all("ospf_area.count"))


def stated_type(blueprint: Blueprint, area: int, areas: list[int]) -> AreaType | None:
    """A type that was stated of no area in particular goes to the last that has none."""
    untyped = [each for each in areas if blueprint.value("ospf_area.type", item=str(each)) is None]
    scope = Scope() if untyped and area == untyped[-1] else Scope(item=str(area))
    kind: AreaType | None = blueprint.value("ospf_area.type", item=scope.item)
    return kind


def is_in_block(scope: Scope, subnet: Subnet) -> bool:
    """Whether the scope is a prefix that takes in the subnet."""
    try:
        block = ip_network(scope.lan or "")
    except ValueError:
        return False
    own = subnet.network if block.version == 4 else subnet.ipv6_network
    return own.network_address in block and own.prefixlen >= block.prefixlen
