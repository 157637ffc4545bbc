"""Patterns over normalised text, in which every word and punctuation mark is set off by one space."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from pydantic_core import core_schema

from vector_app.planning.wording import load_data

GAP = r"(?: (?![.;!?] )\S+){0,8}? "
LOOK_BACK = 80


class Phrases:
    """Regular expressions, one a line, that match whole words.

    ` ~ ` stands for up to eight words of the same sentence, and `@name` for a term of phrases.yaml.
    """

    def __init__(self, source: str = "") -> None:
        self._lines = [_expand(line) for line in source.splitlines() if line]
        self._any = "|".join(self._lines) or "(?!)"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        """Each line is searched by itself, so matches may overlap."""
        for regex in self._each:
            yield from regex.finditer(text)

    def found_in(self, text: str) -> bool:
        return any(self.matches(text))

    def are_all_of(self, text: str) -> bool:
        return bool(self._starting.fullmatch(text))

    def come_before(self, text: str, start: int) -> bool:
        return bool(self._ending.search(text, max(0, start - LOOK_BACK), start))

    def come_after(self, text: str, end: int) -> bool:
        return bool(self._starting.match(text, end + 1))

    def removed_from(self, text: str) -> str:
        return self.replaced_in(text, "")

    def replaced_in(self, text: str, replacement: str) -> str:
        for regex in self._each:
            text = regex.sub(replacement, text)
        return " ".join(text.split())

    @cached_property
    def _each(self) -> list[re.Pattern[str]]:
        return [re.compile(rf"(?<!\S)(?:{line})(?!\S)") for line in self._lines]

    @cached_property
    def _starting(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self._any})(?!\S)")

    @cached_property
    def _ending(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self._any}) $")


class Clues:
    """Descriptions, one a line. One whose parts are joined by ` & ` needs them all, in any order."""

    def __init__(self, source: str = "") -> None:
        self.lines = [[pattern(part) for part in line.split(" & ")] for line in source.splitlines() if line]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


@cache
def pattern(source: str) -> Phrases:
    return Phrases(source)


def find(source: str, text: str) -> re.Match[str] | None:
    return next(pattern(source).matches(text), None)


def _expand(line: str) -> str:
    terms = load_data("phrases")["terms"]
    return re.sub(r"@(\w+)", lambda term: f"(?:{terms[term[1]].replace('| ', '|')})", line).replace(" ~ ", GAP)
