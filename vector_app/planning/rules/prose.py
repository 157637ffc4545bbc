"""The message in the normalised form that the patterns of phrases.yaml read, with a way back to its tokens."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from vector_app.network.blueprint.reading import Passage, Stretch, Token
from vector_app.planning.rules.phrases import Phrases
from vector_app.planning.rules.spelling import Normalised, Span, translate
from vector_app.planning.rules.vocabulary import phrases


class Prose:
    def __init__(self, passage: Passage, hidden: Iterable[Span], *, is_foreign: bool) -> None:
        """What is `hidden` is left out, so that a router called Nat is not a request for NAT."""
        self.passage, self.is_foreign = passage, is_foreign
        characters = list(passage.text)
        for start, end in hidden:
            characters[start:end] = "_" * (end - start)
        message = "".join(characters)
        self._normalised = Normalised(translate(message) if is_foreign else message)
        self.text = self._normalised.text
        self._tokens = [token for sentence in passage.sentences for token in sentence.tokens]
        self._starts = [token.start for token in self._tokens]

    def tokens_of(self, span: Span) -> list[Token]:
        """A translation's words cannot be traced, so in a foreign message there are none."""
        if self.is_foreign:
            return []
        start, end = self._normalised.source(span)
        first = bisect_left(self._starts, start)
        if first and self._tokens[first - 1].end > start:
            first -= 1
        return self._tokens[first : bisect_left(self._starts, end)]

    def state(self, key: str, value: object, span: Span, *, uses: bool = True, **where: Any) -> None:
        self.state_tokens(key, value, self.tokens_of(span), uses=uses, **where)

    def state_tokens(self, key: str, value: object, tokens: list[Token], *, uses: bool = True, **where: Any) -> None:
        unused = [each for token in tokens for each in (token, *token.companions) if not each.used]
        Stretch(self.passage, []).state(key, value, tokens, **where)
        for token in () if uses else unused:
            token.used = False

    def widened(self, span: Span, before: Iterable[Phrases], after: Iterable[Phrases]) -> Span:
        """With the phrases that stand before and after it."""
        start, end = span
        for each in before:
            start = min(start, each.start_before(self.text, span[0]))
        for each in after:
            end = max(end, each.end_after(self.text, span[1]))
        return start, end

    def with_negation(self, span: Span) -> Span:
        before = [phrases(name) for name in ("negation", "unwanted_before", "negated_around")]
        return self.widened(
            span, before, [phrases(name) for name in ("negated_after", "unwanted_after", "negated_around_end")]
        )
