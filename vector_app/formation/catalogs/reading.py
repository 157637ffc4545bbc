"""A file's bytes become products."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import webencodings

from vector_app.formation.catalogs import currencies, values
from vector_app.formation.catalogs.csv_file import read_csv
from vector_app.formation.catalogs.json_file import read_json
from vector_app.formation.catalogs.mapping import FIELDS, key_for, map_columns
from vector_app.formation.catalogs.table import (
    BadCatalog,
    Limits,
    Notes,
    Options,
    Table,
    TooLarge,
    TooManyRows,
    quoted,
    text_of,
)
from vector_app.formation.catalogs.values import Cells
from vector_app.formation.catalogs.xlsx_file import read_xlsx

NUMERIC = ("price", "rating", "stock")
EXAMPLE = 80
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')

Values = dict[str, Mapping[int, Any]]
"""By key, then by row."""


@dataclass(frozen=True)
class Column:
    header: str
    key: str
    type: str
    example: str


@dataclass(frozen=True)
class Reading:
    columns: list[Column]
    mapping: dict[str, str]
    notes: list[str]
    rows: list[int]
    fields: Values
    extra: Values

    def products(self) -> Iterator[dict[str, Any]]:
        """Each has the fields for which it has a value, and `extra`."""
        for row in self.rows:
            yield _at(row, self.fields) | {"extra": _at(row, self.extra)}


def _at(row: int, columns: Values) -> dict[str, Any]:
    return {key: column[row] for key, column in columns.items() if row in column}


def read_catalog(data: bytes, file_name: str, options: Options, limits: Limits) -> Reading:
    """Raises BadCatalog."""
    if options.currency and not currencies.code_of(options.currency):
        raise BadCatalog(f"{quoted(options.currency)} is not a currency. Give a code such as USD.")
    notes = Notes()
    table = _table(data, file_name.lower(), options, limits, notes)
    if len(table.rows) > limits.rows:
        raise TooManyRows(limits.rows)
    if not table.rows:
        raise BadCatalog("The file has no products. It needs a header with rows under it, or a JSON list of objects.")
    mapping = map_columns(table.headers, options.mapping)
    if "name" not in mapping:
        mapping["name"] = _likely_name(table, mapping, notes)
    cells = _named_rows(table, mapping["name"], notes)
    fields = _fields(cells, mapping, options, notes)
    field_of = {header: field for field, header in mapping.items()}
    columns: list[Column] = []
    extra: Values = {}
    for header, column in cells.items():
        if key := field_of.get(header):
            kind = "number" if key in NUMERIC else "text"
        else:
            key = key_for(header, set(extra))
            kind, extra[key] = values.inferred(column, options.decimal, notes)
        columns.append(Column(header, key, kind, text_of(next(iter(column.by_row.values()), None))[:EXAMPLE]))
    in_order = {field: mapping[field] for field in FIELDS if field in mapping}
    return Reading(columns, in_order, notes.written(), list(fields["name"]), fields, extra)


def _table(data: bytes, file_name: str, options: Options, limits: Limits, notes: Notes) -> Table:
    if len(data) > limits.size:
        raise TooLarge(limits.size)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadCatalog("This is an old XLS workbook, or one with a password. Save it as a plain XLSX or CSV.")
    if data.startswith(b"PK\x03\x04") or file_name.endswith(".xlsx"):
        return read_xlsx(data, options.sheet, limits, notes)
    text = _text(data, options.encoding or "utf-8")
    if 10 * text.count("\0") > len(text):
        raise BadCatalog("The file is not CSV, XLSX or JSON. If it is UTF-16 text, set the encoding option to that.")
    if file_name.endswith((".json", ".jsonl")) or _JSON.match(text):
        return read_json(text, limits, notes)
    if text[:1000].lstrip().startswith(("<?xml", "<!", "<html", "%PDF")):
        raise BadCatalog("The file is not CSV, XLSX or JSON.")
    return read_csv(text, limits, notes)


def _text(data: bytes, encoding: str) -> str:
    try:
        return str(webencodings.decode(data, encoding, errors="strict")[0])
    except LookupError:
        raise BadCatalog(f"{quoted(encoding)} is not an encoding. Try windows-1251 or windows-1252.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadCatalog(
            f"Row {line} is not {encoding} text. Save the file as UTF-8, or set the encoding option: "
            "Excel writes windows-1251 for Russian, and windows-1252 for English."
        ) from error


def _likely_name(table: Table, mapping: dict[str, str], notes: Notes) -> str:
    for place, header in enumerate(table.headers):
        sample = [cell for row in table.rows[:100] if (cell := row.cells[place]) is not None]
        if header not in mapping.values() and any(any(map(str.isalpha, text_of(cell))) for cell in sample):
            notes.add(f"No column is called name, so {quoted(header)} was taken for it.")
            return header
    raise BadCatalog(f"No column holds the products' names. Map one of: {', '.join(map(quoted, table.headers))}.")


def _named_rows(table: Table, name: str, notes: Notes) -> dict[str, Cells]:
    """Each column's cells, in the rows that have a name."""
    place, rows = table.headers.index(name), []
    for row in table.rows:
        if row.cells[place] is None:
            notes.add(f"skipped, because {quoted(name)} is empty.", row.number)
            continue
        if len(row.cells) > 2 and row.cells.count(None) == len(row.cells) - 1:
            notes.add("imported with nothing but a name. Check that it is not a heading.", row.number)
        rows.append(row)
    if not rows:
        raise BadCatalog(f"The column {quoted(name)} is empty, so no product has a name.")
    return {
        header: Cells(header, {number: cells[place] for number, cells in rows if cells[place] is not None})
        for place, header in enumerate(table.headers)
    }


def _fields(cells: dict[str, Cells], mapping: dict[str, str], options: Options, notes: Notes) -> Values:
    """A guessed column whose values do not fit its field leaves `mapping`. A price is too important for that."""
    found: Values = {}
    for field, header in list(mapping.items()):
        try:
            if field != "price":
                found[field] = _values(field, cells[header], options, notes)
        except BadCatalog as misfit:
            if field in options.mapping:
                raise
            notes.add(f"{misfit} The column is kept, but not as the {field}.")
            del mapping[field]
    if "price" in mapping:
        stated = found.get("currency", {})
        found["price"], codes = values.prices(cells[mapping["price"]], stated, options, notes)
        found["currency"] = {**stated, **codes}
        for row in found["name"]:
            if row not in found["price"]:
                notes.add("no price.", row)
    return found


def _values(field: str, cells: Cells, options: Options, notes: Notes) -> Mapping[int, object]:
    match field:
        case "currency":
            return values.currency_codes(cells)
        case "images":
            return values.images(cells, notes)
        case "rating":
            return values.ratings(cells)
        case "stock":
            return values.stocks(cells, options.decimal)
        case "description":
            return values.texts(cells)
    return values.labels(cells)
