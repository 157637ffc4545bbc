"""Holds the devices to the counts that were stated, and to the limits."""

from vector_app.language.sentences import counted, listed
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec


def require_at_most(most: int, noun: str, asked: int) -> None:
    if asked > most:
        raise ImpossibleSpec(say("too_many", most=counted(most, noun), asked=asked))


def require_at_least(least: int, noun: str, asked: int) -> None:
    if asked < least:
        raise ImpossibleSpec(say("too_few", least=counted(least, noun), asked=asked, more=least - asked))


def trim_to_count(layout: Layout, group: Group, nodes: list[Node]) -> int | None:
    """Removes the devices that were only chosen and are over the stated count, and returns that count."""
    statement = layout.request.find("network.count", group=group)
    if not statement:
        return None
    count: int = statement.typed
    layout.require_room(count - len(nodes))
    # People often leave the provider out of a count.
    inside = [node for node in nodes if node.role is not Role.PROVIDER]
    named = [node for node in inside if node.is_named]
    # "One PC pings the other" counts nothing. Such a count is reported as not kept, and the named hosts stay.
    is_in_passing = count == 1 and all(node.is_host for node in named)
    if len(named) > count and not is_in_passing:
        mention = next((each for each in layout.request.statements if each.scope.device == named[-1].name), None)
        raise conflict("more_than_counted", statement, mention, group=group, names=listed(named), count=count)
    surplus = len(inside) - count
    if any(map(_is_counted_provider, nodes)):
        surplus += 1
    unnamed = [node for node in reversed(inside) if not node.is_named]
    layout.remove_unnamed(unnamed[: max(surplus, 0)])
    return count


def _is_counted_provider(node: Node) -> bool:
    """Whether one of the counted routers, such as R3, was made the provider."""
    return node.role is Role.PROVIDER and not node.is_named and node.name.startswith("R")
