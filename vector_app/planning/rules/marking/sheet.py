import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from vector_app.language.numbers import leading_number
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading.passage import Finding
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import BadStatement, Statement, state
from vector_app.planning.rules.spelling import Normalised, Span
from vector_app.planning.rules.subjects import find_subjects
from vector_app.planning.wording import load_data


class Sheet:
    """A message, and the points and questions that have been read from it."""

    def __init__(self, text: str, tables: Iterable[Span], so_far: Blueprint) -> None:
        self.text, self.so_far = text, so_far
        self.left = text
        """The message with blanks for all that has been taken, so that places in it are the message's."""
        self.spans: list[Span] = []
        self.findings: list[Finding] = []
        for span in tables:
            self._blank(span)

    def stated(self, key: str) -> list[Statement]:
        records = (finding.record for finding in self.findings)
        return [record for record in records if isinstance(record, Statement) and record.key == key]

    def state(self, key: str, value: object, span: Span, **where: Any) -> None:
        """A value that is refused becomes a remark."""
        try:
            self.findings.append(Finding(state(key, value, self._quote(span), **where), *span))
        except BadStatement as refusal:
            self.refuse(span, str(refusal))

    def refuse(self, span: Span, reason: str) -> None:
        self.findings.append(Finding(Requirement(quote=self._quote(span), state=State.NOT_KEPT, detail=reason), *span))

    def take(self, span: Span) -> None:
        self.spans.append(span)
        self._blank(span)

    def _quote(self, span: Span) -> str:
        return self.text[slice(*span)].strip(" \t\r\n,;:")

    def _blank(self, span: Span) -> None:
        """What ended a line or a sentence still does."""
        start, end = span
        blanks = re.sub(r"[^\n]", " ", self.left[start:end])
        if self.left[start:end].endswith("?"):
            blanks = blanks[:-1] + "."
        self.left = self.left[:start] + blanks + self.left[end:]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One of marking.yaml's, in which `@name` stands for one of its terms, and a space for any space within a line."""
    data = load_data("marking")
    source = "|".join(f"(?:{line})" for line in data["patterns"][name].splitlines())
    while "@" in source:
        source = re.sub(r"@(\w+)", lambda term: f"(?:{data['terms'][term[1]].replace('| ', '|')})", source)
    spaced = re.sub(r" (\?)?", lambda space: r"[ \t]{0,9}" if space[1] else r"[ \t]{1,9}", source)
    return re.compile(spaced, re.IGNORECASE | re.MULTILINE)


def part_of(match: re.Match[str], name: str) -> str:
    """A pattern's lines number their groups of one name apart: `n`, `n2`, `n3`."""
    found = (text for group, text in match.groupdict().items() if text and group.rstrip("0123456789") == name)
    return next(found, "")


def number_in(text: str) -> float:
    """The text is one that the term `number` matched."""
    words = re.sub(r"(?<=[a-z])-", " ", text.lower()).replace("−", "-").split()
    sign = -1 if words[0] in ("minus", "negative") else 1
    words = words[1:] if sign < 0 else words
    spelt = leading_number(words)
    number = spelt[0] if spelt else float(re.sub(r",(?=\d{3}$)", "", words[0]).replace(",", "."))
    return sign * number


def topics_in(text: str, *, guess: bool = False) -> list[str]:
    return find_subjects(Normalised(text).text, guess=guess).topics
