"""Which of a reader's own words a mistyped one stands for."""

from collections.abc import Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

SHORT_WORD, LONG_WORD = 3, 9


def corrections(word: str, known: Iterable[str]) -> list[str]:
    """The likeliest of the known words, all equally so. There are none for a word that is English as it stands.

    One slip is forgiven, or two in a long word, but never in the first letter. A short word may only swap two letters.
    """
    candidates = [each for each in known if each[0] == word[0]]
    near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=2 if len(word) >= LONG_WORD else 1)
    # Of two equally near words, one with the same letters is the likelier: "rotuers" is not "routes".
    doubts = {
        each: (slips, has_other_letters)
        for each, slips, _ in near
        if not (has_other_letters := sorted(each) != sorted(word)) or len(word) > SHORT_WORD
    }
    if not doubts or word in _english():
        return []
    return [each for each, doubt in doubts.items() if doubt == min(doubts.values())]


@cache
def _english() -> SpellChecker:
    """Slow to load, and so asked last."""
    return SpellChecker(language="en")
