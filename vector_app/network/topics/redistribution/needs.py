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
    if len(sides) != 2 or blueprint.all("network.cable") or blueprint.all("network.design"):
        return []
    first, second = sides.values()
    stated = [each.scope.device for each in blueprint.all("redistribution.boundary") if each.value]
    boundary = next((name for name in (*stated, *(each for each in first if each in second)) if name), None)
    if not boundary:
        return []
    line = [*(name for name in first if name != boundary), boundary, *(name for name in second if name != boundary)]
    return missing_cables(blueprint, pairwise(line))
