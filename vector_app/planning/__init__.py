"""From a conversation to a spec, with no database and no Django."""

from functools import cache

from vector_app.ai.client import get_llm_client
from vector_app.ai.ledger import Ledger
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.consultation import TURN_SECONDS, Consultation
from vector_app.planning.planner import Dialogue, Planner, Turn, UnreadableRequest, check_request
from vector_app.planning.questions import Interviewer
from vector_app.planning.rules.reader import RuleReader

__all__ = [
    "Dialogue",
    "Planner",
    "Turn",
    "UnreadableRequest",
    "built_in_planner",
    "plan",
    "plan_with_defaults",
]


@cache
def built_in_planner() -> Planner:
    # Imported here because the models import this package, and need not load every topic to do so.
    from vector_app.network.topics import TOPICS, complete

    catalogue = Catalogue(TOPICS, complete)
    reader = RuleReader({topic_id: topic.fault_kinds for topic_id, topic in TOPICS.items()})
    return Planner(reader, Interviewer(catalogue), catalogue)


def plan(text: str) -> Turn:
    """The Planner's first turn. Raises `UnreadableRequest` for text that is empty or too long."""
    check_request(text)
    client = get_llm_client()
    with Ledger(seconds=TURN_SECONDS):
        return Consultation(built_in_planner(), client).reply(Dialogue(), client.without_keys(text))


def plan_with_defaults(text: str) -> Turn:
    """A turn that asks nothing: it is done, or its response says why it cannot be."""
    check_request(text)
    client = get_llm_client()
    consultation = Consultation(built_in_planner(), client)
    with Ledger(seconds=TURN_SECONDS):
        return consultation.take_defaults(consultation.hear(Dialogue(), client.without_keys(text)))
