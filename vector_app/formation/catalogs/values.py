"""A column's cells become a field's values. Cells and values are keyed by their row's number."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from vector_app.formation.catalogs import currencies
from vector_app.formation.catalogs.numbers import Ambiguous, Amount, amount_in, settle
from vector_app.formation.catalogs.table import BadCatalog, Cell, Notes, Options, quoted, text_of

NOTHING = {"-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none", "н/д"}
TRUTHS = {
    "true": True,
    "yes": True,
    "да": True,
    "истина": True,
    "false": False,
    "no": False,
    "нет": False,
    "ложь": False,
}
FREE = {"free", "бесплатно"}
SOLD_OUT = {"out of stock", "sold out", "нет", "нет в наличии"}
PIECES = {"", "pc", "pcs", "units", "шт"}
MOST_STOCK = 2**31 - 1
SAMPLE_PICTURE = re.compile(r"/static/vector_app/sample/[\w-]+\.svg")
_BETWEEN_ADDRESSES = re.compile(r"[\s,;|](?=https?://|[a-z]+script:|data:)", re.IGNORECASE)
_RATING = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:(?:/|out of|из) ?5)? ?(?:stars?|★)?", re.IGNORECASE)
_IDENTIFIER = re.compile(r"0\d|\+|\d{16}|(\d+\.){3}")
_WORDS = re.compile(r"\D*|#DIV/0!")


@dataclass(frozen=True)
class Cells:
    """A column's cells, but for the empty ones."""

    header: str
    by_row: dict[int, Cell]

    def stated(self) -> dict[int, Cell]:
        """Without those that say there is no value."""
        return {
            row: cell for row, cell in self.by_row.items() if not (isinstance(cell, str) and cell.lower() in NOTHING)
        }

    def misfit(self, row: int, cause: str) -> BadCatalog:
        return BadCatalog(f"Row {row}: {quoted(self.by_row[row])} in {quoted(self.header)} {cause}.")


def texts(cells: Cells) -> dict[int, str]:
    return {row: text_of(cell) for row, cell in cells.by_row.items()}


def labels(cells: Cells) -> dict[int, str]:
    """Texts on one line."""
    return {row: " ".join(text.split()) for row, text in texts(cells).items()}


def currency_codes(cells: Cells) -> dict[int, str]:
    codes = {row: currencies.code_of(text_of(cell)) for row, cell in cells.stated().items()}
    for row, code in codes.items():
        if not code:
            raise cells.misfit(row, "is not a currency, such as USD")
    return codes


def prices(
    cells: Cells, stated: Mapping[int, str], options: Options, notes: Notes
) -> tuple[dict[int, float], dict[int, str]]:
    """The amounts and their currencies. `stated` is the currency column."""
    default = currencies.code_of(options.currency or currencies.sign_in(cells.header))
    amounts, codes = [], {}
    for row, cell in cells.stated().items():
        amount = amount_in(cell) or (amount_in(0) if text_of(cell).casefold() in FREE else None)
        if amount is None and _WORDS.fullmatch(text_of(cell)):
            notes.add(f"{quoted(cells.header)} has words but no number, so the price is left empty.", row)
            continue
        if amount is None or (amount.unit and not currencies.code_of(amount.unit)):
            raise cells.misfit(row, "is not a price. Write one number, with or without a currency")
        if amount.readings.get(".", 0) < 0 or amount.readings.get(",", 0) < 0:
            raise cells.misfit(row, "is a negative price")
        own, elsewhere = amount.unit and currencies.code_of(amount.unit), stated.get(row, default)
        code = (elsewhere or own) if amount.unit.casefold() in currencies.SHARED_SIGNS else (own or elsewhere)
        amounts.append((row, cell, Amount(amount.readings, code)))
        if code:
            codes[row] = code
    values = dict(settle(amounts, cells.header, options.decimal))
    if len(used := set(codes.values())) == 1:
        codes = dict.fromkeys(values, used.pop())
    return values, codes


def ratings(cells: Cells) -> dict[int, float]:
    found = {}
    for row, cell in cells.stated().items():
        match = _RATING.fullmatch(text_of(cell))
        if not match or (rating := float(match[1].replace(",", "."))) > 5:
            raise cells.misfit(row, "is not a rating from 0 to 5")
        found[row] = rating
    return found


def stocks(cells: Cells, decimal: str) -> dict[int, int]:
    amounts = []
    for row, cell in cells.stated().items():
        amount = amount_in(0 if text_of(cell).casefold() in SOLD_OUT else cell)
        if amount is None or amount.unit.casefold().rstrip(".") not in PIECES:
            raise cells.misfit(row, "is not a count")
        whole = {mark: count for mark, count in amount.readings.items() if count.is_integer()}
        amounts.append((row, cell, Amount(whole or amount.readings)))
    counts = dict(settle(amounts, cells.header, decimal))
    for row, count in counts.items():
        if not count.is_integer() or abs(count) > MOST_STOCK:
            raise cells.misfit(row, "is not a count")
    return {row: int(count) for row, count in counts.items()}


def images(cells: Cells, notes: Notes) -> dict[int, list[str]]:
    found = {}
    for row, cell in cells.stated().items():
        parts = cell if isinstance(cell, list) else _BETWEEN_ADDRESSES.split(text_of(cell))
        addresses = [address for part in parts if (address := part.strip(" \r\n\t,;|"))]
        found[row] = [address.replace(" ", "%20") for address in addresses if _is_safe(address)]
        if len(found[row]) < len(addresses):
            notes.add("an image was dropped, because its address is not an http or https one.", row)
    return found


def _is_safe(address: str) -> bool:
    with suppress(ValueError):
        if address.lower().startswith(("http://", "https://")):
            return address.isprintable() and bool(urlsplit(address).hostname)
    return bool(SAMPLE_PICTURE.fullmatch(address))


def inferred(cells: Cells, decimal: str, notes: Notes) -> tuple[str, Mapping[int, object]]:
    """The type that fits every cell, and the values. Codes such as `007` stay text."""
    stated = cells.stated()
    if stated and all(text_of(cell).casefold() in TRUTHS for cell in stated.values()):
        return "boolean", {row: TRUTHS[text_of(cell).casefold()] for row, cell in stated.items()}
    amounts = []
    for row, cell in stated.items():
        if not (amount := amount_in(cell)) or amount.unit or _IDENTIFIER.match(text_of(cell)):
            return "text", texts(cells)
        amounts.append((row, cell, amount))
    try:
        numbers = {row: int(n) if n.is_integer() else n for row, n in settle(amounts, cells.header, decimal)}
    except Ambiguous as doubt:
        notes.add(f"{doubt} Until then the column is text.")
        numbers = {}
    return ("number", numbers) if numbers else ("text", texts(cells))
