"""Excel workbooks.

A small one can ask for any amount of memory, by a false size in its zip or one cell in a far corner, and the library
then aborts. So it is opened by a process of its own, with a ceiling: this module, run as a program.
"""

import io
import json
import resource
import subprocess
import sys
import zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from vector_app.formation.catalogs.grid import HEAD, find_header, table_in
from vector_app.formation.catalogs.table import BadCatalog, Limits, Notes, Row, Table, TooManyRows, quoted, tidy

UNPACKED = 5
"""How many times the limit on a file's size a workbook may unpack to."""
MEMORY = 2 * 1024**3
SECONDS = 120
TOO_MANY_ROWS = 3
UNREADABLE = "The file is not a readable XLSX workbook. It may be damaged, or have a password."


def read_xlsx(data: bytes, wanted: str, limits: Limits, notes: Notes) -> Table:
    sheets = _sheets(data, limits)
    if wanted and wanted not in sheets:
        raise BadCatalog(f"There is no sheet {quoted(wanted)} with rows. There are: {', '.join(map(quoted, sheets))}.")
    if not sheets:
        raise BadCatalog("The file is empty.")
    name = wanted or max(sheets, key=lambda name: (min(find_header(sheets[name])[1], 2), len(sheets[name]) > 1))
    if not wanted and (others := [quoted(other) for other in sheets if other != name]):
        notes.add(f"The sheet {quoted(name)} was read, and not {', '.join(others)}. The sheet option picks another.")
    return table_in(sheets[name], notes)


def _sheets(data: bytes, limits: Limits) -> dict[str, list[Row]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise BadCatalog(UNREADABLE) from error
    if unpacked > (most := UNPACKED * limits.size):
        raise BadCatalog(
            f"The workbook unpacks to {unpacked:,} bytes, over the limit of {most:,} "
            f"({UNPACKED} times VECTOR_MAX_CATALOG_BYTES)."
        )
    command = [sys.executable, "-P", "-m", __name__, str(limits.rows + HEAD)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise BadCatalog(f"The workbook took over {SECONDS} s to open. Save the sheet as CSV.") from None
    if done.returncode == TOO_MANY_ROWS:
        raise TooManyRows(limits.rows)
    if done.returncode < 0 or b"MemoryError" in done.stderr or b"Cell limit" in done.stderr:
        raise BadCatalog(
            "The workbook needs over 2 GB to open. Delete any cells far from the table, or save it as CSV."
        )
    if done.returncode:
        raise BadCatalog(UNREADABLE)
    return {name: [Row(*row) for row in rows] for name, rows in json.loads(done.stdout).items() if rows}


def _rows_of(sheet: CalamineSheet) -> list[tuple[int, list[object]]]:
    top, left = sheet.start or (0, 0)
    grid = sheet.to_python()
    # A cell that is merged downwards, as a category often is, belongs to each of its rows.
    for (first, column), (last, _) in sheet.merged_cell_ranges or []:
        if 0 <= first - top < len(grid) and 0 <= column - left < sheet.width:
            for row in grid[first - top + 1 : last - top + 1]:
                if any(cell != "" for cell in row):
                    row[column - left] = grid[first - top][column - left]
    rows: list[tuple[int, list[object]]] = []
    for number, row in enumerate(grid, top + 1):
        cells: list[object] = [tidy(cell) if isinstance(cell, str) else cell for cell in row]
        if cells.count(None) < len(cells):
            rows.append((number, cells))
    return rows


def _main(most_rows: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheets[about.name] = _rows_of(workbook.get_sheet_by_name(about.name))
            if sum(map(len, sheets.values())) > most_rows:
                sys.exit(TOO_MANY_ROWS)
    sys.stdout.write(json.dumps(sheets, default=str))


if __name__ == "__main__":
    _main(int(sys.argv[1]))
