"""A lab's questions in `play`: lines of `answer ID: text`."""

import re
from dataclasses import dataclass

from vector_app.network.lab.lab import Lab
from vector_app.network.lab.questions import LONGEST_ANSWER

_LINE = re.compile(r"\s*@?answer\s+(?P<question>[^\s:]+)\s*:(?P<text>.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Answered:
    question: str
    text: str


def read_answer(line: str, lab: Lab) -> Answered | None:
    """None for any other kind of line. Raises ValueError for an answer that the lab cannot take."""
    match = _LINE.fullmatch(line)
    if not match:
        return None
    ids = [question.id for question in lab.questions]
    if match["question"].lower() not in ids:
        known = f"Its questions are {', '.join(ids)}." if ids else "It has no questions."
        raise ValueError(f"this lab has no question {match['question'][:64]!r}. {known}")
    if len(match["text"].strip()) > LONGEST_ANSWER:
        raise ValueError(f"an answer can have {LONGEST_ANSWER:,} characters at most.")
    return Answered(match["question"].lower(), match["text"].strip())


def listed(lab: Lab) -> str:
    lines = []
    for question in lab.questions:
        lines.append(f"{question.id}: {question.prompt}")
        if question.read and lab.tasks:
            lines.append("    Answer for the network as it is once all the work is done.")
        for letter, choice in question.lettered.items():
            lines.append(f"    {letter}. {choice}")
    return "\n".join(lines) or "This lab has no questions."
