"""Text with commas, semicolons, tabs or bars between its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from vector_app.formation.catalogs.grid import HEAD, find_header, table_in
from vector_app.formation.catalogs.table import (
    MOST_COLUMNS,
    BadCatalog,
    Limits,
    Notes,
    Row,
    Table,
    TooManyColumns,
    TooManyRows,
    tidy,
)

SEPARATORS = "\t;,|"
SAMPLE = 200_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?(?=[\r\n])')


def read_csv(text: str, limits: Limits, notes: Notes) -> Table:
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(SEPARATORS, key=lambda separator: _fit(text[:SAMPLE], separator))
    # Counting first is many times quicker than keeping the rows of a file that will be refused.
    if next(islice(_records(text, separator), limits.rows + HEAD, None), None):
        raise TooManyRows(limits.rows)
    return table_in(list(_rows(text, separator)), notes)


def _rows(text: str, separator: str) -> Iterator[Row]:
    for number, written in _records(text, separator):
        if any(cells := list(map(tidy, written))):
            yield Row(number, cells)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator in '" ':
        raise BadCatalog(f"Row 1: {separator!r} cannot separate cells.")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, written in enumerate(reader, 1):
            if len(written) > 10 * MOST_COLUMNS:
                raise TooManyColumns
            if any(written):
                yield number, written
    except csv.Error as error:
        raise BadCatalog(
            f"Row {number + 1} is not valid CSV ({error}). Quotes must be closed, and doubled inside a value."
        ) from error


def _fit(sample: str, separator: str) -> tuple[bool, int, int]:
    """Higher for a separator that splits the header, into known names, and the rows into as many cells."""
    rows: list[Row] = []
    with suppress(BadCatalog):
        rows.extend(islice(_rows(sample, separator), HEAD))
    if not rows:
        return False, 0, 0
    place, named = find_header(rows)
    width = len(rows[place].cells)
    alike = Counter(len(row.cells) for row in rows[place:])[width]
    return named > 0 and width > 1, named, alike * (width - 1) + (separator == ",")
