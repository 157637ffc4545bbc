"""Reads a request's own questions: those of a handout, and those that follow "ask"."""

import re
from typing import Any

from vector_app.planning.rules.marking.sheet import Sheet, number_in, part_of, pattern
from vector_app.planning.rules.sentences import BULLET
from vector_app.planning.wording import load_data


def read_questions(sheet: Sheet) -> None:
    _read_listed(sheet)
    for cue in list(pattern("label").finditer(sheet.left)):
        line = re.match(r"[^\n?]*\??", sheet.left[cue.end() :])
        if line and line[0].strip() and sheet.left[slice(*cue.span())].strip():
            _take(sheet, cue.start(), _ended(line[0].strip()), cue.end() + line.end())
    for cue in list(pattern("ask").finditer(sheet.left)):
        is_denied = pattern("denied").search(sheet.left, max(cue.start() - 30, 0), cue.start())
        if sheet.left[cue.end()].strip() and not is_denied:
            _read_asked(sheet, cue)
    sheet.findings.sort(key=lambda finding: finding.start)


def _read_listed(sheet: Sheet) -> None:
    """Each line under a heading such as "Questions", and each numbered line that asks something."""
    heading: re.Match[str] | None = None
    is_under_heading = False
    for line in list(re.finditer(r"^.*\S", sheet.left, re.MULTILINE)):
        if not sheet.left[slice(*line.span())].strip():
            continue
        if pattern("heading").fullmatch(line[0]):
            heading, is_under_heading = pattern("heading").match(sheet.left, line.start()), True
            if heading and heading["n"] and heading["each"]:
                sheet.state("lab.question_points", number_in(heading["n"]), heading.span())
            elif heading and heading["n"]:
                sheet.state("lab.part", {"points": number_in(heading["n"])}, heading.span(), item="questions")
            continue
        bullet = BULLET.match(line[0]) or pattern("label").match(line[0])
        start = line.start() + (bullet.end() if bullet else 0)
        words = pattern("worth_at_end").sub("", sheet.left[start : line.end()]).rstrip()
        asks = pattern("asks_directly").search(words) if "?" in words else None
        is_under_heading &= bool(asks or pattern("explain").match(words.strip()))
        if not (is_under_heading or (bullet and asks)) or pattern("ask").search(words):
            continue
        end = start + (len(words) if is_under_heading else words.rindex("?") + 1)
        # In "3. Ping PC2. Why does it fail?" the step is still to be read, and the question needs it too.
        kept = 0 if is_under_heading or not asks else asks.start("opening")
        prompt = _ended(sheet.left[start:end].strip())
        first = heading.start() if heading and is_under_heading else line.start()
        _take(sheet, first, prompt, end, taken_from=start + kept if kept else first)
        heading = None


def _read_asked(sheet: Sheet, cue: re.Match[str]) -> None:
    """As in "ask why it fails, and which port blocks"."""
    first, start = cue.start(), cue.end()
    while True:
        quoted = pattern("quoted").match(sheet.left, start)
        if quoted:
            end = _take(sheet, first, _ended(quoted["words"]), quoted.end())
        else:
            stop = pattern("end_of_question").search(sheet.left, start)
            end = stop.start() + stop[0].startswith("?") if stop else len(sheet.left)
            end = _take(sheet, first, _addressed(sheet.left[start:end].strip()), end)
        another = pattern("another").match(sheet.left, end)
        if not another:
            return
        first, start = another.span()


def _take(sheet: Sheet, start: int, prompt: str, end: int, taken_from: int | None = None) -> int:
    """With the points, choices and answer that follow it. Returns where they end."""
    question: dict[str, Any] = {}
    while True:
        extra = pattern("after_question").match(sheet.left, end)
        if not extra:
            break
        end = extra.end()
        if part_of(extra, "n"):
            question["points"] = number_in(part_of(extra, "n"))
        elif part_of(extra, "answer"):
            question["answer"] = part_of(extra, "answer").strip().removesuffix(".")
        elif part_of(extra, "choice"):
            _add_choice(question, part_of(extra, "choice"))
    sheet.state("lab.question", question | {"prompt": " ".join(prompt.split())}, (start, end))
    sheet.take((start if taken_from is None else taken_from, end))
    return end


def _add_choice(question: dict[str, Any], line: str) -> None:
    """The sign of the right one is taken off, or it would be printed for the learner."""
    line = pattern("letter").sub("", line, count=1)
    choice = pattern("marked_right").sub("", line).strip()
    question.setdefault("choices", []).append(choice)
    if choice != line.strip():
        question["answer"] = choice if "answer" not in question else f"{question['answer']}; {choice}"


def _addressed(words: str) -> str:
    """ "why they need a trunk" becomes "Explain why you need a trunk"."""
    if pattern("students").search(words):
        for theirs, yours in load_data("marking")["pronouns"].items():
            words = re.sub(rf"\b{theirs}\b", yours, words)
    if words.endswith("?") or pattern("explain").match(words):
        return _ended(words)
    if pattern("stands_alone").match(words):
        return _ended(f"{words}?")
    verb = "Explain" if re.match(r"why|how(?! many)|what happens", words, re.IGNORECASE) else "State"
    return _ended(f"{verb} {words}")


def _ended(words: str) -> str:
    words = words.strip()
    if not words.endswith(("?", ".")):
        words += "?" if pattern("asks_directly").match(words) else "."
    return words[0].upper() + words[1:]
