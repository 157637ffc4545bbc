"""Cuts a message into lines, and a line into cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml

LONGEST_LINE = 1000
_PLAINER = str.maketrans(
    {**dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u200b\ufeff\r", " "), **dict.fromkeys("│┃║¦", "|"), "‑": "-"}
)
_RULE = re.compile(r"[-=+|:_~─-╿\s]+")
_BULLET = re.compile(r" *(?:[-*•]|\d{1,2}[.)]) (?=\S)")
_DECORATION = " \t*`"
_SPACED_VALUE = (
    r"(?:vlan|loopback|port-channel|(?:ten)?gigabit ?ethernet|fast ?ethernet|serial|gig?|fa|lo|se?|g|f) \d[\d/.]*"
    r"|dhcp(?: assigned| client)?"
)


@cache
def words(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))[name]


def say(sentence: str, **values: object) -> str:
    template: str = words("sentences")[sentence]
    return template.format(**values)


@dataclass(frozen=True)
class Cell:
    text: str
    start: int
    end: int

    @property
    def is_blank(self) -> bool:
        """Empty, N/A, a dash, or a line for the learner to write on."""
        return self.text.lower() in words("blank") or not self.text.strip("-–—_.?… ")

    @property
    def is_ditto(self) -> bool:
        return self.text.lower() in words("ditto")


class Separator(Enum):
    """Each is a pattern for what lies between two of them. They are tried in this order."""

    PIPE = r"(?:^|(?<=\|))[^|]*"
    TAB = r"(?:^|(?<=\t))[^\t]*"
    SEMICOLON = r'(?:^|(?<=;)) *(?:"[^"]*" *(?=;|$)|[^;]*)'
    COMMA = r'(?:^|(?<=,)) *(?:"[^"]*" *(?=,|$)|[^,]*)'
    GAP = r"\S+(?: \S+)*"
    SPACE = rf"(?i)(?:{_SPACED_VALUE})(?!\S)|\S+(?: /\d+(?!\S))?"

    @property
    def is_sure(self) -> bool:
        """Whether prose does not use it."""
        return self in (Separator.PIPE, Separator.TAB)

    @property
    def shows_blanks(self) -> bool:
        return self not in (Separator.GAP, Separator.SPACE)


@dataclass(frozen=True)
class Line:
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_empty(self) -> bool:
        """Blank, a row of empty cells, or a border."""
        return not self.text.strip(",; ") or bool(_RULE.fullmatch(self.text))

    def part(self, first: Cell, last: Cell) -> Cell:
        return Cell(self.text[first.start - self.start : last.end - self.start], first.start, last.end)

    def cells(self, separator: Separator, keep: int = 0) -> list[Cell]:
        bullet = _BULLET.match(self.text)
        skipped = bullet.end() if bullet else 0
        text, start = self.text[skipped:], self.start + skipped
        if len(text) > LONGEST_LINE:
            return []
        cells = [_trimmed(match[0], start + match.start()) for match in re.finditer(separator.value, text)]
        if separator is Separator.PIPE and text.lstrip().startswith("|"):
            cells = cells[1:]
        # Empty cells at the end count only as far as there are columns for them.
        while len(cells) > keep and not cells[-1].text:
            cells.pop()
        return cells


def _trimmed(text: str, start: int) -> Cell:
    for marks in (_DECORATION, '"' if len(text.strip()) > 1 and text.strip()[0] == text.strip()[-1] else ""):
        start += len(text) - len(text.lstrip(marks))
        text = text.strip(marks)
    return Cell(text, start, start + len(text))


def lines_of(text: str) -> Iterator[Line]:
    """Odd spaces and borders are made plain, character for character, so that positions still hold."""
    start = 0
    for line in re.sub(r"\r(?!\n)", "\n", text).translate(_PLAINER).split("\n"):
        yield Line(line, start)
        start += len(line) + 1


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|#", text.lower())
