"""Prices, lengths, counts and places on the page, as people write them."""

import re

from vector_app.formation.agent1.vocabulary import Text, load_data
from vector_app.formation.queries import MOST_ROWS

Bounds = tuple[float | None, float | None]

FIGURE = re.compile(r"\d+(?:\.\d+)?")
ROUGHLY = 0.2


def prices(text: Text) -> Bounds:
    return _bounds(text, "@money")


def minutes(text: Text) -> tuple[int | None, int | None]:
    for phrase, length in load_data("phrases")["lengths"].items():
        if match := Text(text.rest).take(phrase):
            text.rest = text.rest.replace(match[0], f"{length} minutes", 1)
    if not text.has("(?:@figure-)?@duration"):
        return None, None
    low, high = _bounds(text, "@duration")
    if low is None and high is None and (match := text.take("@duration")):
        high = _amount(match[0])
    return None if low is None else round(low), None if high is None else round(high)


def rating(text: Text) -> float | None:
    match = text.take("@rating")
    return _amount(match[0]) if match else None


def limit(text: Text) -> int | None:
    match = text.take("@how_many")
    return min(max(_count(match[0]), 1), MOST_ROWS) if match else None


def positions(text: Text) -> tuple[int, ...]:
    if match := text.take("@first_few"):
        return tuple(range(1, min(_count(match[0]), MOST_ROWS) + 1))
    if match := text.take("@last_few"):
        return tuple(range(-min(_count(match[0]), MOST_ROWS), 0))
    if match := text.take("@numbered"):
        return tuple(int(word) for word in match[0].split() if word.isdecimal())
    return tuple(place for place, pattern in load_data("phrases")["ordinals"].items() if text.take(pattern))


def _bounds(text: Text, amount: str) -> Bounds:
    if match := text.take(f"(?:@between )?(?P<low>{amount}|@figure)(?: ?- ?| @until )(?P<high>{amount})"):
        low, high = _amount(match["low"]), _amount(match["high"])
        # In "30 to 50 thousand", the one word multiplies both.
        if _scale(match["low"]) == 1 and low * _scale(match["high"]) <= high:
            low *= _scale(match["high"])
        return min(low, high), max(low, high)
    if match := text.take(f"@about (?P<amount>{amount})"):
        return _amount(match["amount"]) * (1 - ROUGHLY), _amount(match["amount"]) * (1 + ROUGHLY)
    # "No more than" holds "more than", so what is negated goes first.
    below = text.take(f"@not_above (?P<a>{amount})")
    above = text.take(f"@not_below (?P<a>{amount})")
    below = below or text.take(f"@below (?P<a>{amount})") or text.take(f"(?P<a>{amount}) @or_less")
    above = above or text.take(f"@above (?P<a>{amount})") or text.take(f"(?P<a>{amount}) @or_more")
    return _amount(above["a"]) if above else None, _amount(below["a"]) if below else None


def _amount(phrase: str) -> float:
    figure = FIGURE.search(phrase)
    return (float(figure[0]) if figure else _count(phrase)) * _scale(phrase)


def _scale(phrase: str) -> int:
    text = Text(FIGURE.sub(" ", phrase))
    return int(text.take_one_of("scales") or 1)


def _count(phrase: str) -> int:
    figure = FIGURE.search(phrase)
    return int(float(figure[0])) if figure else int(Text(phrase).take_one_of("numbers") or 1)
