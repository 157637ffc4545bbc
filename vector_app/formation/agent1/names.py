"""Finds kinds of product and brands among a query's words, in any of their forms, and what catalogues call them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from vector_app.formation.agent1.vocabulary import Text, plain, words
from vector_app.formation.queries import Facets
from vector_app.formation.words import stem

Stems = tuple[str, ...]
LONGEST_NAME = 6


class Names:
    def __init__(self, facets: Facets) -> None:
        self._categories = _by_stems(facets.categories)
        self._brands = _by_stems(facets.brands)

    def take_categories(self, text: Text) -> tuple[str, ...]:
        return _take(text, self._categories, _kinds())

    def take_brands(self, text: Text) -> tuple[str, ...]:
        return _take(text, self._brands, _brand_spellings())

    def categories_for(self, said: str) -> list[str]:
        """So "laptop" finds "Ноутбуки" and "Gaming laptops", but not "Laptop bags"."""
        wanted = _stems(said)
        kind = _kinds().get(wanted)
        return [
            name
            for stems, names in self._categories.items()
            if stems == wanted or (kind and _kind_of(stems) == kind)
            for name in names
        ]

    def brands_for(self, said: str) -> list[str]:
        return self._brands.get(_stems(said)) or self._brands.get(_stems(in_latin(said)), [])


def synonyms(said: str) -> list[str]:
    """The word itself, and then its kind's usual name in each language."""
    kind = _kinds().get(_stems(said))
    return list(dict.fromkeys([said, *([kind, words("kinds")[kind]["ru"][0]] if kind else [])]))


def in_latin(brand: str) -> str:
    return _brand_spellings().get(_stems(brand), brand)


def is_about(title: str, said: str) -> bool:
    """Whether a catalogue's name, such as "wireless-network-card", says that it holds nothing but this."""
    kind = _kinds().get(_stems(said))
    return kind is not None and _kind_of(_stems(title.replace("_", " "))) == kind


def _take(text: Text, *known: Mapping[Stems, object]) -> tuple[str, ...]:
    """The longest name at each place, as it was typed."""
    taken: list[str] = []
    kept: list[str] = []
    tokens, start = text.rest.split(), 0
    while start < len(tokens):
        phrases = (" ".join(tokens[start:end]) for end in range(min(start + LONGEST_NAME, len(tokens)), start, -1))
        name = next((each for each in phrases if _is_among(each, known)), None)
        (taken if name else kept).append(name or tokens[start])
        start += name.count(" ") + 1 if name else 1
    text.rest = " ".join(kept)
    return tuple(dict.fromkeys(taken))


def _is_among(phrase: str, known: Iterable[Mapping[Stems, object]]) -> bool:
    return any(_stems(phrase) in names for names in known)


@lru_cache(maxsize=4096)
def _kind_of(stems: Stems) -> str | None:
    """An English name ends with its noun. A Russian one ends with it too, or goes on to say what it is for."""
    for mark in _stems("для"):
        stems = stems[: stems.index(mark)] if mark in stems else stems
    return next((_kinds()[stems[start:]] for start in range(len(stems)) if stems[start:] in _kinds()), None)


@lru_cache(maxsize=16384)
def _stems(phrase: str) -> Stems:
    return tuple(stem(word) for word in plain(phrase).replace("-", " ").split())


@lru_cache(maxsize=32)
def _by_stems(names: tuple[str, ...]) -> dict[Stems, list[str]]:
    table: dict[Stems, list[str]] = {}
    for name in names:
        if stems := _stems(name):
            table.setdefault(stems, []).append(name)
    return table


@cache
def _kinds() -> dict[Stems, str]:
    return {_stems(name): kind for kind, names in words("kinds").items() for name in [kind, *names["en"], *names["ru"]]}


@cache
def _brand_spellings() -> dict[Stems, str]:
    return {_stems(spelling): brand for brand, spellings in words()["brands"].items() for spelling in spellings.split()}
