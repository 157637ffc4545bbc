"""A run of tokens, and the ways to search it and to account for its words."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from vector_app.network.blueprint.reading.scanning import scan
from vector_app.network.blueprint.reading.tokens import Kind, Token
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.statements import BadStatement, Scope, Statement, state

if TYPE_CHECKING:
    from vector_app.network.blueprint.reading.passage import Passage

GAP, LONGEST_GAP = "...", 4
ARTICLES = frozenset(["the", "a", "an", "its", "their"])
JOINTS = frozenset([",", "and", "or", "&", "/", "+"])
NEGATIONS = frozenset(["no", "not", "without", "never", "disable", "disabled", "disabling", "non", "nor", "neither"])
NEGATIONS |= {"skip", "avoid", "except"}
_BETWEEN_NEGATION = ARTICLES | {"use", "using", "any", "be", "enable", "configure", "run", "need", "want", "to", "for"}
_BETWEEN_NEGATION |= {"allow", "have", "include", "add", "set", "become", "ever", "bother", "with", "do", "on", "turn"}
_BEFORE_OFF = frozenset(["is", "are", "be", "should", "must", "turned", "switched", "left", "stays", "stay"])


@cache
def phrase_stems(phrase: str) -> tuple[str, ...]:
    stems: list[str] = []
    for part in phrase.split(GAP):
        stems += [*(token.stem for token in scan(part) if token.word not in ARTICLES), GAP]
    return tuple(stems[:-1]) or tuple(token.stem for token in scan(phrase))


class Stretch:
    def __init__(self, passage: "Passage", tokens: Sequence[Token]) -> None:
        self.passage, self.tokens = passage, list(tokens)

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __contains__(self, token: Token) -> bool:
        return bool(self.tokens) and self.tokens[0].start <= token.start <= self.tokens[-1].start

    @property
    def text(self) -> str:
        return self.passage.text[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def stems(self) -> list[str]:
        return [token.stem for token in self.tokens]

    def of(self, *kinds: Kind, used: bool = False) -> list[Token]:
        """The unused tokens of those kinds, or with `used` all of them."""
        return [token for token in self.tokens if token.kind in kinds and (used or not token.used)]

    # Searching.

    def find(self, *phrases: str) -> list[Token]:
        """The first match, and of those that start together the longest. Articles are passed over."""
        return next(iter(self.find_all(*phrases)), [])

    def has(self, *phrases: str) -> bool:
        return bool(self.find_all(*phrases))

    def find_all(self, *phrases: str) -> list[list[Token]]:
        """In order, and none within another."""
        matches: list[list[Token]] = []
        for phrase in phrases:
            wanted = phrase_stems(phrase)
            if wanted and wanted[0] in self.stems:
                matches += filter(None, (self.match_at(place, wanted) for place in range(len(self.tokens))))
        kept: list[list[Token]] = []
        for match in sorted(matches, key=lambda match: (match[0].start, -match[-1].end)):
            if not kept or match[-1].end > kept[-1][-1].end:
                kept.append(match)
        return kept

    def match_at(self, place: int, wanted: Sequence[str]) -> list[Token]:
        """The tokens from that place on that have these stems, without those in a gap."""
        if place >= len(self.tokens) or self.stems[place] != wanted[0]:
            return []
        rest = wanted[1:]
        has_gap = bool(rest) and rest[0] == GAP
        rest = rest[1:] if has_gap else rest
        if not rest:
            return [self.tokens[place]]
        room = LONGEST_GAP if has_gap else 0
        for later in range(place + 1, min(place + 9, len(self.tokens))):
            if found := self.match_at(later, rest):
                return [self.tokens[place], *found]
            if self.tokens[later].word not in ARTICLES:
                room -= 1
            if room < 0:
                break
        return []

    def after(self, token: Token, steps: int = 1) -> Token | None:
        place = token.index - self.tokens[0].index + steps if self.tokens else -1
        return self.tokens[place] if 0 <= place < len(self.tokens) else None

    def before(self, token: Token, steps: int = 1) -> Token | None:
        return self.after(token, -steps)

    def word_after(self, token: Token, steps: int = 1) -> str:
        neighbour = self.after(token, steps)
        return neighbour.word if neighbour else ""

    def word_before(self, token: Token, steps: int = 1) -> str:
        return self.word_after(token, -steps)

    def next_past(self, token: Token, words: Iterable[str], step: int = 1) -> Token | None:
        """The next token that is none of these words, or with a `step` of -1 the one before."""
        neighbour = self.after(token, step)
        while neighbour and neighbour.word in words and neighbour.kind is not Kind.DEVICE:
            neighbour = self.after(neighbour, step)
        return neighbour

    def list_from(self, token: Token) -> list[Token]:
        """It, and the tokens of its kind that follow it as in "10, 20 and 30"."""
        items = [token]
        while (following := self.next_past(items[-1], JOINTS)) and following.kind is token.kind:
            if token.kind is Kind.WORD and following.index == items[-1].index + 1:
                break
            items.append(following)
        return items

    def between(self, first: Token, last: Token) -> "Stretch":
        """With both of them."""
        return self.part(min(first.index, last.index), max(first.index, last.index) + 1)

    def part(self, start: int, end: int | None = None) -> "Stretch":
        """By the tokens' indexes."""
        offset = self.tokens[0].index if self.tokens else 0
        return Stretch(
            self.passage, self.tokens[max(start - offset, 0) : None if end is None else max(end - offset, 0)]
        )

    def negation(self, tokens: Sequence[Token]) -> list[Token]:
        """The words that deny these: "no", "do not use", "turn off", "is disabled"."""
        before = self.next_past(tokens[0], _BETWEEN_NEGATION, -1)
        if before and before.word in NEGATIONS:
            return [before]
        if before and (self.word_before(before), before.word) in (("rather", "than"), ("instead", "of")):
            return self.part(before.index - 1, before.index + 1).tokens
        if self.word_before(tokens[0]) in ("or", "nor"):
            earlier = self.part(tokens[0].index - 5, tokens[0].index).tokens
            return [token for token in earlier if token.word in ("no", "without", "neither")][-1:]
        if before and before.word == "off" and self.word_before(before) in ("turn", "switch", "turning"):
            return self.part(before.index - 1, before.index + 1).tokens
        after = self.next_past(tokens[-1], _BEFORE_OFF)
        place = self.next_past(tokens[-1], ARTICLES | {"off", "of"})
        hangs_off = place is not None and place.kind in (Kind.DEVICE, Kind.GROUP, Kind.PORT)
        if after and (after.word == "disabled" or (after.word == "off" and not hangs_off)):
            return self.part(tokens[-1].index + 1, after.index + 1).tokens
        if after and after.word == "not" and self.word_after(after) in ("needed", "used", "required", "allowed"):
            return self.part(after.index, after.index + 2).tokens
        return []

    def is_negated(self, tokens: Sequence[Token]) -> bool:
        return bool(self.negation(tokens))

    # Accounting for words.

    def state(
        self, key: str, value: object, tokens: Iterable[Token], scope: Scope | None = None, **where: Any
    ) -> Statement | None:
        """Adds a statement that quotes the tokens, and uses them. A value that is refused becomes a remark."""
        taken = self.use(tokens)
        try:
            statement = state(key, value, self.quote(taken), scope, **where)
        except BadStatement as refusal:
            self.refuse(taken, str(refusal))
            return None
        self.passage.add(statement, *_span(taken))
        return statement

    def refuse(self, tokens: Iterable[Token], reason: str) -> None:
        """They were understood, and no lab will have it."""
        self.passage.remark(State.NOT_KEPT, *_span(self.use(tokens)), reason)

    def use(self, tokens: Iterable[Token]) -> list[Token]:
        """Returns them with their companions."""
        taken = []
        for token in tokens:
            taken += [token, *token.companions]
        for token in taken:
            token.used = True
        return taken

    def literal_of(self, token: Token) -> list[Token]:
        """The tokens of its whole unspaced word."""
        return [each for each in self.tokens if each.literal_start == token.literal_start]

    def use_literal(self, token: Token) -> list[Token]:
        return self.use(self.literal_of(token))

    def quote(self, tokens: Sequence[Token]) -> str:
        start, end = _span(tokens)
        return self.passage.text[start:end]


def _span(tokens: Sequence[Token]) -> tuple[int, int]:
    return min((token.start for token in tokens), default=0), max((token.end for token in tokens), default=0)
