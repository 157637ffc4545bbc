"""What to look for in the index, and the order of what it finds.

The index scores each word alone, so one word in a heading can beat a sentence that answers the whole question.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from vector_app.language import words
from vector_app.language.data_files import DataFiles

SYNONYM_WEIGHT = 0.9
SUBJECT_WEIGHT = 1.5
SATURATION, LENGTH_WEIGHT = 1.2, 0.5
"""BM25's k1 and b."""
NEARNESS_WEIGHT = 1.0
WINDOW_TOKENS = 30


@dataclass(frozen=True)
class Vocabulary:
    fillers: frozenset[str]
    subjects: frozenset[str]
    synonyms: list[list[str]]


@dataclass(frozen=True)
class Idea:
    """One word of a question, and the other words for it."""

    typed: str
    synonyms: tuple[str, ...]


@dataclass(frozen=True)
class Candidate:
    place: str
    """Its document's name and its headings."""
    text: str


def ideas_in(question: str) -> list[Idea]:
    vocabulary, asked = _vocabulary(), _joined(words.stems(question))
    groups = [group for group in vocabulary.synonyms if any(_spelled(each) in asked for each in group)]
    typed = words.telling(question)
    ideas = {}
    for word in [word for word in typed if word.casefold() not in vocabulary.fillers] or typed:
        own = _spelled(word)
        meant = (group for group in groups if any(own in _spelled(each) in asked for each in group))
        ideas[own] = Idea(word, tuple(each for group in meant for each in group if _spelled(each) != own))
    return list(ideas.values())[: words.MOST_TERMS]


def query_for(ideas: Sequence[Idea]) -> str:
    """The user's own words lead, since the index takes only so many. Hyphens keep a synonym's words together."""
    synonyms = (synonym.replace(" ", "-") for idea in ideas for synonym in idea.synonyms)
    return " ".join([*(idea.typed for idea in ideas), *synonyms])


def scores(ideas: Sequence[Idea], candidates: Sequence[Candidate], total: int) -> list[float]:
    """BM25 over ideas, plus the worth of those that meet within a few lines. `total` passages were searched."""
    places = [_joined(words.indexed(candidate.place)) for candidate in candidates]
    texts = [words.indexed(candidate.text) for candidate in candidates]
    wholes = [place + _joined(text) for place, text in zip(places, texts, strict=True)]
    forms = [_forms(idea, wholes, total) for idea in ideas]
    usual_length = sum(map(len, wholes)) / max(len(wholes), 1)
    return [
        _bm25(forms, whole, len(whole) / usual_length) + NEARNESS_WEIGHT * _nearness(forms, place, text)
        for whole, place, text in zip(wholes, places, texts, strict=True)
    ]


def _forms(idea: Idea, passages: Sequence[str], total: int) -> dict[str, float]:
    """What each way to write the idea is worth. A synonym is never worth more for being rarer than the word."""

    def rarity(*forms: str) -> float:
        count = sum(any(form in passage for form in forms) for passage in passages)
        return math.log(1 + (max(total, count) - count + 0.5) / (count + 0.5))

    own = [_joined(phrase) for term in words.terms(idea.typed) for phrase in term]
    worth = rarity(*own)
    others = {form: SYNONYM_WEIGHT * min(worth, rarity(form)) for form in map(_spelled, idea.synonyms)}
    is_subject = _spelled(idea.typed) in _vocabulary().subjects
    return others | dict.fromkeys(own, worth * SUBJECT_WEIGHT if is_subject else worth)


def _bm25(forms: Sequence[dict[str, float]], passage: str, length: float) -> float:
    damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length)

    def gain(count: int) -> float:
        return count * (SATURATION + 1) / (count + damping)

    return sum(max(worth * gain(passage.count(form)) for form, worth in idea.items()) for idea in forms)


def _nearness(forms: Sequence[dict[str, float]], place: str, text: list[str]) -> float:
    windows = (
        place + _joined(text[start : start + WINDOW_TOKENS]) for start in range(0, len(text) + 1, WINDOW_TOKENS // 3)
    )
    return max(
        sum(max((worth for form, worth in idea.items() if form in window), default=0) for idea in forms)
        for window in windows
    )


def _joined(tokens: Sequence[str]) -> str:
    """With spaces of its own round each token, so that a phrase is found as a substring."""
    return "".join(f" {token} " for token in tokens)


def _spelled(text: str) -> str:
    return _joined(words.stems(text))


@cache
def _vocabulary() -> Vocabulary:
    data = DataFiles("vector_app.assistant.knowledge").load("vocabulary")
    return Vocabulary(
        frozenset(data["fillers"].split()),
        frozenset(map(_spelled, data["subjects"].split())),
        [line.split(", ") for line in data["synonyms"]],
    )
