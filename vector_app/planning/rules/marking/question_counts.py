"""Reads a wish for the topics' own questions: how many, of what kind, and about what."""

import re

from vector_app.network.lab.questions import QuestionKind
from vector_app.network.topics.composer.questions import number_of_questions
from vector_app.planning.rules.marking.sheet import Sheet, number_in, part_of, pattern, topics_in
from vector_app.planning.rules.spelling import Span


def read_question_counts(sheet: Sheet) -> None:
    for match in list(pattern("some_questions").finditer(sheet.left)):
        said = part_of(match, "n") or part_of(match, "verb") or part_of(match, "kind") or part_of(match, "about")
        if said and not pattern("denied").search(sheet.left, max(match.start() - 30, 0), match.start()):
            _read_wish(sheet, match)
    for match in list(pattern("kind_alone").finditer(sheet.left)):
        if not pattern("denied").search(sheet.left, max(match.start() - 30, 0), match.start()):
            sheet.state("lab.question_kind", QuestionKind.CHOICE, match.span())
            sheet.take(match.span())
    for match in list(pattern("quiz").finditer(sheet.left)):
        sheet.state("lab.questions", True, match.span())
        sheet.take(match.span())
    earlier, added = sheet.so_far.value("lab.question_count"), sheet.stated("lab.question")
    if earlier is not None and added and not sheet.stated("lab.question_count"):
        start = sheet.text.index(added[0].quote)
        sheet.state("lab.question_count", earlier + len(added), (start, start + len(added[0].quote)))


def _read_wish(sheet: Sheet, match: re.Match[str]) -> None:
    span, kind, subjects = match.span(), _kind(part_of(match, "kind")), part_of(match, "about")
    if part_of(match, "n"):
        is_one = part_of(match, "n").lower() in ("a", "an", "another")
        count = 1 if is_one else number_in(part_of(match, "n"))
        if pattern("more").search(match[0]):
            count += _count_so_far(sheet, kind)
        sheet.state("lab.question_count", count, span, item=kind)
    elif kind:
        sheet.state("lab.question_kind", kind, span)
    elif not sheet.stated("lab.question") or subjects:
        sheet.state("lab.questions", True, span)
    else:
        sheet.state("lab.question_count", _count_so_far(sheet, None) + len(sheet.stated("lab.question")), span)
    if part_of(match, "each"):
        sheet.state("lab.question_points", number_in(part_of(match, "each")), span)
    for taken in _read_subjects(sheet, match, subjects):
        sheet.take(taken)


def _read_subjects(sheet: Sheet, match: re.Match[str], subjects: str) -> list[Span]:
    """Returns what to take out. A topic's name stays, since questions about NAT need a lab with NAT."""
    if not subjects or pattern("no_subject").fullmatch(subjects):
        return [match.span()]
    for subject in re.split(r" and ", subjects):
        sheet.state("lab.question_subject", subject.strip(), match.span())
    if topics_in(subjects) and not topics_in(sheet.left[: match.start()]) and not sheet.so_far.stated:
        start = sheet.left.index(subjects, match.start())
        return [(match.start(), start), (start + len(subjects), match.end())]
    return [match.span()]


def _kind(words: str) -> QuestionKind | None:
    if pattern("kind_alone").search(words):
        return QuestionKind.CHOICE
    return QuestionKind.TEXT if pattern("kind_text").search(words) else None


def _count_so_far(sheet: Sheet, kind: QuestionKind | None) -> int:
    if kind:
        return sheet.so_far.value("lab.question_count", item=kind) or 0
    return number_of_questions(sheet.so_far)
