"""What goes around a result: a line that says what was searched for, and the follow-ups that make sense next."""

from collections import Counter
from collections.abc import Iterator

from vector_app.formation.queries import Found, LabSearch, ProductSearch, Sort
from vector_app.formation.state import View
from vector_app.formation.types import Action, Atom, AtomType, Hint, Size, Surroundings, Widget, WidgetType

MOST_BRANDS = 3
ORDERS = {
    Sort.PRICE_ASC: "cheapest first",
    Sort.PRICE_DESC: "most expensive first",
    Sort.RATING: "best rated first",
    Sort.NAME: "by name",
    Sort.NEWEST: "newest first",
    Sort.SHORTEST: "shortest first",
    Sort.LONGEST: "longest first",
}


def surround(view: View, found: Found, *, can_go_back: bool) -> Surroundings:
    search = view.search
    criteria = _of_labs(search) if isinstance(search, LabSearch) else _of_products(search)
    parts = [_extent(view, found), search.query and f'"{search.query}"', *criteria, ORDERS.get(search.sort)]
    line = Atom(type=AtomType.TEXT, value=" · ".join(filter(None, parts)), meta={"style": "caption"})
    queries = [*_follow_ups(view, found), *(["go back"] if can_go_back else [])]
    buttons = [_button(query) for query in queries]
    replies = Widget(id="replies", type=WidgetType.QUICK_REPLIES, size=Size.LARGE, priority=0, atoms=buttons)
    return Surroundings(
        total=found.count,
        offset=search.offset,
        summary=Widget(id="summary", type=WidgetType.TEXT_BLOCK, size=Size.LARGE, priority=0, atoms=[line]),
        replies=replies if buttons else None,
    )


def offered(surroundings: Surroundings) -> list[str]:
    return [atom.meta["query"] for atom in surroundings.replies.atoms] if surroundings.replies else []


def _button(query: str) -> Atom:
    label = query[0].upper() + query[1:]
    return Atom(type=AtomType.BUTTON, value=label, meta={"action": Action.QUERY.value, "label": label, "query": query})


def _extent(view: View, found: Found) -> str:
    noun = ("lab" if isinstance(view.search, LabSearch) else "product") + ("" if found.count == 1 else "s")
    if len(found.rows) == found.count:
        return f"{found.count or 'No'} {noun}"
    if not found.rows:
        return f"Past the last of {found.count:,} {noun}"
    return f"{view.search.offset + 1:,} to {view.search.offset + len(found.rows):,} of {found.count:,} {noun}"


def _of_products(search: ProductSearch) -> list[str]:
    return [
        " or ".join(search.categories),
        " or ".join(search.brands),
        *(f"not {name}" for name in (*search.not_categories, *search.not_brands, *search.not_words)),
        _between(search.min_price, search.max_price, "price {}"),
        _between(search.min_rating, None, "rating {}"),
        "in stock" if search.in_stock else "",
    ]


def _of_labs(search: LabSearch) -> list[str]:
    topics = [" or ".join(group) for group in search.topics]
    topics += [f"not {topic}" for topic in search.not_topics]
    return [*topics, search.level, search.kind, _between(search.min_minutes, search.max_minutes, "{} minutes")]


def _between(low: float | None, high: float | None, wording: str) -> str:
    ends = [
        f"{word} {end:,.2f}".removesuffix(".00") for word, end in (("from", low), ("up to", high)) if end is not None
    ]
    return wording.format(" ".join(ends)) if ends else ""


def _follow_ups(view: View, found: Found) -> Iterator[str]:
    search, rows = view.search, found.rows
    if search.offset:
        yield "previous page"
    if search.offset + len(rows) < found.count:
        yield "next page"
    if not found.count and isinstance(search, ProductSearch):
        yield from (f"all {category}" for category in search.categories[:1])
    if len(rows) < 2 or view.hint is Hint.COMPARISON:
        return
    if isinstance(search, LabSearch):
        levels = dict.fromkeys(row["level"] for row in rows if row.get("level"))
        yield from (f"only {level}" for level in levels if len(levels) > 1)
    else:
        if len({row.get("price") for row in rows} - {None}) > 1:
            yield "cheaper ones"
        if search.sort is not Sort.RATING and any(row.get("rating") for row in rows):
            yield "best rated first"
        brands = Counter(row["brand"] for row in rows if row.get("brand"))
        yield from (f"only {brand}" for brand, _ in brands.most_common(MOST_BRANDS) if len(brands) > 1)
    yield "compare the first two"
    yield "as a grid" if view.hint is Hint.LIST else "as a list"
