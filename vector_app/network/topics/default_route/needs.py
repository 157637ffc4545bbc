"""Whether the default routes lead to a provider, and from where."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Scope, Statement, state
from vector_app.network.topics.routing.implied import next_hop_owners
from vector_app.network.topics.routing.needs import is_provider, leads_inside, named_providers
from vector_app.network.topics.routing.stated_routes import has_way


def provider_needs(blueprint: Blueprint) -> Needs:
    providers = named_providers(blueprint)
    stated = [each for each in blueprint.all("default_route.route") if each.scope.device not in providers]
    advertised = [each for each in blueprint.all("default_route.advertise") if each.value]
    inside = [address for address, (name, _) in next_hop_owners(blueprint).items() if not is_provider(blueprint, name)]
    leaving = [each for each in stated if not leads_inside(blueprint, each) and each.typed.next_hop not in inside]
    if stated and not providers and _stay_inside(blueprint, leaving, advertised):
        return Needs(routers=2)
    leaving.sort(key=lambda each: not has_way(each))
    implied = _implied_edge(blueprint, [*(each for each in leaving if has_way(each)), *advertised, *leaving])
    ports = [Scope(device=each.scope.device, port=each.scope.port) for each in leaving if each.scope.port]
    return Needs(
        uplinks=1,
        uplink_ports=tuple(ports),
        usual_routers=2 if advertised else 0,
        implied=tuple(implied),
    )


def _stay_inside(blueprint: Blueprint, leaving: list[Statement], advertised: list[Statement]) -> bool:
    """Default routes such as those of a handout's stub routers need no provider."""
    if any(map(has_way, leaving)):
        return False
    if blueprint.value("network.complete"):
        return True
    placed = [each for each in leaving if each.scope.device or each.scope.group]
    are_stubs = len(placed) > 1 or any(each.scope.group for each in placed)
    routing = {each.scope.device for each in blueprint.all("static.route")} - {each.scope.device for each in placed}
    are_stubs = are_stubs or bool(routing - {None})
    return not advertised and (not leaving or (are_stubs and placed == leaving))


def _implied_edge(blueprint: Blueprint, statements: list[Statement]) -> list[Statement]:
    """The router whose default route leaves the network is the edge, unless another was called so."""
    placed = [each for each in statements if each.scope.device not in (None, *named_providers(blueprint))]
    roles = blueprint.all("device.role")
    if not placed or any(role.typed is Role.EDGE or role.scope.device == placed[0].scope.device for role in roles):
        return []
    return [state("device.role", Role.EDGE, placed[0].quote, device=placed[0].scope.device)]
