"""Finds kinds of product and brands among a query's words, in any of their forms, and what catalogues call them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from vector_app.formation.agent1.vocabulary import Text, load_data, plain
from vector_app.formation.queries import Facets
from vector_app.language.words import stem

Stems = tuple[str, ...]
LONGEST_NAME = 6
MOST_UNWANTED = 12


class Names:
    def __init__(self, facets: Facets) -> None:
        self._categories = _by_stems(facets.categories)
        self._brands = _by_stems(facets.brands)

    def take_categories(self, text: Text) -> tuple[str, ...]:
        return _take(text, self._categories, _kinds())

    def take_brands(self, text: Text) -> tuple[str, ...]:
        return _take(text, self._brands, _brand_spellings())

    def take_unwanted(self, text: Text) -> tuple[str, ...]:
        """What follows each "not" or "except": a name or else one word, and any more names that are listed with it."""
        known = (self._categories, _kinds(), self._brands, _brand_spellings())
        kept, *clauses = Text(re.sub(r"\bnon-", "non ", text.rest)).split("@except")
        unwanted = []
        for clause in filter(lambda each: each.rest, clauses):
            tokens = clause.rest.split()
            name: str | None = _name_at_start(tokens, known) or tokens[0]
            while name:
                unwanted.append(name)
                tokens = tokens[name.count(" ") + 1 :]
                is_listed = bool(tokens) and Text(tokens[0]).has("@or")
                tokens = tokens[is_listed:]
                # A comma leaves no mark, so "not Dell, HP" is told from "non Dell laptops" by both being brands.
                name = _name_at_start(tokens, known if is_listed else known[2:] if self.brands_for(name) else ())
            kept.rest = " ".join([*kept.rest.split(), *tokens])
        text.rest = kept.rest
        return tuple(dict.fromkeys(unwanted))[:MOST_UNWANTED]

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
    return list(dict.fromkeys([said, *([kind, load_data("kinds")[kind]["ru"][0]] if kind else [])]))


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
        name = _name_at_start(tokens[start : start + LONGEST_NAME], known)
        (taken if name else kept).append(name or tokens[start])
        start += name.count(" ") + 1 if name else 1
    text.rest = " ".join(kept)
    return tuple(dict.fromkeys(taken))


def _name_at_start(tokens: list[str], known: Sequence[Mapping[Stems, object]]) -> str | None:
    phrases = (" ".join(tokens[:end]) for end in range(min(LONGEST_NAME, len(tokens)), 0, -1))
    return next((phrase for phrase in phrases if any(_stems(phrase) in names for names in known)), None)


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
    return {
        _stems(name): kind for kind, names in load_data("kinds").items() for name in [kind, *names["en"], *names["ru"]]
    }


@cache
def _brand_spellings() -> dict[Stems, str]:
    return {
        _stems(spelling): brand
        for brand, spellings in load_data("phrases")["brands"].items()
        for spelling in spellings.split()
    }
