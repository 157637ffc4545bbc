"""Recognises a skip, a withdrawal, an undo, and an answer that picks one of a question's choices."""

import re

from rapidfuzz import fuzz

from vector_app.network.blueprint.operations import set_statements
from vector_app.network.blueprint.statements import state
from vector_app.planning.questions import Choice, Gap, Question
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.rules.vocabulary import phrases
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import load_data, say

LONGEST_SKIP = 80
SAME_TEXT = 90
ORDINALS = ("first", "second", "third", "fourth", "fifth")
NUMBERED = re.compile(rf"(?:the |option |number |choice |no )?(\d|{'|'.join(ORDINALS)}|last)(?: 1| option| choice)?")


def skip_phrase(message: str) -> str | None:
    """The words with which the whole message asks to skip the questions, if it does."""
    if len(message) > LONGEST_SKIP:
        return None
    parts = [phrases("politeness").removed_from(part) for part in re.split(r"[,.;!]", normalise(message))]
    parts = [part for part in parts if part]
    return parts[0] if parts and all(map(phrases("skip").are_all_of, parts)) else None


def is_withdrawal(message: str) -> bool:
    return _is_wholly("withdraw", message)


def is_undo(message: str) -> bool:
    return _is_wholly("undo", message)


def revision_asked_for(message: str) -> int | None:
    """The number in "restore revision 2"."""
    said = " ".join(_parts(message))
    replies = load_data("replies")
    if any(said == f"{verb} {first}" for verb in replies["go_back_to"] for first in replies["first_revision"]):
        return 1
    words, _, number = said.rpartition(" ")
    is_number = number.isascii() and number.isdecimal() and len(number) < 7
    return int(number) if is_number and words in replies["restore"] else None


def pick(question: Question, message: str) -> tuple[Choice | None, str]:
    """The choice that the message starts with, and the rest of it, as in "2, but on four routers"."""
    if choice := _choice(question, message):
        return choice, ""
    head, *rest = re.split(r"[,;:!)]|\.(?!\d)| - | but | and | with ", message, maxsplit=1)
    choice = _choice(question, head) if rest else None
    # "No, RIP" corrects the request. It does not ask to start again.
    if choice is None or phrases("disagree").are_all_of(normalise(head)):
        return None, message
    return choice, rest[0]


def bare_count(question: Question, answer: str, known: Understanding) -> Choice | None:
    """A bare number, in answer to a question about a count."""
    if not question.counts or not re.fullmatch(r"[1-9][0-9]{0,3}", words := _words(answer)):
        return None
    count = state("network.count", int(words), group=question.counts)
    return Choice(label=words, outcome=known.but(blueprint=set_statements(known.blueprint, [count])))


def _is_wholly(kind: str, message: str) -> bool:
    replies, parts = load_data("replies"), _parts(message)
    others = [part for part in parts if part not in replies[kind]]
    return len(others) < len(parts) and all(part in replies["withdraw"] for part in others)


def _parts(message: str) -> list[str]:
    """A short message between its marks, in lower case and without its politeness."""
    if len(message) > LONGEST_SKIP:
        return []
    politeness, parts = load_data("replies")["politeness"].split(), []
    for part in re.split(r"[,.;!?]", re.sub("['’]", "", message.lower())):
        if words := [word for word in part.split() if word not in politeness]:
            parts.append(" ".join(words))
    return parts


def _words(answer: str) -> str:
    return " ".join(re.sub(r"[,.;:!?()]|\b(please|thanks)\b", " ", normalise(answer)).split())


def _choice(question: Question, answer: str) -> Choice | None:
    choices = question.choices
    if clicked := next((choice for choice in choices if choice.label == answer.strip()), None):
        return clicked
    if not (words := _words(answer)):
        return None
    if question.is_numbered and (numbered := NUMBERED.fullmatch(words)):
        places = {"last": len(choices)} | {ordinal: index + 1 for index, ordinal in enumerate(ORDINALS)}
        number = places.get(numbered[1]) or int(numbered[1])
        return choices[number - 1] if 1 <= number <= len(choices) else None
    if phrases("agree").are_all_of(words):
        return choices[question.default]
    if question.gap is Gap.LANGUAGE and phrases("disagree").are_all_of(words):
        return choices[-1]
    if question.gap is Gap.MISSED and phrases("disagree").are_all_of(words):
        return choices[-1]
    may_go_without = question.gap is Gap.MISSED or choices[0].label == say("go_without", names=question.about)
    if may_go_without and phrases("go_without").are_all_of(words):
        return choices[0]
    if question.captions:
        # A model's labels may differ by one digit or one character, so a near match could be the wrong one.
        return next((choice for choice in choices if _words(choice.label) == words), None)
    likeness = [fuzz.ratio(words, re.sub(r" [,:]", "", normalise(label))) for label in question.labels]
    return choices[likeness.index(max(likeness))] if max(likeness) >= SAME_TEXT else None
