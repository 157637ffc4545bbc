"""From a conversation to a Blueprint, with no database and no Django."""

from functools import cache

from vector_app.ai.client import get_llm_client
from vector_app.ai.ledger import Ledger
from vector_app.network.topics import TOPICS, compose
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.consultation import TURN_SECONDS, Consultation
from vector_app.planning.planner import Dialogue, Planner, Turn, UnreadableRequest, check_request
from vector_app.planning.rule_reader import RuleReader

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
    catalogue = Catalogue(TOPICS, compose)
    return Planner(RuleReader(catalogue), catalogue)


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
