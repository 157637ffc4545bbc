"""Reads points and questions, and takes their words out: "ask why NAT is needed" does not ask for a lesson on NAT."""

from collections.abc import Iterable

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules.marking.points import read_points, without_points_tables
from vector_app.planning.rules.marking.question_counts import read_question_counts
from vector_app.planning.rules.marking.questions import read_questions
from vector_app.planning.rules.marking.sheet import Sheet, pattern
from vector_app.planning.rules.spelling import Span

__all__ = ["Sheet", "read_marking", "without_points_tables"]


def read_marking(text: str, tables: Iterable[Span], so_far: Blueprint) -> Sheet:
    sheet = Sheet(text, tables, so_far)
    if pattern("any_cue").search(sheet.left):
        read_questions(sheet)
        read_question_counts(sheet)
        read_points(sheet)
    return sheet
