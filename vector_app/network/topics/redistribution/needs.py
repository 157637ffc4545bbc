"""The cables that the two sides call for, where the request gives none."""

from itertools import pairwise

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.needs import has_stated_shape, is_provider, missing_cables


def cables_through_boundary(blueprint: Blueprint) -> list[Statement]:
    """One side's routers in a line, then the boundary, then the other side's."""
    if has_stated_shape(blueprint):
        return []
    routers = [str(each.scope.device) for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER]
    routers = [name for name in dict.fromkeys(routers) if not is_provider(blueprint, name)]
    methods: dict[str, set[object]] = {}
    for statement in blueprint.all("routing.protocol"):
        methods.setdefault(str(statement.scope.device), set()).add(statement.value)
    likely = [each.scope.device for each in blueprint.all("redistribution.boundary") if each.value]
    likely += [name for name, own in methods.items() if len(own) > 1]
    likely += [each.scope.device for each in blueprint.all("static.route")]
    boundary = next((name for name in likely if name in routers), None)
    others = [name for name in routers if name != boundary]
    first = next((methods[name] for name in others if name in methods), None)
    one_side = [name for name in others if methods.get(name) == first]
    other_side = [name for name in others if name not in one_side]
    if not (boundary and first):
        return []
    if not other_side and len(routers) == 2 and "R1" not in routers:
        other_side = ["R1"]
    return missing_cables(blueprint, pairwise([*one_side, boundary, *other_side])) if other_side else []
