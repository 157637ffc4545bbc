"""Numbers that are written as English words."""

from collections.abc import Sequence

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"

SMALL = {word: number for number, word in enumerate(_SMALL.split())}
TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50, "sixty": 60, "seventy": 70}
TENS |= {"eighty": 80, "ninety": 90}
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), start=1)}
MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
IDIOMS = {
    ("a", "pair", "of"): 2,
    ("pair", "of"): 2,
    ("a", "couple", "of"): 2,
    ("couple", "of"): 2,
    ("a", "couple"): 2,
    ("a", "trio", "of"): 3,
    ("half", "a", "dozen"): 6,
}


def leading_number(words: Sequence[str]) -> tuple[int, int] | None:
    """The number that these lower-case words start with, and how many of them say it."""
    for length in (3, 2):
        if tuple(words[:length]) in IDIOMS:
            return IDIOMS[tuple(words[:length])], len(words[:length])
    first, second = words[0], words[1] if len(words) > 1 else ""
    if second in MULTIPLES and (first == "a" or first in SMALL):
        return SMALL.get(first, 1) * MULTIPLES[second], 2
    if first in TENS:
        return (TENS[first] + SMALL[second], 2) if 0 < SMALL.get(second, 0) < 10 else (TENS[first], 1)
    return (SMALL[first], 1) if first in SMALL else None
