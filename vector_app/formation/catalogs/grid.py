"""Finds the table in a sheet's rows: under a title, perhaps, and above a total or a footnote."""

import re
from collections import Counter
from collections.abc import Sequence

from vector_app.formation.catalogs.mapping import fields_named
from vector_app.formation.catalogs.numbers import amount_in
from vector_app.formation.catalogs.table import (
    MOST_COLUMNS,
    BadCatalog,
    Notes,
    Row,
    Table,
    TooManyColumns,
    quoted,
    text_of,
)

HEAD = 50
"""The header is among this many rows at the top."""
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|итого|всего):?", re.IGNORECASE)


def filled(row: Row) -> int:
    return len(row.cells) - row.cells.count(None)


def find_header(rows: Sequence[Row]) -> tuple[int, int]:
    """Its place, and how many fields it names. If no row names any, it is the first that is as full as most."""
    head = rows[:HEAD]
    widths = Counter(map(filled, head))
    usual = max(widths, key=lambda width: (widths[width] * width, width))
    named = [len(fields_named(row.cells)) if 2 * filled(row) > usual else 0 for row in head]
    if max(named):
        place = max(range(len(head)), key=lambda place: named[place])
        return place, named[place]
    return next(place for place, row in enumerate(head) if filled(row) >= usual), 0


def table_in(rows: list[Row], notes: Notes) -> Table:
    """`rows` has no empty ones."""
    if not rows:
        raise BadCatalog("The file is empty.")
    place, named = find_header(rows)
    header = rows[place]
    if not named and any((amount := amount_in(cell)) and not amount.unit for cell in header.cells):
        raise BadCatalog(f"Row {header.number} holds numbers, so it is not a header. Add a row that names the columns.")
    for row in rows[:place]:
        notes.add("skipped, as a title above the header.", row.number)
    body = [row for row in _above_footnotes(rows[place + 1 :], header, notes) if _is_product(row, header, notes)]
    width = len(header.cells)
    last_named = max(place for place, cell in enumerate(header.cells) if cell is not None)
    for row in body:
        if len(row.cells) < width:
            if len(row.cells) <= last_named:
                notes.add("fewer cells than the header has. The last columns are left empty.", row.number)
            row.cells.extend([None] * (width - len(row.cells)))
        elif any(cell is not None for cell in row.cells[width:]):
            raise BadCatalog(
                f"Row {row.number} has {len(row.cells)} cells, but the header has {width}. "
                f"If {quoted(row.cells[width - 1])} or another value holds the separator, put it in double quotes."
            )
    used = [n for n in range(width) if header.cells[n] is not None or any(row.cells[n] is not None for row in body)]
    if len(used) > MOST_COLUMNS:
        raise TooManyColumns
    headers = unique([" ".join(text_of(header.cells[n]).split()) or f"Column {n + 1}" for n in used])
    return Table(headers, [Row(row.number, [row.cells[n] for n in used]) for row in body])


def unique(headers: list[str]) -> list[str]:
    found: list[str] = []
    for header in headers:
        name, count = header, 1
        while name in found:
            name = f"{header} ({(count := count + 1)})"
        found.append(name)
    return found


def _above_footnotes(rows: list[Row], header: Row, notes: Notes) -> list[Row]:
    """Footnotes are lone cells at the end, after a gap in rows that had none just before."""
    end = len(rows)
    while end and filled(rows[end - 1]) == 1 < filled(header):
        end -= 1
    for start in range(max(end, 1), len(rows)):
        before, last, first = (rows[start - 2] if start > 1 else header), rows[start - 1], rows[start]
        if first.number - last.number > 1 and last.number - before.number == 1:
            for row in rows[start:]:
                notes.add("skipped, as a note under the table.", row.number)
            return rows[:start]
    return rows


def _is_product(row: Row, header: Row, notes: Notes) -> bool:
    first = text_of(next(cell for cell in row.cells if cell is not None))
    if row.cells == header.cells:
        notes.add("skipped, as a repeat of the header.", row.number)
    elif _TOTAL.fullmatch(first) and sum(cell is not None and not amount_in(cell) for cell in row.cells) == 1:
        notes.add("skipped, as a total.", row.number)
    elif first.startswith(("# ", "```")) and len(row.cells) < len(header.cells):
        notes.add("skipped, as a comment.", row.number)
    else:
        return True
    return False
