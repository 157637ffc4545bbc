"""Statements that contradict each other whatever the network turns out to be."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.statements import Conflict, Scope, Statement


def refuse_contradictions(blueprint: Blueprint) -> None:
    seen: dict[tuple[str, Scope], Statement] = {}
    for statement in blueprint.stated:
        if statement.setting.words.many or _may_repeat(statement):
            continue
        first = seen.setdefault((statement.key, statement.scope), statement)
        if first.value != statement.value:
            about = f" for {statement.scope}" if str(statement.scope) else ""
            setting = statement.setting.words.label + about
            raise Conflict(
                say("two_values", setting=setting, first=first.shown, second=statement.shown), first, statement
            )


def _may_repeat(statement: Statement) -> bool:
    """A router has several addresses and several LANs, and an IPv6 interface a link-local address too."""
    scope = statement.scope
    if statement.key == "interface.ipv6_address":
        return True
    is_loose = not (scope.port or scope.peer or scope.vlan)
    return is_loose and (statement.key == "interface.address" or statement.key.startswith("subnet."))
