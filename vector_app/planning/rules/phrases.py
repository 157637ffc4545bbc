"""Patterns over normalised text, in which every word and punctuation mark is set off by one space."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from pydantic_core import core_schema

from vector_app.planning.wording import load_data

GAP = r"(?: (?![.;!?] )\S+){0,8}? "
LOOK_BACK = 80
ESCAPE_OR_CLASS = re.compile(r"\\.|\[(?:\\.|[^]])*]")
INNERMOST_GROUP = re.compile(r"\([^()]*\)")
OPTIONAL = re.compile(r".(?:[?*]|{[\d,]*})")


class Line:
    """One expression. Compiling all of them costs more than the rest of planning, and a message needs only a few."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self.source})(?!\S)")

    def may_match(self, text: str) -> bool:
        """False only if every alternative spells out something that the text lacks."""
        return any(all(map(text.__contains__, spelt)) for spelt in self._spelt_out)

    @cached_property
    def _spelt_out(self) -> list[list[str]]:
        """For each alternative, the runs of letters and digits that are in no group and are not optional."""
        bare, groups = ESCAPE_OR_CLASS.sub("_", self.source), 1
        while groups:
            bare, groups = INNERMOST_GROUP.subn("_", bare)
        return [re.findall(r"[a-z0-9]+", alternative) for alternative in OPTIONAL.sub("_", bare).split("|")]


class Phrases:
    """Regular expressions, one a line, that match whole words.

    ` ~ ` stands for up to eight words of the same sentence, and `@name` for a term of phrases.yaml.
    """

    def __init__(self, source: str = "") -> None:
        self.lines = [Line(_expand(line)) for line in source.splitlines() if line]
        self._any = "|".join(line.source for line in self.lines) or "(?!)"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        """Each line is searched by itself, so matches may overlap."""
        for line in self.lines:
            if line.may_match(text):
                yield from line.regex.finditer(text)

    def found_in(self, text: str) -> bool:
        return any(self.matches(text))

    def are_all_of(self, text: str) -> bool:
        return bool(self._starting.fullmatch(text))

    def come_before(self, text: str, start: int) -> bool:
        return bool(self._ending.search(text, max(0, start - LOOK_BACK), start))

    def come_after(self, text: str, end: int) -> bool:
        return bool(self._starting.match(text, end + 1))

    def start_before(self, text: str, start: int) -> int:
        """Where the one that comes before that place starts, or else the place itself."""
        match = self._ending.search(text, max(0, start - LOOK_BACK), start)
        return match.start() if match else start

    def end_after(self, text: str, end: int) -> int:
        match = self._starting.match(text, end + 1)
        return match.end() if match else end

    def removed_from(self, text: str) -> str:
        return self.replaced_in(text, "")

    def replaced_in(self, text: str, replacement: str) -> str:
        for line in self.lines:
            if line.may_match(text):
                text = line.regex.sub(replacement, text)
        return " ".join(text.split())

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


def sentences(text: str) -> list[str]:
    return re.split(r" [.;!?] ", text)


def _expand(line: str) -> str:
    terms = load_data("phrases")["terms"]
    return re.sub(r"@(\w+)", lambda term: f"(?:{terms[term[1]].replace('| ', '|')})", line).replace(" ~ ", GAP)
