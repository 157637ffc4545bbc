"""Cuts a message into commands, each a verb and what it acts on, and holds what they have done."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.stretch import phrase_stems
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import BadStatement
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.wording import load_data

VERBS = ("remove", "maybe_remove", "add", "rename", "change", "move", "other_verbs", "harder", "easier")
JOINTS = frozenset([",", "and", "then", "but", "also", ";", "plus"])


def phrases(name: str) -> list[str]:
    return list(load_data("edits")[name])


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(load_data("edits")[name].split())


class NotUnderstood(BadStatement):
    """Any other `BadStatement` means that the words were understood, and cannot be done."""


class Command(Stretch):
    """Its tokens start after any "could you please"."""

    def __init__(self, whole: Stretch) -> None:
        tokens = list(whole.tokens)
        for lead_in in map(str.split, phrases("lead_ins")):
            if [token.word for token in tokens[: len(lead_in)]] == lead_in:
                del tokens[: len(lead_in)]
        while tokens and tokens[0].word in words("openers") and tokens[0].kind in (Kind.WORD, Kind.MARK):
            tokens.pop(0)
        while tokens and tokens[-1].kind is Kind.MARK:
            tokens.pop()
        super().__init__(whole.passage, tokens)
        self.whole = whole

    def after_verb(self, name: str) -> list[Token] | None:
        """What follows one of these verbs, if it starts with one."""
        matches = [self.match_at(0, phrase_stems(phrase)) for phrase in phrases(name)]
        longest = max(matches, key=len)
        return self.part(longest[-1].index + 1).tokens if longest else None


@dataclass
class Editing:
    """The Blueprint as the commands so far have left it."""

    blueprint: Blueprint
    catalogue: Catalogue
    faults: int
    """How many the lab has."""
    topics: Sequence[str]
    """Those that it holds, taught or not."""
    has_changed_level: bool = False
    block_follows: bool = False
    """Whether a later command gives a block of addresses."""
    complaint: str = ""
    """Words about the old addresses, which that block answers."""
    remarks: list[Requirement] = field(default_factory=list)
    removed: list[tuple[str, str]] = field(default_factory=list)
    """The quote that removed each device or VLAN, and its name."""
    ruled_out: list[str] = field(default_factory=list)
    for_reader: list[str] = field(default_factory=list)
    """Stretches of an edit that add something, as the second half of a replacement does."""

    def refuse(self, quote: str, reason: BadStatement) -> None:
        self.remark(quote, State.NOT_READ if isinstance(reason, NotUnderstood) else State.NOT_KEPT, str(reason))

    def remark(self, quote: str, state: State, detail: str) -> None:
        self.remarks.append(Requirement(quote=quote, state=state, detail=detail))


def commands_in(sentence: Sentence) -> Iterator[Command]:
    start = 0
    for token in sentence.tokens[1:]:
        if token.word not in JOINTS or not _starts_a_command(sentence.part(token.index, token.index + 12)):
            continue
        command = Command(sentence.part(start, token.index))
        if command.tokens:
            yield command
            start = token.index
    yield Command(sentence.part(start))


def orders_in(passage: Passage) -> list[str]:
    """The commands that start with a verb of change."""
    commands = [command for sentence in passage.sentences for command in commands_in(sentence)]
    return [command.text for command in commands if _starts_a_command(command)]


def is_small_talk(text: str) -> bool:
    return _is_all(text, words("small_talk"))


def is_only_about_changing(text: str) -> bool:
    return _is_all(text, words("changing"))


def _is_all(text: str, known: frozenset[str]) -> bool:
    known |= words("openers") | words("fillers")
    return all(word in known for word in re.findall(r"[^\W_]+", text.lower()))


def meant(tokens: Iterable[Token], *also: str) -> list[Token]:
    """Without the fillers, and the words that belong to another token, as "VLAN" does to its number."""
    tokens = list(tokens)
    companions = [companion for token in tokens for companion in token.companions]
    ignored = words("fillers").union(*map(words, also))
    kept = []
    for token in tokens:
        is_filler = token.kind in (Kind.WORD, Kind.MARK) and token.word in ignored
        if not is_filler and token not in companions:
            kept.append(token)
    return kept


def text_of(command: Command, tokens: Sequence[Token]) -> str:
    return command.quote(tokens) if tokens else ""


def _starts_a_command(stretch: Stretch) -> bool:
    command = Command(stretch)
    if not command.tokens or command.words[0] in ("with", "switch", "name", "title"):
        return False
    is_count = any(word in words("more") | words("fewer") for word in command.words[:2])
    is_renaming = len(command.tokens) > 2 and command.tokens[0].kind in (Kind.DEVICE, Kind.VLAN)
    return (
        is_count
        or (is_renaming and command.has(*phrases("renamed")))
        or any(command.after_verb(verb) is not None for verb in VERBS)
    )
