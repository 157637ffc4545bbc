"""JSON or JSON Lines. Nested keys become columns such as `specs.ports`, and a product's row is its place, from 1."""

import json
import re
from collections.abc import Iterator
from typing import Any

from vector_app.formation.catalogs.grid import table_in
from vector_app.formation.catalogs.mapping import fields_named
from vector_app.formation.catalogs.table import (
    MOST_COLUMNS,
    BadCatalog,
    Cell,
    Limits,
    Notes,
    Row,
    Table,
    TooManyColumns,
    TooManyRows,
    quoted,
    text_of,
    tidy,
)

LISTS = ("products", "items", "goods", "товары", "data", "results", "records", "rows")
"""Keys that hold the products, the likeliest first."""
_SPACE = re.compile(r"\s*")


def read_json(text: str, limits: Limits, notes: Notes) -> Table:
    try:
        records = _records(_parse(text, limits), notes)
        if len(records) > limits.rows:
            raise TooManyRows(limits.rows)
        if records and all(isinstance(record, list) for record in records):
            rows = (Row(number, list(map(_cell, record))) for number, record in enumerate(records, 1))
            return table_in([row for row in rows if any(cell is not None for cell in row.cells)], notes)
        return _table(records)
    except RecursionError:
        raise BadCatalog("The JSON is nested too deeply.") from None


def _parse(text: str, limits: Limits) -> Any:
    decoder = json.JSONDecoder(parse_constant=lambda _: None, object_pairs_hook=_object)
    documents, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
            if len(documents) > limits.rows:
                raise TooManyRows(limits.rows)
    except ValueError as error:
        raise BadCatalog(f"The file is not valid JSON. {error}.") from error
    return documents[0] if len(documents) == 1 else documents


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise BadCatalog(f"The object that starts with {quoted(_cell(pairs[0][1]))} has two values for {key!r}.")
    return found


def _records(value: Any, notes: Notes) -> list[Any]:
    """The products: a list, perhaps inside a wrapper, split into named groups, or keyed by id."""
    if isinstance(value, list):
        return [record for item in value for record in _members(item, notes)]
    if not isinstance(value, dict):
        raise BadCatalog("The JSON must hold a list of products.")
    lists = {key: inner for key, inner in value.items() if _holds_list(inner)}
    known = [key for name in LISTS for key in lists if key.casefold() == name]
    if not known and {"name", "price"} <= fields_named(value):
        return [value]
    if not lists:
        if value and all(isinstance(inner, dict) for inner in value.values()):
            return [{"key": key} | inner for key, inner in value.items()]
        return [value] if "name" in fields_named(value) else []
    if known or len(lists) == 1:
        chosen = (known or list(lists))[0]
        if others := [quoted(_name(key)) for key in lists if key != chosen]:
            notes.add(f"The products are from {quoted(_name(chosen))}. Not read: {', '.join(others[:10])}.")
        shared = {key: cell for key, cell in value.items() if fields_named([key]) == {"currency"}}
        return _with(shared, _records(lists[chosen], notes))
    return [record for key, inner in lists.items() for record in _with({"group": key}, _records(inner, notes))]


def _members(item: Any, notes: Notes) -> list[Any]:
    """A group's products, or else the item itself."""
    if isinstance(item, dict):
        for key in LISTS[:4]:
            if key in item and (_holds_list(item[key]) or item[key] == []) and "price" not in fields_named(item):
                name = next((item[key] for key in item if fields_named([key]) & {"name", "category"}), None)
                return _with({"group": name}, _records(item[key], notes))
    return [item]


def _with(shared: dict[str, Any], records: list[Any]) -> list[Any]:
    return [shared | record if isinstance(record, dict) else record for record in records] if shared else records


def _holds_list(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) for item in value)
    if not isinstance(value, dict) or not value or {"name", "price"} <= fields_named(value):
        return False
    is_keyed = all(isinstance(inner, dict) and "name" in fields_named(inner) for inner in value.values())
    return (is_keyed and len(value) > 1) or any(map(_holds_list, value.values()))


def _table(records: list[Any]) -> Table:
    flat: dict[int, dict[str, Cell]] = {}
    headers: dict[str, None] = {}
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict | None):
            raise BadCatalog(f"Row {number}: {quoted(_cell(record))} is not an object with a product's fields.")
        if cells := _flatten(record or {}):
            flat[number] = cells
            headers.update(dict.fromkeys(cells))
            if len(headers) > MOST_COLUMNS:
                raise TooManyColumns
    return Table(list(headers), [Row(number, list(map(cells.get, headers))) for number, cells in flat.items()])


def _flatten(record: dict[str, Any]) -> dict[str, Cell]:
    found: dict[str, list[Cell]] = {}
    for path, cell in _leaves(record, ""):
        found.setdefault(path, []).append(cell)
    return {path: cells[0] if len(cells) == 1 else list(map(text_of, cells)) for path, cells in found.items()}


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Cell]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, f"{path}.{_name(key)}" if path else _name(key))
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, path)
    elif (cell := _cell(value)) is not None:
        yield path, cell


def _name(key: str) -> str:
    return text_of(_cell(key)) or "unnamed"


def _cell(value: Any) -> Cell:
    if isinstance(value, dict | list):
        return json.dumps(value)
    # JSON can spell half of a surrogate pair, which no database takes.
    return tidy(value.encode(errors="replace").decode() if isinstance(value, str) else value)
