"""Finds where each table starts and ends, and tells a table from prose that has commas in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.columns import (
    OWNERS,
    Column,
    Role,
    Row,
    aligned,
    columns_of,
    has_a_value,
    in_any_order,
    is_known,
    misfits,
)
from vector_app.planning.rules.tables.grid import LONGEST_LINE, Cell, Line, Separator, lines_of, plain_words, words

LONGEST_GAP = 3
"""Empty lines within a table."""
LONGEST_TITLE = 12
"""In words."""
MOST_COLUMNS = 16
_ROW_SIGN = re.compile(r"\d[./]\d|::|:\w+:|\d hosts|^\W*(vlan ?)?\d+ *[\t|, ] *\w|dhcp", re.IGNORECASE)
"""A port, an address, a host count or a leading VLAN number. A line with none starts no table that lacks a header."""

ADDRESSING = [Column(role) for role in (Role.DEVICE, Role.INTERFACE, Role.ADDRESS, Role.MASK, Role.GATEWAY, Role.VLAN)]
CABLING = [Column(role) for role in (Role.DEVICE, Role.INTERFACE, Role.PEER, Role.PEER_INTERFACE)]
VLANS = [Column(role) for role in (Role.VLAN, Role.NAME, Role.SUBNET, Role.MASK, Role.GATEWAY, Role.INTERFACE)]
SUBNETS = [Column(role) for role in (Role.NAME, Role.SUBNET, Role.SIZE, Role.MASK, Role.GATEWAY)]

RowReader = Callable[[Line], Row | None]


@dataclass
class Table:
    start: int
    """Of its title or header, if it has one."""
    end: int
    columns: list[Column]
    heading: str = ""
    """The line above it, which may name its topic."""
    rows: list[Row] = field(default_factory=list)
    has_top: bool = False
    """Whether it has a title or a header."""


def find_tables(text: str) -> Iterator[Table]:
    lines = list(lines_of(text))
    index = taken = 0
    while index < len(lines):
        found = None if lines[index].is_empty else _with_header(lines, index) or _without_header(lines, index)
        if not found:
            index += 1
            continue
        table, after = found
        if index > taken and lines[index - 1].is_empty and lines[index - 1].text.strip():
            table.start = lines[index - 1].start
        above = [line for line in lines[max(index - LONGEST_GAP, taken) : index] if not line.is_empty][-1:]
        for line in above:
            table.heading = line.text
            if _is_title(line):
                table.start, table.has_top = line.start, True
        yield table
        index = taken = after


def _is_title(line: Line) -> bool:
    said = [word for word in plain_words(line.text[: 20 * LONGEST_TITLE]) if word != "#" and not word.isdigit()]
    known = {*words("title_nouns"), *words("title_words")}
    return len(said) <= LONGEST_TITLE and set(said) <= known and not set(said).isdisjoint(words("title_nouns"))


def _header(line: Line) -> tuple[Separator, list[Column]] | None:
    for separator in Separator:
        cells = line.cells(separator)
        if separator is Separator.SPACE:
            cells = _phrases(line, cells)
        if not 1 < len(cells) <= MOST_COLUMNS:
            continue
        columns = columns_of(cells, line.start)
        known = [column for column in columns if column.role is not Role.UNKNOWN]
        is_exact = sum(is_known(cell.text) for cell in cells) >= (1 if separator.is_sure else 2)
        is_enough = len(known) > 1 and len(known) > (len(cells) - 1 if separator is Separator.SPACE else len(cells) / 2)
        has_values = any(values.addresses(cell.text) and not is_known(cell.text) for cell in cells)
        if is_exact and is_enough and not has_values and any(column.role in OWNERS for column in columns):
            return separator, columns
    return None


def _phrases(line: Line, cells: list[Cell]) -> list[Cell]:
    """The headers of a line in which only single spaces are left, each as long as it can be."""
    phrases = []
    while 0 < len(cells) <= 3 * MOST_COLUMNS:
        for size in (4, 3, 2, 1):
            phrase = line.part(cells[0], cells[:size][-1])
            said = " ".join(plain_words(phrase.text))
            if size == 1 or said in words("spaced_headers") or (is_known(said) and said not in words("two_headers")):
                break
        phrases.append(phrase)
        cells = cells[size:]
    return [phrase for phrase in phrases if plain_words(phrase.text)]


def _with_header(lines: Sequence[Line], index: int) -> tuple[Table, int] | None:
    if not (header := _header(lines[index])):
        return None
    separator, columns = header
    table = Table(lines[index].start, lines[index].end, columns, has_top=True)
    after = _add_rows(table, lines, index + 1, partial(_row_under, columns, separator))
    return (table, after) if table.rows else None


def _row_under(columns: list[Column], separator: Separator, line: Line) -> Row | None:
    """A row may have lost some of its separators, as when a header with wide gaps is over longer values."""
    others = [Separator.GAP, Separator.SPACE] if separator in (Separator.GAP, Separator.SPACE, Separator.TAB) else []
    rows = []
    for each in dict.fromkeys([separator, *others]):
        cells = line.cells(each, len(columns))
        if each is Separator.COMMA and len(cells) > len(columns) and columns[-1].role is Role.INTERFACE:
            cells[len(columns) - 1 :] = [line.part(cells[len(columns) - 1], cells[-1])]
        if len(cells) > MOST_COLUMNS:
            continue
        row = aligned(columns, cells, line.start, shows_blanks=each.shows_blanks)
        if _belongs(columns, row, each):
            rows.append(row)
        if rows and not misfits(rows[-1]):
            break
    return min(rows, key=misfits, default=None)


def _belongs(columns: list[Column], row: Row, separator: Separator) -> bool:
    filled = [(column, cell) for column, cell in row if not cell.is_blank]
    wrong = misfits(row)
    if len(row) == 1:
        column = row[0][0]
        return bool(column and column.role in (Role.ADDRESS, Role.INTERFACE) and not wrong and has_a_value(row))
    if not filled or any(len(cell.text.split()) > LONGEST_TITLE for _, cell in filled[:2]):
        return False
    is_owned = bool(filled[0][0] and filled[0][0].fits(filled[0][1]))
    if separator.is_sure:
        return has_a_value(row) or (is_owned and not row[0][1].text.rstrip(".)").isdigit())
    if separator is Separator.SPACE:
        is_typed = any(column and column.role not in (Role.SETTING, Role.PEER) for column, _ in filled[1:])
        return (
            has_a_value(row)
            and len(row) <= len(columns)
            and wrong <= (len(row) > 3)
            and (is_typed or len(row) == len(columns))
        )
    if len(row) == len(columns) > 3 and wrong == 1 and has_a_value(row):
        # One bad cell, even the owner's, is reported as a row. Ending the table would misread those below it.
        return True
    return is_owned and (has_a_value(row) or len(row) == len(columns) > 2) and 2 * wrong < len(filled)


def _add_rows(table: Table, lines: Sequence[Line], index: int, read: RowReader) -> int:
    """Returns the index of the first line after the table."""
    after = index
    while index < len(lines) and index - after <= LONGEST_GAP:
        line, follows_blank = lines[index], index > after and not lines[index - 1].text.strip()
        index += 1
        if line.is_empty:
            if line.text.strip() and not follows_blank:
                table.end, after = line.end, index
            continue
        row = read(line)
        if (
            not row
            or (follows_blank and misfits(row))
            or ((follows_blank or misfits(row) or not _has_typed(row)) and _is_new_header(line))
        ):
            break
        table.rows.append(row)
        table.end, after = line.end, index
    return after


def _has_typed(row: Row) -> bool:
    return has_a_value([(column, cell) for column, cell in row if column and column.role is not Role.SETTING])


def _is_new_header(line: Line) -> bool:
    header = _header(line)
    return bool(header and all(column.role is not Role.UNKNOWN for column in header[1]))


def _without_header(lines: Sequence[Line], index: int) -> tuple[Table, int] | None:
    """Two rows or more, in which every cell is of a kind that such a table has."""
    line = lines[index]
    if not _ROW_SIGN.search(line.text[:LONGEST_LINE]):
        return None
    for separator in Separator:
        if not 1 < len(line.cells(separator)) <= len(ADDRESSING) + 1:
            continue
        for columns in (ADDRESSING, CABLING, VLANS, SUBNETS):
            first = _bare_row(columns, separator, line)
            if not first or not _starts_table(columns, separator, first):
                continue
            table = Table(line.start, line.end, columns, rows=[first])
            after = _add_rows(table, lines, index + 1, partial(_bare_row, columns, separator))
            if len(table.rows) > 1:
                return table, after
    return None


def _bare_row(columns: list[Column], separator: Separator, line: Line) -> Row | None:
    cells = [cell for cell in line.cells(separator) if not cell.is_blank]
    if len(cells) > len(columns):
        return None
    if columns is ADDRESSING:
        row = in_any_order(columns, cells)
    else:
        row = aligned(columns, cells, line.start, shows_blanks=False)
    roles = {column.role for column, _ in row if column}
    if columns is ADDRESSING:
        is_complete = Role.ADDRESS in roles
    elif columns is CABLING:
        is_complete = {Role.DEVICE, Role.PEER} <= roles and has_a_value(row)
    else:
        is_complete = columns[0].role in roles and len(roles) > 1
    row += [(None, cell) for cell in line.cells(separator) if cell.is_blank]
    return sorted(row, key=lambda each: each[1].start) if is_complete and not misfits(row) else None


def _starts_table(columns: list[Column], separator: Separator, row: Row) -> bool:
    cells = {column.role: cell for column, cell in row if column}
    if columns in (VLANS, SUBNETS):
        is_plain = separator in (Separator.SPACE, Separator.SEMICOLON) or (
            separator is Separator.COMMA and len(row) < 3
        )
        is_numbered_list = Role.VLAN in cells and len(row) < 3 and cells[Role.VLAN].text == "1"
        is_sized = columns is VLANS or Role.SUBNET in cells or "host" in cells.get(Role.SIZE, row[0][1]).text.lower()
        return is_sized and not (is_plain or is_numbered_list)
    name, port = values.end(cells[Role.DEVICE].text) or (None, None) if Role.DEVICE in cells else (None, None)
    has_port = bool(port) or Role.INTERFACE in cells
    if columns is CABLING:
        return has_port and separator is not Separator.SPACE and (separator is not Separator.COMMA or len(row) > 3)
    found = values.addresses(cells[Role.ADDRESS].text)
    is_subnet = bool(found and any(hasattr(value, "hosts") for value in found.values))
    has_mask = Role.MASK in cells or "/" in cells[Role.ADDRESS].text
    return bool(name and not is_subnet and (has_port or (has_mask and values.looks_like_device(name))))
