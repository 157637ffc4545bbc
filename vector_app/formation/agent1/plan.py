"""Turns a wish into a search: a new one, or a change to the one that is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median_high, median_low
from typing import Any

from vector_app.formation.agent1.names import Names, in_latin, is_about, synonyms
from vector_app.formation.agent1.vocabulary import as_in_a_catalogue
from vector_app.formation.agent1.wish import Move, Source, Wish
from vector_app.formation.queries import PAGE, LabSearch, ProductSearch, Row, Sort
from vector_app.formation.state import Turn, View
from vector_app.formation.types import Hint
from vector_app.network.lab.spec import Level

CENT = 0.01
ONE_OFF_HINTS = (Hint.COMPARISON, Hint.DETAILS)
FILTERS = {
    Source.PRODUCTS: ("min_price", "max_price", "min_rating", "in_stock"),
    Source.LABS: ("topics", "not_topics", "level", "kind", "min_minutes", "max_minutes"),
}
ORDERS = {
    Move.CHEAPER: Sort.PRICE_ASC,
    Move.DEARER: Sort.PRICE_DESC,
    Move.SHORTER: Sort.SHORTEST,
    Move.LONGER: Sort.LONGEST,
}
BOUNDS = (("min_price", "max_price"), ("min_minutes", "max_minutes"))


@dataclass(frozen=True)
class Context:
    """`trail` is the views so far, and `shown` is the rows of the last."""

    names: Names
    catalog: str = ""
    trail: Sequence[View] = ()
    shown: Sequence[Row] = ()

    @property
    def showing(self) -> Source | None:
        if not self.trail:
            return None
        return Source.LABS if isinstance(self.trail[-1].search, LabSearch) else Source.PRODUCTS


@dataclass(frozen=True)
class Plan:
    """`views` are wordings of one search, the closest first. The first that finds anything is used."""

    turn: Turn
    views: list[View]


def plan(wish: Wish, context: Context) -> Plan:
    if wish.move is Move.BACK and context.trail:
        return Plan(Turn.BACK, [context.trail[-2:][0]])
    if not continues(wish, context):
        views = _afresh(wish, context)
        if wish.otherwise:
            # Someone who has chosen a catalogue means its products first.
            others = _afresh(replace(wish.otherwise, hint=wish.hint), context)
            views = others + views if context.catalog else views + others
        return Plan(Turn.SEARCH, views)
    before = context.trail[-1]
    if wish.positions:
        return Plan(Turn.SELECT, [_selected(before, wish, context.shown)])
    if wish.move in (Move.NEXT, Move.PREVIOUS):
        step = before.search.limit if wish.move is Move.NEXT else -(wish.limit or before.search.limit)
        offset = max(before.search.offset + step, 0)
        return Plan(Turn.PAGE, [before.but(offset=offset, limit=wish.limit or before.search.limit)])
    if wish.hint and replace(wish, hint=None, refers_back=False) == Wish():
        return Plan(Turn.LAYOUT, [View(search=before.search, hint=wish.hint)])
    return Plan(Turn.REFINE, _wordings(_refined(before, wish, context), wish, context))


def continues(wish: Wish, context: Context) -> bool:
    if context.showing is None or wish.source not in (None, context.showing):
        return False
    search = context.trail[-1].search
    if isinstance(search, LabSearch):
        return wish.is_follow_up
    if context.catalog not in ("", search.catalog):
        return False
    categories = {name for said in wish.categories for name in context.names.categories_for(said)}
    is_the_same = bool(categories) and categories == set(search.categories)
    narrows = wish.refers_back and not search.categories
    return wish.is_follow_up or narrows or (is_the_same and bool(wish.move or wish.positions or wish.refers_back))


def _afresh(wish: Wish, context: Context) -> list[View]:
    source = wish.source or Source.PRODUCTS
    search = LabSearch() if source is Source.LABS else ProductSearch(catalog=context.catalog)
    if wish.positions:
        wish = replace(wish, limit=min(len(wish.positions), PAGE))
    views = _wordings(_changed(View(search=search, hint=wish.hint), wish, source), wish, context)
    if wish.source is None and wish.query and not (context.catalog or wish.unwanted):
        views.append(View(search=LabSearch(query=wish.query), hint=wish.hint))
    return views


def _selected(before: View, wish: Wish, shown: Sequence[Row]) -> View:
    rows = [shown[place - (place > 0)] for place in wish.positions if 0 < abs(place) <= len(shown)]
    if not rows:
        return before.but(offset=before.search.offset + max(*wish.positions, len(shown) + 1) - 1, limit=1)
    ids = tuple(dict.fromkeys(str(row["id"]) for row in rows))
    return View(search=before.but(ids=ids, offset=0, limit=max(len(ids), PAGE)).search, hint=wish.hint)


def _refined(before: View, wish: Wish, context: Context) -> View:
    hint = wish.hint or (None if before.hint in ONE_OFF_HINTS else before.hint)
    # Sorting a comparison keeps its rows, but cheaper ones are looked for among all.
    view = View(search=before.search, hint=hint).but(offset=0, ids=() if wish.move else before.search.ids)
    view = view.but(**_relative(wish.move, context.shown))
    return _changed(view, wish, context.showing or Source.PRODUCTS)


def _relative(move: Move | None, shown: Sequence[Row]) -> dict[str, Any]:
    """Cheaper ones are those below the middle of what is shown, and so on."""
    prices = [row["price"] for row in shown if row.get("price") is not None]
    lengths = [row["minutes"] for row in shown if row.get("minutes")]
    levels = [list(Level).index(row["level"]) for row in shown if row.get("level") in list(Level)]
    match move:
        case Move.CHEAPER if prices:
            return {"max_price": round(_middle(prices, above=True) - CENT, 2), "min_price": None}
        case Move.DEARER if prices:
            return {"min_price": round(_middle(prices, above=False) + CENT, 2), "max_price": None}
        case Move.SHORTER if lengths:
            return {"max_minutes": int(_middle(lengths, above=True)) - 1, "min_minutes": None}
        case Move.LONGER if lengths:
            return {"min_minutes": int(_middle(lengths, above=False)) + 1, "max_minutes": None}
        case Move.EASIER if levels:
            return {"level": list(Level)[max(max(levels) - 1, 0)].value}
        case Move.HARDER if levels:
            return {"level": list(Level)[min(min(levels) + 1, len(Level) - 1)].value}
    return {}


def _middle(values: list[float], *, above: bool) -> float:
    """Of the distinct values, so that there is something past it whenever they differ."""
    return (median_high if above else median_low)(set(values))


def _changed(view: View, wish: Wish, source: Source) -> View:
    changes = {name: value for name in FILTERS[source] if (value := getattr(wish, name)) not in (None, "", ())}
    for low, high in BOUNDS:
        was_low, was_high = getattr(view.search, low, None), getattr(view.search, high, None)
        # A new bound wins over an old one that it contradicts.
        if was_low is not None and changes.get(high, was_low + 1) <= was_low:
            changes.setdefault(low, None)
        if was_high is not None and changes.get(low, was_high - 1) >= was_high:
            changes.setdefault(high, None)
    sort = wish.sort or (ORDERS.get(wish.move) if wish.move else None) or view.search.sort
    return view.but(**changes, sort=sort, limit=wish.limit or view.search.limit)


def _ruled_out(search: ProductSearch, wish: Wish, names: Names, asked_for: list[str]) -> dict[str, tuple[str, ...]]:
    """Adds to what was ruled out before, and lets back in what is now asked for."""
    categories, brands, words = list(search.not_categories), list(search.not_brands), list(search.not_words)
    for said in wish.unwanted:
        categories += names.categories_for(said)
        brands += names.brands_for(said)
        words += [] if names.categories_for(said) or names.brands_for(said) else [in_latin(said)]
    return {
        field: tuple(value for value in dict.fromkeys(values) if value not in asked_for)
        for field, values in (("not_categories", categories), ("not_brands", brands), ("not_words", words))
    }


def _wordings(view: View, wish: Wish, context: Context) -> list[View]:
    """A category or a brand that no catalogue lists is looked for among the products' words."""
    words, kinds = [view.search.query, wish.query], [""]
    if isinstance(view.search, ProductSearch):
        categories = [name for said in wish.categories for name in context.names.categories_for(said)]
        brands = [name for said in wish.brands for name in context.names.brands_for(said)]
        view = view.but(**_ruled_out(view.search, wish, context.names, asked_for=categories + brands)).but(
            categories=tuple(dict.fromkeys(categories)) or view.search.categories,
            brands=tuple(dict.fromkeys(brands)) if wish.brands else view.search.brands,
        )
        words += [] if brands else map(in_latin, wish.brands)
        if wish.categories and not categories:
            kinds = [""] if is_about(context.catalog, wish.categories[0]) else synonyms(wish.categories[0])
    queries = [" ".join(filter(None, [*words, kind, purpose])) for purpose in (wish.purpose, "") for kind in kinds]
    if isinstance(view.search, ProductSearch):
        queries = [wording for query in queries for wording in (query, as_in_a_catalogue(query))]
    return [view.but(query=query) for query in dict.fromkeys(queries)]
