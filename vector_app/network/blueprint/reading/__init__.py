"""A request as typed tokens, clauses and sentences, for whatever reads it with no model. See docs/requests.md."""

from vector_app.network.blueprint.reading.passage import SENTENCE_READERS, Clause, Passage, Sentence, reads
from vector_app.network.blueprint.reading.stretch import Stretch
from vector_app.network.blueprint.reading.tokens import Kind, Token

__all__ = ["SENTENCE_READERS", "Clause", "Kind", "Passage", "Sentence", "Stretch", "Token", "reads"]
