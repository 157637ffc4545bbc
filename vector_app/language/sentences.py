"""Counts and lists, as an English sentence has them."""

import re
from collections.abc import Iterable, Sequence


def plural(noun: str) -> str:
    if noun.endswith("ch"):
        return f"{noun}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def abridged(items: Sequence[object], most: int) -> str:
    """Such as "1, 2, 3 and 40 more"."""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + more
