"""Matches the faults that a message describes with the phrases that each topic has for its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from vector_app.planning.rules.phrases import pattern
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.wording import load_data


def faults_named(text: str, topics: Iterable[Mapping[str, Sequence[str]]]) -> list[str]:
    """A clause names the fault whose phrase it holds the most words of, in any order: "the mask is incorrect"."""
    phrases = [(kind, _phrase(each)) for faults in topics for kind, wordings in faults.items() for each in wordings]
    kinds = []
    for clause in _clauses(text):
        held = [(kind, words) for kind, words in phrases if words and words <= clause]
        if held:
            kinds.append(max(held, key=lambda each: len(each[1]))[0])
    return list(dict.fromkeys(kinds))


def _clauses(text: str) -> Iterator[frozenset[str]]:
    """In "wrong masks and gateways", the second clause borrows what is the matter from the first."""
    matter: frozenset[str] = frozenset()
    for clause in re.split(r" (?:[,.;:!?()]|and|or|plus)(?= )", _plain(text)):
        words = _stems(clause)
        matter = words.intersection(load_data("faults")["same"]) or (matter if len(words) <= 2 else frozenset())
        yield words | matter


@cache
def _phrase(wording: str) -> frozenset[str]:
    return _stems(_plain(normalise(wording)))


def _plain(text: str) -> str:
    for word, others in load_data("faults")["same"].items():
        text = pattern(others).replaced_in(text, word)
    return pattern(load_data("faults")["ignored"]).removed_from(text)


def _stems(text: str) -> frozenset[str]:
    return frozenset(word if word in load_data("faults")["same"] else _stem(word) for word in text.split())


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)
