"""Matches the faults that a message describes with the phrases that each topic has for its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from vector_app.planning.rules.phrases import pattern
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.wording import load_data

PUNCTUATION = r" [,.;:!?()]"


def faults_named(text: str, topics: Iterable[Mapping[str, Sequence[str]]]) -> list[str]:
    """A clause names the fault whose phrase it holds the most words of, in any order: "the mask is incorrect"."""
    phrases = [(kind, _phrase(each)) for faults in topics for kind, wordings in faults.items() for each in wordings]
    kinds = []
    for clause in _clauses(text):
        if held := [(_fit(words, clause), kind) for kind, words in phrases if words and words.issubset(clause)]:
            kinds.append(max(held, key=lambda each: each[0])[1])
    # The "and" of "inside and outside swapped" parts no clauses.
    for clause in map(_stems, re.split(PUNCTUATION, _plain(text))):
        kinds += [kind for kind, words in phrases if "and" in words and words.issubset(clause)]
    return list(dict.fromkeys(kinds))


def _fit(words: frozenset[str], clause: list[str]) -> tuple[int, int]:
    """More words are a better fit, and then words that stand closer together."""
    places = [clause.index(word) for word in words]
    return len(words), min(places) - max(places)


def _clauses(text: str) -> Iterator[list[str]]:
    """In "wrong masks and gateways", the second clause borrows what is the matter from the first."""
    matter: list[str] = []
    for clause in re.split(rf"{PUNCTUATION}| (?:and|or|plus)(?= )", _plain(text)):
        words = _stems(clause)
        matter = [word for word in words if word in load_data("faults")["same"]] or (matter if len(words) <= 2 else [])
        yield words + matter


@cache
def _phrase(wording: str) -> frozenset[str]:
    return frozenset(_stems(_plain(normalise(wording))))


def _plain(text: str) -> str:
    for word, others in load_data("faults")["same"].items():
        text = pattern(others).replaced_in(text, word)
    return pattern(load_data("faults")["ignored"]).removed_from(text)


def _stems(text: str) -> list[str]:
    return [word if word in load_data("faults")["same"] else _stem(word) for word in text.split()]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)
