"""From a conversation to a spec, with no database and no Django."""

from functools import cache

from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.planner import Dialogue, Planner, Turn, UnreadableRequest, check_request
from vector_app.planning.questions import Interviewer
from vector_app.planning.rules.reader import RuleReader

__all__ = ["Dialogue", "Planner", "Turn", "UnreadableRequest", "built_in_planner", "plan", "spec_with_defaults"]


@cache
def built_in_planner() -> Planner:
    # Imported here because the models import this package, and need not load every topic to do so.
    from vector_app.network.topics import TOPICS, complete

    catalogue = Catalogue(TOPICS, complete)
    reader = RuleReader({topic_id: topic.fault_kinds for topic_id, topic in TOPICS.items()})
    return Planner(reader, Interviewer(catalogue), catalogue)


def plan(text: str) -> Turn:
    """The Planner's first turn. Raises `UnreadableRequest` for text that is empty or too long."""
    return built_in_planner().reply(Dialogue(), text)


def spec_with_defaults(text: str) -> Spec:
    """The completed spec, with no question asked. Raises `ImpossibleSpec` with the reason if there is none."""
    check_request(text)
    planner = built_in_planner()
    turn = planner.conclude(planner.hear(Dialogue(), text), unattended=True)
    if not turn.done:
        raise ImpossibleSpec(turn.response)
    return turn.spec
