"""The words that the built-in Agent 1 knows, from the data files."""

import re
import unicodedata
from functools import cache

from vector_app.language.data_files import DataFiles

load_data = DataFiles("vector_app.formation").load

THOUSANDS = re.compile(r"(?<![\w.,])\d{1,3}([ ,.])\d{3}(?:\1\d{3})*(?!\d)")
TOKEN = re.compile(r"\w+(?:[-./+]\w+)*\+?|[<>]=?|[$€£₽₫¥₹#-]")
SIGNS = str.maketrans({"ё": "е", "–": "-", "—": "-", "≤": "<", "≥": ">", "'": "", "’": ""})


class Text:
    """A query as plain words with one space between. Each phrase that is read is taken out of it."""

    def __init__(self, query: str) -> None:
        self.rest = plain(query)

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := _compiled(pattern).search(self.rest):
            self.rest = " ".join(f"{self.rest[: match.start()]} {self.rest[match.end() :]}".split())
        return match

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        matches = list(_compiled(pattern).finditer(self.rest))
        self.rest = " ".join(_compiled(pattern).sub(" ", self.rest).split())
        return matches

    def take_one_of(self, table: str) -> str | None:
        """The first key of the table whose phrase is there."""
        return next((key for key, pattern in load_data("phrases")[table].items() if self.take_all(pattern)), None)

    def split(self, pattern: str) -> list["Text"]:
        return [Text(part) for part in _compiled(pattern).split(self.rest)]

    def has(self, pattern: str) -> bool:
        return bool(_compiled(pattern).search(self.rest))


def as_in_a_catalogue(query: str) -> str:
    """Such as "16 gb memory" for "16GB RAM", since a column called "Memory GB" does not put the unit by the number."""
    query = _compiled(r"(\d+)(@unit)").sub(r"\1 \2", query)
    for usual, pattern in load_data("phrases")["in_a_catalogue"].items():
        query = _compiled(pattern).sub(usual, query)
    return query


def plain(query: str) -> str:
    text = unicodedata.normalize("NFKC", query.replace("№", "#")).casefold().translate(SIGNS)
    text = THOUSANDS.sub(lambda number: number[0].replace(number[1], ""), text)
    text = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    return " ".join(TOKEN.findall(text))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{_expanded(pattern)})(?!\S)")


def _expanded(pattern: str) -> str:
    one_line = "|".join(pattern.strip().splitlines())
    return re.sub(r"@(\w+)", lambda term: f"(?:{_expanded(load_data('phrases')['terms'][term[1]])})", one_line)
