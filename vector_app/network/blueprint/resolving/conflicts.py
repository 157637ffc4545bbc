"""Stated things that cannot all hold."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Conflict, Scope, Statement


def conflict(sentence: str, /, *statements: Statement | None, **values: object) -> Conflict:
    """It quotes the statements. What the resolver chose itself has none."""
    return Conflict(say(sentence, **values), *filter(None, statements))


def refuse_contradictions(blueprint: Blueprint) -> None:
    """Those that hold whatever the network turns out to be."""
    seen: dict[tuple[str, Scope], Statement] = {}
    for statement in blueprint.stated:
        if _may_repeat(statement):
            continue
        first = seen.setdefault((statement.key, statement.scope), statement)
        if not _agree(first, statement):
            setting = statement.setting.words.label
            if str(statement.scope):
                setting += f" for {statement.scope}"
            raise conflict("two_values", first, statement, setting=setting, first=first.shown, second=statement.shown)


def _agree(one: Statement, other: Statement) -> bool:
    """Branches are a star."""
    if one.key == "network.design" and {one.typed, other.typed} == {Design.STAR, Design.BRANCHES}:
        return True
    return one.value == other.value


def _may_repeat(statement: Statement) -> bool:
    """A router has several addresses and LANs, an IPv6 interface a link-local address too, and a hub another role."""
    scope = statement.scope
    if statement.setting.words.many or statement.key == "interface.ipv6_address":
        return True
    if statement.key == "device.role" and statement.typed is Role.HUB:
        return True
    if scope.port or scope.peer or scope.vlan:
        return False
    return statement.key == "interface.address" or statement.key.startswith("subnet.")
