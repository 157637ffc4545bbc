"""Whether a phrase is asked for or ruled out."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TypeVar

from vector_app.planning.rules.phrases import Phrases
from vector_app.planning.rules.vocabulary import Wording, phrases

T = TypeVar("T")
Span = tuple[int, int]


def is_negated(text: str, span: Span) -> bool:
    start, end = span
    is_scheduled = phrases("lab_on").come_before(text, start) and phrases("postponed").come_after(text, end)
    if is_scheduled:
        return phrases("negation").come_before(text, start)
    if phrases("negated_after").come_after(text, end) or _is_around(text, start, end):
        return True
    return phrases("negation").come_before(text, start) and not phrases("double_negation").come_before(text, start)


def _is_around(text: str, start: int, end: int) -> bool:
    return phrases("negated_around").come_before(text, start) and phrases("negated_around_end").come_after(text, end)


def negated_spans(text: str, spans: list[Span]) -> set[Span]:
    """Which of the subjects' spans, given in order, are ruled out: "no OSPF, RIP or BGP" rules out all three."""
    alone = {
        span for span in spans if is_negated(text, span) and not phrases("not_the_subject").come_after(text, span[1])
    }
    for first, second in pairwise(spans):
        # "Keep OSPF and RIP out" has its two halves around both.
        if phrases("joined").are_all_of(text[first[1] : second[0]].strip()) and _is_around(text, first[0], second[1]):
            alone |= {first, second}
    return _reach_of(text, spans, alone)


def _reach_of(text: str, spans: list[Span], heads: set[Span]) -> set[Span]:
    """The heads, and every span that is joined to one in a list."""
    reached = set(heads)
    listed: list[Span] = []
    for previous, span in pairwise(spans):
        between = text[previous[1] : span[0]].strip()
        if (previous not in reached and previous not in listed) or phrases("asked_after").come_after(text, span[1]):
            listed = []
        elif between == ",":
            listed.append(span)
        elif phrases("joined").are_all_of(between) and ("and" not in between or not (listed or "," in between)):
            reached.update([*listed, span])
            listed = []
        else:
            listed = []
    return reached


def is_asked_for(wanted: Phrases, text: str) -> bool:
    return any(not is_negated(text, match.span()) for match in wanted.matches(text))


def first_asked_for(wordings: Iterable[Wording[T]], text: str) -> T | None:
    return next((wording.value for wording in wordings if is_asked_for(wording.says, text)), None)
