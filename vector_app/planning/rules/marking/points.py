"""Reads what the lab, each task, or a part of the lab is worth."""

import re
from dataclasses import dataclass

from vector_app.network.blueprint.sections import Use
from vector_app.planning.rules.marking.sheet import Sheet, number_in, part_of, pattern, topics_in
from vector_app.planning.rules.sentences import BULLET
from vector_app.planning.rules.spelling import Span
from vector_app.planning.rules.titles import HEADLINE
from vector_app.planning.wording import say

LONGEST_NAME = 64
LONGEST_SUBJECT = 300


@dataclass(frozen=True)
class Amount:
    """A number of points, and the words that it may be for."""

    points: float
    said: Span
    subject: Span
    is_surely_a_part: bool


def read_points(sheet: Sheet) -> None:
    for match in list(pattern("not_a_worth").finditer(sheet.left)):
        sheet.refuse(match.span(), say("points_rule"))
        sheet.take(match.span())
    for key, name in (
        ("lab.task_points", "per_task"),
        ("lab.question_points", "per_question"),
        ("lab.points", "total"),
    ):
        for match in list(pattern(name).finditer(sheet.left)):
            with_noun = sheet.left[max(match.start() - len("tickets"), 0) : match.end()]
            is_of_tickets = name == "per_task" and pattern("ticket").search(with_noun)
            sheet.state("lab.ticket_points" if is_of_tickets else key, number_in(part_of(match, "n")), match.span())
            sheet.take(match.span())
    for match in list(pattern("print_points").finditer(sheet.left)):
        sheet.state("lab.points_shown", True, match.span())
        sheet.take(match.span())
    _read_tables(sheet)
    amounts = _amounts(sheet)
    unsure = [each for each in amounts if not each.is_surely_a_part and _is_a_subject(sheet, each.subject)]
    for amount in amounts:
        has_company = len(unsure) > 1 or sheet.stated("lab.points") or _is_one_of_the_topics(sheet, amount.subject)
        if amount.is_surely_a_part or (amount in unsure and has_company):
            _state_part(sheet, amount)
        elif pattern("whole_lab").search(sheet.left[slice(*amount.subject)]) or amount in unsure:
            sheet.state("lab.points", amount.points, amount.said)
        else:
            sheet.refuse(_with_subject(amount), say("points_for_what"))
        sheet.take(amount.said)
    for match in list(pattern("not_a_number").finditer(sheet.left)):
        sheet.refuse(match.span(), say("points_not_a_number"))
        sheet.take(match.span())


def without_points_tables(text: str) -> str:
    """For the reader of other tables, which would take a row such as "DHCP | 20" for an address with a mask."""
    for header in list(pattern("table").finditer(text)):
        end = header.end()
        while row := pattern("row").match(text, end):
            end = row.end()
        text = text[: header.start()] + re.sub(r"[^\n]", " ", text[header.start() : end]) + text[end:]
    return text


def _read_tables(sheet: Sheet) -> None:
    """Of two columns: a part, and its points."""
    for header in list(pattern("table").finditer(sheet.left)):
        row = pattern("row").match(sheet.left, header.end())
        if row:
            sheet.take(header.span())
        while row:
            if pattern("whole_lab").search(row["subject"]):
                sheet.state("lab.points", number_in(row["n"]), row.span())
                sheet.take(row.span())
            else:
                _state_part(sheet, Amount(number_in(row["n"]), row.span("n"), row.span("subject"), True))
                sheet.take((row.start(), row.start("subject")))
                sheet.take((row.end("subject"), row.end()))
            row = pattern("row").match(sheet.left, row.end())


def _amounts(sheet: Sheet) -> list[Amount]:
    amounts: list[Amount] = []
    for match in pattern("amount").finditer(sheet.left):
        if amounts and match.start() < _with_subject(amounts[-1])[1]:
            continue
        points = number_in(part_of(match, "n"))
        if match["subject"]:
            is_part = not pattern("whole_lab").search(match["subject"])
            amounts.append(Amount(points, (match.start(), match.start("subject")), match.span("subject"), is_part))
            following = pattern("next_for").match(sheet.left, match.end())
            while following and is_part:
                said = following.start("n"), following.start("subject")
                amounts.append(Amount(number_in(following["n"]), said, following.span("subject"), True))
                following = pattern("next_for").match(sheet.left, following.end())
            continue
        subject = _subject_before(sheet, match.start(), amounts[-1].said[1] if amounts else 0)
        if HEADLINE.match(sheet.left) and "\n" not in sheet.left[: match.start()] and "\n" in sheet.left:
            subject = (0, subject[1])
        words = sheet.left[slice(*subject)]
        is_plain = (
            pattern("of_a_part").match(match[0]) or pattern("by_place").search(words) or _is_listed(sheet, subject)
        )
        amounts.append(Amount(points, match.span(), subject, bool(is_plain and not pattern("whole_lab").search(words))))
        # As in "OSPF is worth 40, and NAT 60".
        following = pattern("next_amount").match(sheet.left, match.end())
        while following and amounts[-1].is_surely_a_part and _is_a_subject(sheet, following.span("subject")):
            amounts.append(Amount(number_in(following["n"]), following.span("n"), following.span("subject"), True))
            following = pattern("next_amount").match(sheet.left, following.end())
    return amounts


def _subject_before(sheet: Sheet, end: int, earliest: int) -> Span:
    """Back to the last amount, or to the start of the sentence. In a list's item it is the whole item."""
    line = sheet.left.rfind("\n", 0, end) + 1
    bullet = BULLET.match(sheet.left, line)
    start = max(earliest, end - LONGEST_SUBJECT, min(bullet.end(), end) if bullet else line)
    is_item = bullet and start == bullet.end()
    for boundary in () if is_item else pattern("boundary").finditer(sheet.left, start, end):
        if re.search(r"\w", sheet.left[boundary.end() : end]) or boundary[0][0] in ",.;":
            start = boundary.end()
    lead = pattern("lead_in").match(sheet.left, start, end)
    start = lead.end() if lead else start
    return start, start + len(sheet.left[start:end].rstrip(" \t.,:=-–—"))


def _is_listed(sheet: Sheet, subject: Span) -> bool:
    return subject[0] < subject[1] and bool(BULLET.match(sheet.left, sheet.left.rfind("\n", 0, subject[0]) + 1))


def _is_a_subject(sheet: Sheet, span: Span) -> bool:
    words = sheet.left[slice(*span)]
    return not pattern("whole_lab").search(words) and bool(pattern("by_place").search(words) or topics_in(words))


def _is_one_of_the_topics(sheet: Sheet, span: Span) -> bool:
    """As NAT is in "OSPF and NAT, with NAT worth 30"."""
    own = topics_in(sheet.left[slice(*span)])
    earlier = {*sheet.so_far.topics(Use.TAUGHT), *topics_in(sheet.left[max(span[0] - LONGEST_SUBJECT, 0) : span[0]])}
    return len(own) == 1 and own[0] in earlier


def _with_subject(amount: Amount) -> Span:
    return min(amount.said[0], amount.subject[0]), max(amount.said[1], amount.subject[1])


def _state_part(sheet: Sheet, amount: Amount) -> None:
    """The words that name a topic stay, since they may be all that asks for it."""
    words, span = " ".join(sheet.left[slice(*amount.subject)].split()), _with_subject(amount)
    place = pattern("by_place").search(words)
    if place:
        name = f"{place['noun']} {number_in(place['n']):g}" if place["n"] else f"{place['nouns']}s"
        sheet.state("lab.part", {"points": amount.points}, span, item=name.lower())
        sheet.take(amount.subject)
        return
    topics = topics_in(words, guess=True)
    earlier = [each for each in sheet.so_far.all("lab.part") if topics and each.typed.topics == topics]
    name = str(earlier[0].scope.item) if len(earlier) == 1 else _name(words)
    if any(each.scope.item == name for each in sheet.stated("lab.part")):
        sheet.refuse(span, say("points_twice", name=name))
        return
    sheet.state("lab.part", {"points": amount.points, "topics": topics}, span, item=name)
    if sheet.so_far.stated and set(topics) <= set(sheet.so_far.topics(Use.TAUGHT)) and len(words.split()) < 4:
        sheet.take(amount.subject)


def _name(words: str) -> str:
    """The guide prints it, so it stops before any value, which the learner may be meant to work out."""
    name = pattern("end_of_name").split(words, maxsplit=1)[0] or words
    return name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME].rpartition(" ")[0]
