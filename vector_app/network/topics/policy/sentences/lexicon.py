"""The word lists, and a way to match them at a given token."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.reading.scanning import scan

LONGEST_PHRASE = 6

Table = dict[tuple[str, ...], Any]


def words(name: str) -> list[str]:
    listed: list[str] = read_yaml(Path(__file__).with_name("lexicon.yaml"))[name]
    return listed


@cache
def parts() -> Table:
    """A phrase as it is spelt comes before another that only shares its stem."""
    listed = read_yaml(Path(__file__).with_name("lexicon.yaml"))["parts"]
    return _table({phrase: part for part, phrases in listed.items() for phrase in phrases})


@cache
def services() -> Table:
    return _table(read_yaml(Path(__file__).parent.with_name("services.yaml"))["said"])


def _table(meanings: dict[str, Any]) -> Table:
    by_stem = {tuple(token.stem for token in scan(phrase)): meaning for phrase, meaning in meanings.items()}
    return by_stem | {tuple(token.word for token in scan(phrase)): meaning for phrase, meaning in meanings.items()}


def longest(table: Table, tokens: Sequence[Token], start: int) -> tuple[Any, int]:
    """The meaning of the longest phrase that starts there, and how many tokens it has."""
    ahead = tokens[start : start + LONGEST_PHRASE]
    for count in range(len(ahead), 0, -1):
        if all(token.kind not in (Kind.DEVICE, Kind.LAN, Kind.VLAN, Kind.QUOTED) for token in ahead[:count]):
            for key in (tuple(token.word for token in ahead[:count]), tuple(token.stem for token in ahead[:count])):
                if key in table:
                    return table[key], count
    return None, 0


def word_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].word if 0 <= index < len(tokens) else ""


def past(tokens: Sequence[Token], index: int, skipped: Sequence[str]) -> int:
    while word_at(tokens, index) in skipped and tokens[index].kind in (Kind.WORD, Kind.MARK):
        index += 1
    return index
