"""What has become of a request before there is a lab, and how the parts that were missed are told."""

from collections.abc import Sequence

from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say

LEFT_TO_A_MODEL = ("lab.goal", "lab.language")
"""A preview is made by the built-in topics alone, so it cannot tell whether these will be kept."""
MOST_ROWS_SAID = 12
LONGEST_QUOTE_SAID = 160


def requirements_of(known: Understanding, catalogue: Catalogue) -> list[Requirement]:
    """A row for each quote. It is `read`, unless a preview shows that the lab would not have it."""
    blueprint = known.blueprint
    meanings: dict[str, list[str]] = {}
    for statement in blueprint.stated:
        if statement.quote:
            meanings.setdefault(statement.quote, []).append(str(statement))
    not_kept = _not_kept(known, catalogue)
    rows = []
    for quote, each in meanings.items():
        rows.append(not_kept.pop(quote, Requirement(quote=quote, state=State.READ, detail="; ".join(each))))
    return [*rows, *not_kept.values(), *blueprint.remarks]


def open_rows(known: Understanding, catalogue: Catalogue) -> list[Requirement]:
    """The missed rows that the user has yet to hear about."""
    return [row for row in requirements_of(known, catalogue) if row.is_missed and row.quote not in known.waived]


def in_words(rows: Sequence[Requirement]) -> str:
    """The rows under a heading for each way of being missed."""
    lines = []
    for state in (State.NOT_READ, State.NOT_KEPT):
        missed = list({row.quote: row for row in rows if row.state is state}.values())
        if missed:
            lines.append(say(f"heading_{state}"))
        for row in missed[:MOST_ROWS_SAID]:
            lines.append(say("row", quote=_shortened(row.quote), detail=row.detail).rstrip(": "))
        if len(missed) > MOST_ROWS_SAID:
            lines.append(say("more_rows", count=len(missed) - MOST_ROWS_SAID))
    return "\n".join(lines)


def _not_kept(known: Understanding, catalogue: Catalogue) -> dict[str, Requirement]:
    if not known.has_lesson:
        return {}
    blueprint = known.blueprint
    undecided = {statement.quote or str(statement) for key in LEFT_TO_A_MODEL for statement in blueprint.all(key)}
    rows = {}
    for row in catalogue.preview(known).requirements:
        if row.state is State.NOT_KEPT and row.quote not in undecided and row not in blueprint.remarks:
            rows[row.quote] = row
    return rows


def _shortened(quote: str) -> str:
    quote = "".join(filter(str.isprintable, " ".join(quote.split())))
    return quote if len(quote) <= LONGEST_QUOTE_SAID else f"{quote[:LONGEST_QUOTE_SAID]}..."
