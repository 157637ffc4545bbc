"""What the readers take and give."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from vector_app.language.sentences import abridged

MOST_COLUMNS = 200
ROWS_NAMED = 5
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")

Cell = str | int | float | bool | list[str] | None


class BadCatalog(Exception):
    """The message names the cause, and the row where there is one."""


class TooManyRows(BadCatalog):
    def __init__(self, limit: int) -> None:
        super().__init__(f"The file is over the limit of {limit:,} rows (VECTOR_MAX_CATALOG_ROWS).")


class TooLarge(BadCatalog):
    def __init__(self, limit: int) -> None:
        super().__init__(f"The file is over the limit of {limit:,} bytes (VECTOR_MAX_CATALOG_BYTES).")


class TooManyColumns(BadCatalog):
    def __init__(self) -> None:
        super().__init__(f"The file is over the limit of {MOST_COLUMNS} columns.")


@dataclass(frozen=True)
class Limits:
    size: int = 100_000_000
    rows: int = 500_000


@dataclass(frozen=True)
class Options:
    """What the user chose. `mapping` gives a field its header, or "" for none. The rest is inferred."""

    mapping: dict[str, str] = field(default_factory=dict)
    decimal: str = ""
    currency: str = ""
    encoding: str = ""
    sheet: str = ""


class Row(NamedTuple):
    """`number` is the one that a spreadsheet or an editor shows."""

    number: int
    cells: list[Cell]


class Notes:
    """What was skipped, dropped or assumed. Rows with the same cause share a note."""

    def __init__(self) -> None:
        self._rows: dict[str, list[int]] = {}

    def add(self, text: str, row: int | None = None) -> None:
        self._rows.setdefault(text, []).extend([row] if row else [])

    def written(self) -> list[str]:
        return [f"{_named(rows)}: {text}" if rows else text for text, rows in self._rows.items()]


def _named(rows: list[int]) -> str:
    return f"Row{'s' * (len(rows) > 1)} {abridged(rows, ROWS_NAMED)}"


@dataclass(frozen=True)
class Table:
    """Headers are unique, and every row has a cell for each."""

    headers: list[str]
    rows: list[Row]


def tidy(cell: Cell) -> Cell:
    """An empty cell is None. Control characters go: PostgreSQL stores no NUL, and a terminal obeys the others."""
    if not isinstance(cell, str):
        return cell
    return (cell if cell.isprintable() else _CONTROL.sub("", cell)).strip() or None


def text_of(cell: Cell) -> str:
    match cell:
        case str():
            return cell
        case None:
            return ""
        case bool():
            return str(cell).lower()
        case list():
            return ", ".join(cell)
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def quoted(cell: Cell) -> str:
    text = text_of(cell)
    return repr(text if len(text) <= 40 else f"{text[:40]}...")
