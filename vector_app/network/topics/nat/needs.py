"""What translation needs of the network."""

from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.topics.nat.kinds import kinds_of
from vector_app.network.topics.policy.ends import Ends
from vector_app.network.topics.policy.premises import SERVER


def nat_needs(blueprint: Blueprint) -> Needs:
    kinds, rules = kinds_of(blueprint), [each.typed for each in blueprint.all("nat.static")]
    is_server_open = kinds.static and (not rules or any(rule.inside is None for rule in rules))
    own = Needs(
        uplinks=1,
        routing=True,
        ipv4=True,
        lans=2 if kinds.pool and kinds.interface else 1,
        servers=(SERVER,) if is_server_open else (),
        uplink_ports=tuple(each.scope for each in blueprint.all("nat.outside") if each.typed and each.scope.port),
        implied=tuple(_edges(blueprint)),
    )
    return own | Ends(blueprint).needs()


def _edges(blueprint: Blueprint) -> Iterator[Statement]:
    for key in ("nat.border", "nat.outside", "nat.inside"):
        for statement in blueprint.all(key):
            if statement.typed and statement.scope.device:
                yield state("device.role", Role.EDGE, device=statement.scope.device)
