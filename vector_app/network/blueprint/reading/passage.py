"""A message as sentences and clauses, and what has been read from it so far."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading.stretch import Stretch
from vector_app.network.blueprint.reading.tokens import Kind, Token
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.topology import DeviceKind

MOST_SCOPES = 96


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


class Clause(Stretch):
    """A stretch between commas, conjunctions or brackets. A list is not split."""

    def __init__(self, sentence: "Sentence", tokens: Sequence[Token]) -> None:
        super().__init__(sentence.passage, tokens)
        self.sentence = sentence
        self.subject: list[Token] = []
        """The devices or groups that it is about: its own, or those of an earlier clause."""

    @property
    def devices(self) -> list[str]:
        return [token.value for token in self.subject if token.kind is Kind.DEVICE]

    def scopes(self, key: str) -> list[Scope]:
        """Its subject, ports, VLANs and LANs, as far as that setting can be stated for them."""
        allowed = SETTINGS[key].words.scopes
        parts: dict[str, list[dict[str, Any]]] = {"device": [], "port": [], "vlan": [], "lan": []}
        for token in self.subject:
            parts["device"].append({"device" if token.kind is Kind.DEVICE else "group": token.value})
        for token in self.of(Kind.PORT, used=True):
            parts["port"] += [{"port": name} for name in token.value if not name.startswith(("Serial", "Tunnel"))]
        parts["vlan"] = [{"vlan": token.value} for token in self.of(Kind.VLAN, used=True)]
        parts["lan"] = [{"lan": token.value} for token in self.of(Kind.LAN, used=True)]
        scopes = []
        for combination in islice(product(*(parts[part] for part in allowed if parts.get(part))), MOST_SCOPES):
            scopes.append(Scope(**{name: value for part in combination for name, value in part.items()}))
        return list(dict.fromkeys(scopes))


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


def reads(*topics: str) -> Callable[[SentenceReader], SentenceReader]:
    """Has the function read each sentence of a request that has one of these topics, or with none of any request."""

    def register(reader: SentenceReader) -> SentenceReader:
        SENTENCE_READERS.append((frozenset(topics), reader))
        return reader

    return register
