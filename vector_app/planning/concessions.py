"""What the user could give up to get a lab, when what was stated cannot all hold."""

from collections.abc import Callable, Iterator
from itertools import islice

from vector_app.network.blueprint.operations import remove_topic
from vector_app.network.blueprint.statements import Conflict, Group, Statement
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.questions import Choice
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say

MOST_WAYS_OUT = 3
MOST_SIDES = 4
MOST_QUOTES_TRIED = 24
BLOCKS = ("block", "lan_block", "link_block", "ipv6_block", "subnets", "ipv6_subnets", "outside_subnet")
ADDRESS_KEYS = {f"network.{name}" for name in BLOCKS}
FAULT_KEYS = {"lab.fault", "lab.fault_count", "lab.faults_in"}
ESSENTIAL_KEYS = {
    "lab.topic",
    "lab.goal",
    "lab.level",
    "lab.minutes",
    "lab.title",
    "lab.story",
    "lab.occasion",
    "lab.language",
}


def sides_of(conflict: Conflict, known: Understanding) -> list[Choice]:
    """A choice for each side, the latest first. Another conflict may still come after it."""
    stated = known.blueprint.stated
    sides = [statement for statement in reversed(stated) if statement in conflict.statements][:MOST_SIDES]
    has_own_words = len({side.said for side in sides}) == len(sides)
    choices = []
    for side in sides:
        said = side.said if has_own_words else str(side)
        if len(sides) == 2:
            label, dropped = say("keep_side", said=said), [other for other in sides if other is not side]
        else:
            label, dropped = say("drop_side", said=said), [side]
        choices.append(Choice(label=label, outcome=_without(known, dropped.__contains__)))
    return [choice for choice in choices if choice.outcome.has_lesson]


def ways_out(known: Understanding, catalogue: Catalogue) -> list[Choice]:
    """Concessions that give a lab, the smallest first."""
    return list(islice(_working(known, catalogue), MOST_WAYS_OUT))


def _working(known: Understanding, catalogue: Catalogue) -> Iterator[Choice]:
    tried = [known.blueprint.stated]
    for label, outcome in _concessions(known, catalogue):
        if outcome.blueprint.stated not in tried:
            tried.append(outcome.blueprint.stated)
            if outcome.has_lesson and not catalogue.obstacle(outcome):
                yield Choice(label=label, outcome=outcome)


def _concessions(known: Understanding, catalogue: Catalogue) -> Iterator[tuple[str, Understanding]]:
    yield say("drop_addresses"), _without(known, lambda each: each.key in ADDRESS_KEYS)
    yield say("drop_faults"), _without(known, lambda each: each.key in FAULT_KEYS)
    yield say("drop_routers"), _without(known, lambda each: _counts(each, Group.ROUTERS))
    yield say("drop_switches"), _without(known, lambda each: _counts(each, Group.SWITCHES))
    yield say("drop_counts"), _without(known, lambda each: each.key == "network.count")
    yield say("drop_exclusions"), _without(known, lambda each: each.key == "lab.topic" and each.value == "excluded")
    yield say("drop_given"), _without(known, lambda each: each.key == "lab.topic" and each.value == "given")
    yield say("drop_troubleshooting"), _without(known, lambda each: each.key in {*FAULT_KEYS, "lab.kind"})
    details = [each for each in reversed(known.blueprint.stated) if each.key not in ESSENTIAL_KEYS]
    for quote in list(dict.fromkeys(each.quote for each in details if each.quote))[:MOST_QUOTES_TRIED]:
        dropped = [each for each in details if each.quote == quote]
        yield say("drop_side", said=dropped[0].said), _without(known, dropped.__contains__)
    if len(known.topics) > 1:
        for topic in known.topics:
            outcome = known.but(blueprint=remove_topic(known.blueprint, topic))
            yield say("drop_topic", topic=catalogue.title(topic)), outcome
    bare = _without(known, lambda each: each.key not in ESSENTIAL_KEYS or each.value == "excluded")
    for topic in known.topics:
        if topic not in bare.topics:
            bare = bare.teaching(topic)
    yield say("drop_details"), bare


def _counts(statement: Statement, group: Group) -> bool:
    return statement.key == "network.count" and statement.scope.group is group


def _without(known: Understanding, is_dropped: Callable[[Statement], bool]) -> Understanding:
    """What was chosen stays, as far as it still fits."""
    stated = [statement for statement in known.blueprint.stated if not is_dropped(statement)]
    return known.but(blueprint=known.blueprint.model_copy(update={"stated": stated}))
