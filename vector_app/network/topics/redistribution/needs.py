"""The cables that two named sides call for, where the request gives none."""

from itertools import pairwise

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.routing.needs import missing_cables


def cables_through_boundary(blueprint: Blueprint) -> list[Statement]:
    """One side's routers in a line, then the boundary, then the other side's."""
    sides: dict[object, list[str]] = {}
    for statement in blueprint.all("routing.protocol"):
        if statement.scope.device:
            sides.setdefault(statement.value, []).append(statement.scope.device)
    statics = [each.scope.device for each in blueprint.all("static.route")]
    if len(sides) == 1 and statics:
        routing = next(iter(sides.values()))
        owners = [each.scope.lan for each in blueprint.all("subnet.prefix") if _is_routed_to(blueprint, each)]
        sides["static"] = [
            name for name in owners if name and name not in routing and blueprint.value("device.kind", device=name)
        ]
    if len(sides) != 2 or blueprint.all("network.cable") or blueprint.all("network.design"):
        return []
    first, second = sides.values()
    stated = [each.scope.device for each in blueprint.all("redistribution.boundary") if each.value]
    boundary = next((name for name in (*stated, *(each for each in first if each in second), *statics) if name), None)
    if not boundary:
        return []
    line = [*(name for name in first if name != boundary), boundary, *(name for name in second if name != boundary)]
    return missing_cables(blueprint, pairwise(line))


def _is_routed_to(blueprint: Blueprint, subnet: Statement) -> bool:
    return any(each.typed.to == str(subnet.typed) for each in blueprint.all("static.route"))
