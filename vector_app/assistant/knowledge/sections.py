"""A document as its readers give it, and the cutting of that into passages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pydantic import BaseModel

PASSAGE_CHARACTERS = 1000
LONGEST_HEADING = 150
MOST_CHARACTERS = 5_000_000
MOST_PASSAGES = 20_000

_BREAKS = ("\n", ". ", " ")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\ufeff\ufffe\uffff]")
"""With the colour codes of a terminal's log."""


class BadDocument(Exception):
    """The message names the cause, and is safe to show."""


class TooMuchText(BadDocument):
    def __init__(self) -> None:
        super().__init__(
            f"The document is over the limit of {MOST_CHARACTERS:,} characters or {MOST_PASSAGES:,} passages. "
            "Split it into several files."
        )


class Section(BaseModel):
    """Text under one heading, on one page."""

    headings: tuple[str, ...] = ()
    page: int | None = None
    text: str


class Reading(BaseModel):
    passages: list[Section] = []
    notes: list[str] = []
    refusal: str = ""


@dataclass
class Outline:
    """Takes a document's headings and blocks in order, and packs the blocks of a section into passages."""

    _passages: list[Section] = field(default_factory=list)
    _open: list[tuple[int, str]] = field(default_factory=list)
    _page: int | None = None
    _heading_is_bare: bool = False
    _characters: int = 0

    def turn_to(self, page: int) -> None:
        self._page = page

    def heading(self, level: int, text: str) -> None:
        text = " ".join(_CONTROLS.sub("", text).split())
        if len(text) > LONGEST_HEADING:
            self.block(text)
        elif text:
            if self._open and level <= self._open[-1][0]:
                self._keep_bare_heading()
            self._open = [*(each for each in self._open if each[0] < level), (level, text)]
            self._heading_is_bare = True

    def block(self, text: str) -> None:
        for piece in _pieces(_CONTROLS.sub("", text).strip("\n").rstrip()):
            self._add(piece)

    def rows(self, head: str, rows: Iterable[str], foot: str = "") -> None:
        """A table or a listing. Each part of a long one gets its head again, so that it can be read alone."""
        if len(head) > PASSAGE_CHARACTERS // 2:
            self.block("\n".join([head, *rows, foot]))
            return
        part: list[str] = []
        for row in rows:
            if part and len("\n".join([head, *part, row, foot])) > PASSAGE_CHARACTERS:
                self.block("\n".join([head, *part, foot]))
                part = []
            part.append(row)
        self.block("\n".join([head, *part, foot]))

    def passages(self) -> list[Section]:
        self._keep_bare_heading()
        return self._passages

    def _keep_bare_heading(self) -> None:
        """In an outline or a schedule, a heading with nothing under it is the content."""
        if self._heading_is_bare:
            self._add(self._open[-1][1])

    def _add(self, text: str) -> None:
        headings = tuple(heading for _, heading in self._open)
        last = self._passages[-1] if self._passages else None
        is_same_place = last and (last.headings, last.page) == (headings, self._page)
        if last and is_same_place and len(last.text) + len(text) < PASSAGE_CHARACTERS:
            last.text += f"\n\n{text}"
        else:
            self._passages.append(Section(headings=headings, page=self._page, text=text))
        self._heading_is_bare = False
        self._characters += len(text)
        if self._characters > MOST_CHARACTERS or len(self._passages) > MOST_PASSAGES:
            raise TooMuchText


def _pieces(text: str) -> Iterator[str]:
    """Cut at the end of a line if there is one in reach, or else of a sentence, or else of a word."""
    start = 0
    while start < len(text):
        end = start + PASSAGE_CHARACTERS
        if end < len(text):
            found = (text.rfind(mark, start + PASSAGE_CHARACTERS // 2, end) for mark in _BREAKS)
            end = next((place + 1 for place in found if place >= 0), end)
        if piece := text[start:end].rstrip():
            yield piece
        start = end
