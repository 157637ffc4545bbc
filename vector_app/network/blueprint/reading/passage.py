"""A message as sentences and clauses, and what has been read from it so far."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading.stretch import Stretch
from vector_app.network.blueprint.reading.tokens import Token
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.topology import DeviceKind


@dataclass
class Finding:
    """A statement or a remark, and the characters that it quotes."""

    record: Statement | Requirement
    start: int
    end: int


class Passage:
    def __init__(self, text: str, so_far: Blueprint) -> None:
        self.text, self.so_far = text, so_far
        self.sentences: list[Sentence] = []
        self.findings: list[Finding] = []
        self.topics: set[str] = set()
        """Those of this request, and of the lab so far."""
        self.devices: dict[str, DeviceKind] = {}
        self.vlans: dict[str, int] = {}
        """By name, in lower case."""
        self.is_troubleshooting = False
        self._by_key: dict[str, list[Statement]] = defaultdict(list)

    @property
    def statements(self) -> list[Statement]:
        return [each.record for each in self.findings if isinstance(each.record, Statement)]

    @property
    def remarks(self) -> list[Requirement]:
        return [each.record for each in self.findings if isinstance(each.record, Requirement)]

    def stated(self, key: str) -> list[Statement]:
        """In the lab so far, and then in this message."""
        return [*self.so_far.all(key), *self._by_key[key]]

    def stated_here(self, key: str) -> list[Statement]:
        return self._by_key[key]

    def add(self, statement: Statement, start: int, end: int) -> None:
        self.findings.append(Finding(statement, start, end))
        self._by_key[statement.key].append(statement)

    def remark(self, state: State, start: int, end: int, detail: str = "") -> None:
        self.findings.append(Finding(Requirement(quote=self.text[start:end], state=state, detail=detail), start, end))


@dataclass(frozen=True)
class Part:
    """One part of a scope, and the token that says it."""

    value: Any
    token: Token
    is_loose: bool = False
    """Whether it was only said of an earlier clause, with nothing but a comma or a full stop since."""


Place = dict[str, Part]
"""By the names of a Scope's fields."""


class Clause(Stretch):
    """A stretch between commas, conjunctions or brackets. A list is not split."""

    def __init__(self, sentence: "Sentence", tokens: Sequence[Token]) -> None:
        super().__init__(sentence.passage, tokens)
        self.sentence = sentence
        self.places: list[Place] = []
        """What it is about: in its own words, or in those of an earlier clause."""

    @property
    def subject(self) -> list[Token]:
        """The tokens of its places' devices and groups."""
        parts = [place.get("device") or place.get("group") for place in self.places]
        return list(dict.fromkeys(part.token for part in parts if part))

    @property
    def devices(self) -> list[str]:
        return list(dict.fromkeys(place["device"].value for place in self.places if "device" in place))

    def scopes(self, key: str) -> list[Scope]:
        """Its places, as far as that setting can be stated for them."""
        return list(self.placed(key))

    def placed(self, key: str, without: Collection[Token] = ()) -> dict[Scope, list[Token]]:
        """Those scopes, each with the tokens that say it."""
        allowed = SETTINGS[key].words.scopes
        scopes: dict[Scope, list[Token]] = {}
        for place in self.places or [{}]:
            parts = {}
            for name, part in place.items():
                is_allowed = ("device" if name == "group" else name) in allowed and part.token not in without
                is_dropped = part.is_loose and "device" in place and not is_usually_for_one(key)
                is_dropped = is_dropped or (bool(SETTINGS[key].words.line) and self._is_idle_host(part, allowed))
                if is_allowed and not is_dropped:
                    parts[name] = part
            scope = Scope(**{name: part.value for name, part in parts.items()})
            scopes.setdefault(scope, []).extend(part.token for part in parts.values())
        return scopes

    def _is_idle_host(self, part: Part, allowed: Collection[str]) -> bool:
        """A host of an earlier clause has no config for a line to be in."""
        is_host = self.passage.devices.get(part.value) is DeviceKind.HOST or part.value in ("pcs", "hosts", "servers")
        return is_host and part.token not in self and list(allowed) == ["device"]


@cache
def is_usually_for_one(key: str) -> bool:
    """Going by its example. In "R1 active, priority 150, hello 5", only the priority is R1's."""
    return bool(re.search(r"\b(R|SW?|PC)\d\b", SETTINGS[key].words.example))


class Sentence(Stretch):
    def __init__(self, passage: Passage, tokens: Sequence[Token], previous: "Sentence | None" = None) -> None:
        super().__init__(passage, tokens)
        self.previous = previous
        self.heading: Sentence | None = None
        """The line that ends in a colon, above the list that it is in."""
        self.is_step = False
        """Whether it is an item of a list."""
        self.clauses: list[Clause] = []
        self.set_tokens(tokens)

    def set_tokens(self, tokens: Sequence[Token]) -> None:
        self.tokens = list(tokens)
        vars(self).pop("stems", None)
        for index, token in enumerate(self.tokens):
            token.index = index

    def clause_of(self, token: Token) -> Clause:
        """A comma or conjunction between two clauses starts the second."""
        return next(clause for clause in self.clauses if token in clause)


SentenceReader = Callable[[Sentence], None]
SENTENCE_READERS: list[tuple[frozenset[str], SentenceReader]] = []
LEFTOVER_READERS: list[tuple[frozenset[str], SentenceReader]] = []


def reads(*topics: str) -> Callable[[SentenceReader], SentenceReader]:
    """Has the function read each sentence of a request that has one of these topics, or with none of any request."""

    def register(reader: SentenceReader) -> SentenceReader:
        SENTENCE_READERS.append((frozenset(topics), reader))
        return reader

    return register


def reads_leftovers(*topics: str) -> Callable[[SentenceReader], SentenceReader]:
    """Like `reads`, but after everything else: for a value that has no cue, and that only one setting could take."""

    def register(reader: SentenceReader) -> SentenceReader:
        LEFTOVER_READERS.append((frozenset(topics), reader))
        return reader

    return register
