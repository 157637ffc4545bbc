"""Numbers as people write them. `1,299` alone could be either of two, so they are read a column at a time."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from babel.numbers import get_currency_precision

from vector_app.formation.catalogs import currencies
from vector_app.formation.catalogs.table import BadCatalog, Cell, quoted, text_of

MARKS = {"point": ".", "comma": ","}
LONGEST = 60
_AMOUNT = re.compile(r"([-+]?)([^\d+-]*?) ?([-+]?)([.,]?\d(?:[\d., ']*\d)?(?:[eE][-+]?\d+)?)(?:[.,]-+)? ?(\D*)")
_UNMISTAKABLE = re.compile(r"[0-9]+(?:\.[0-9]{1,2})?")
"""Most cells, and read several times sooner this way."""
_PLAIN = str.maketrans("\u00a0\u202f\u2009\u2019\u2212．，０１２３４５６７８９", "   '-.,0123456789")
_FORMS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d\d)*([, ']\d{3})+)(\.\d+)?([eE].+)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?([eE].+)?"),
}
_FOR_FLOAT = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


class Amount(NamedTuple):
    """`readings` has its value under each decimal mark that it can be read with. `unit` is the text beside it."""

    readings: dict[str, float]
    unit: str = ""


class Ambiguous(BadCatalog):
    pass


def amount_in(cell: Cell) -> Amount | None:
    if isinstance(cell, str):
        return _written(cell) if len(cell) <= LONGEST else None
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return Amount(dict.fromkeys(".,", float(cell))) if abs(cell) < 1e300 else None
    return _written(text) if len(text := text_of(cell)) <= LONGEST else None


@lru_cache(maxsize=4096)
def _written(text: str) -> Amount | None:
    if _UNMISTAKABLE.fullmatch(text):
        return Amount({".": float(text)} if "." in text else dict.fromkeys(".,", float(text)))
    if not (match := _AMOUNT.fullmatch(text.translate(_PLAIN))):
        return None
    sign, before, inner_sign, digits, after = match.groups()
    if before and after and not currencies.code_of(before):
        return None
    readings = {
        mark: float((sign or inner_sign) + digits.translate(_FOR_FLOAT[mark]))
        for mark, form in _FORMS.items()
        if form.fullmatch(digits)
    }
    return Amount(readings, after or before) if readings and all(map(math.isfinite, readings.values())) else None


def settle(column: Iterable[tuple[int, Cell, Amount]], header: str, decimal: str) -> Iterator[tuple[int, float]]:
    """Each row's value. An ambiguous one follows the rest of the column, but not those in another currency."""
    amounts = list(column)
    marks: dict[str, set[str]] = defaultdict(set)
    for _, _, amount in amounts:
        if len(amount.readings) == 1:
            marks[amount.unit].update(amount.readings)
    every = set().union(*marks.values())
    for row, cell, (readings, unit) in amounts:
        values = set(readings.values())
        if len(values) == 1:
            yield row, values.pop()
        elif decimal:
            yield row, readings[MARKS[decimal]]
        elif (code := currencies.code_of(unit)) and get_currency_precision(code) == 0:
            yield row, max(values, key=abs)
        elif len(seen := marks.get(unit) or (marks[""] if unit else every)) == 1:
            yield row, readings[min(seen)]
        else:
            raise Ambiguous(
                f"Row {row}: {quoted(cell)} in {quoted(header)} could be {min(values):g} or {max(values):g}, and the "
                "rest of the column does not settle it. Set the decimal option to point or comma."
            )
