"""Passages, and the finding of those that bear on a question."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

SHORT_QUESTION_WORDS = 4


@dataclass(frozen=True)
class Source:
    """Something that a chat can name in `selected_data_sources`."""

    id: str
    title: str
    description: str


@dataclass(frozen=True)
class Passage:
    id: str
    source: str
    """`guides`, `commands` or a document's id."""
    title: str
    locator: str
    """Its headings and its page, as far as the document has them."""
    text: str
    url: str


Retriever = Callable[[str, Sequence[str]], Awaitable[list[Passage]]]
"""From a question and the ids of sources to the best passages that one user may see, best first."""


class RAGIntegrator:
    def __init__(self, retriever: Retriever) -> None:
        self._retriever = retriever

    async def retrieve(self, question: str, sources: Sequence[str], *, after: str = "") -> list[Passage]:
        """`after` is the user's previous message, which says what a follow-up such as "and on R2?" is about."""
        if not sources:
            return []
        if after and len(question.split()) <= SHORT_QUESTION_WORDS:
            question = f"{question}\n{after}"
        return await self._retriever(question, sources)
