"""A request as typed tokens, clauses and sentences, for whatever reads it with no model. See docs/requests.md."""

from vector_app.network.blueprint.reading.passage import (
    LEFTOVER_READERS,
    SENTENCE_READERS,
    Clause,
    Passage,
    Sentence,
    reads,
    reads_leftovers,
)
from vector_app.network.blueprint.reading.stretch import Stretch
from vector_app.network.blueprint.reading.tokens import Kind, Token

__all__ = [
    "LEFTOVER_READERS",
    "SENTENCE_READERS",
    "Clause",
    "Kind",
    "Passage",
    "Sentence",
    "Stretch",
    "Token",
    "reads",
    "reads_leftovers",
]
