"""The built-in reader. It takes each phrase that it knows out of the query, and searches for the rest."""

import re
from dataclasses import replace
from functools import cache

from vector_app.formation.agent1 import amounts
from vector_app.formation.agent1.names import Names
from vector_app.formation.agent1.topics import read_lab_words
from vector_app.formation.agent1.vocabulary import Text, load_data
from vector_app.formation.agent1.wish import Move, Source, Wish
from vector_app.formation.queries import Sort
from vector_app.formation.types import Hint
from vector_app.language.words import stem

MOST_COMPARED = 6
LAB_MOVES = (Move.SHORTER, Move.LONGER, Move.EASIER, Move.HARDER)
PRICED = (Move.CHEAPER, Move.DEARER, Sort.PRICE_ASC, Sort.PRICE_DESC)


def read(query: str, names: Names, showing: Source | None = None) -> Wish:
    wish = _only_a_brand(query, names) or _read(query, names, showing)
    if wish == Wish() and Text(query).has("@all"):
        return Wish(Source.PRODUCTS, names_subject=True)
    # Words that mean nothing here are searched for, so that they do not bring back the last results.
    if wish == Wish() or (wish.move is Move.BACK and not showing):
        return Wish(query=query)
    return wish


def _read(query: str, names: Names, showing: Source | None) -> Wish:
    text = Text(query)
    refers_back = text.has("@refers_back")
    names_labs = bool(text.take_all("@labs_after_all")) or (not text.take_all("@for_a_lab") and text.has("@labs"))
    wish = _read_amounts(text, of_labs=names_labs)
    wish = _read_manner(text, replace(wish, refers_back=refers_back))
    text.take_all("@labs")
    if names_labs:
        return _of_labs(text, replace(wish, names_subject=not refers_back and not wish.move))
    as_labs = Text(text.rest)
    products = _of_products(text, wish, names)
    if wish.min_minutes or wish.max_minutes or wish.move in LAB_MOVES:
        return _of_labs(as_labs, wish)
    if products.unwanted and showing is Source.LABS and products.source is None:
        return _of_labs(as_labs, wish)
    if not (products.query or products.purpose) or (showing is Source.PRODUCTS and refers_back):
        return products
    if wish.hint is Hint.COMPARISON:
        products = replace(products, compared=_compared(as_labs.rest, names))
    if products.source and not products.categories:
        return products
    labs = _of_labs(as_labs, wish)
    # "Router on a stick" names a kind of product, but all of it is a topic.
    explains_more = products.source is None or not (labs.query or labs.purpose)
    is_labs = explains_more and (labs.topics or labs.level or labs.kind)
    return replace(labs, otherwise=products) if is_labs else products


def _compared(phrase: str, names: Names) -> tuple[str, ...]:
    parts = Text(phrase).split("@and")
    for part in parts:
        names.take_categories(part)
    named = tuple(filter(None, (_meaningful(part.rest) for part in parts)))
    return named[:MOST_COMPARED] if len(named) > 1 else ()


def hint_named(name: str) -> Hint | None:
    key = Text(name).take_one_of("hints") or Text(f"as {name}").take_one_of("hints")
    return next((hint for hint in Hint if hint == name), Hint(key) if key else None)


def _only_a_brand(query: str, names: Names) -> Wish | None:
    """A brand may be called anything, even "Top 10", and its quick reply must still work."""
    text = Text(query)
    if text.take("^@only") and names.brands_for(text.rest):
        return Wish(Source.PRODUCTS, refers_back=True, brands=(text.rest,))
    return None


def _read_amounts(text: Text, *, of_labs: bool) -> Wish:
    min_minutes, max_minutes = (None, None) if text.has("@battery") else amounts.minutes(text)
    min_rating = amounts.rating(text)
    positions = amounts.positions(text) if text.has("@picks|^@places$") else ()
    min_price, max_price = (None, None) if of_labs else amounts.prices(text)
    return Wish(
        positions=positions,
        min_price=min_price,
        max_price=max_price,
        min_rating=min_rating,
        min_minutes=min_minutes,
        max_minutes=max_minutes,
    )


def _read_manner(text: Text, wish: Wish) -> Wish:
    is_one, is_top = text.has("@the_one"), text.has("@top")
    limit = amounts.limit(text)
    move, sort, hint = text.take_one_of("moves"), text.take_one_of("sorts"), text.take_one_of("hints")
    text.take_all("@top")
    return replace(
        wish,
        move=Move(move) if move else None,
        sort=Sort(sort) if sort else Sort.RATING if is_top else None,
        hint=Hint(hint) if hint else Hint.COMPARISON if text.has("@versus") else None,
        limit=limit or (1 if is_one and sort else None),
        in_stock=(not text.has("@not @in_stock") and bool(text.take_all("@in_stock"))) or None,
    )


def _of_products(text: Text, wish: Wish, names: Names) -> Wish:
    everything = bool(text.take_all("@products"))
    unwanted = names.take_unwanted(text)
    categories, brands = names.take_categories(text), names.take_brands(text)
    has_bounds = any(bound is not None for bound in (wish.min_price, wish.max_price, wish.min_rating))
    is_named = categories or brands or any(names.brands_for(said) for said in unwanted)
    is_sure = everything or is_named or has_bounds or wish.move in PRICED or wish.sort in PRICED
    return replace(
        _with_words(text, wish),
        source=Source.PRODUCTS if is_sure else None,
        names_subject=bool(categories) or (everything and not wish.refers_back and not wish.move),
        categories=categories,
        brands=brands,
        unwanted=tuple(filter(None, map(_meaningful, unwanted))),
    )


def _of_labs(text: Text, wish: Wish) -> Wish:
    wish = read_lab_words(text, wish)
    text.take_all("@lab_filler")
    names_subject = wish.names_subject or (bool(wish.topics) and not text.has("@only") and not wish.refers_back)
    return replace(_with_words(text, wish), source=Source.LABS, names_subject=names_subject)


def _with_words(text: Text, wish: Wish) -> Wish:
    purpose = text.take("@for .+")
    return replace(wish, query=_meaningful(text.rest), purpose=_meaningful(purpose[0]) if purpose else "")


def _meaningful(phrase: str) -> str:
    # Typed apart, the 6 of "Wi-Fi 6" would match any 6 in a row.
    text = Text(re.sub(r"\bwi-?fi (?=[4-9]e?\b)", "wifi", phrase))
    text.take_all("@currency|@refers_back|@for|[<>=#-]+")
    return " ".join(word for word in text.rest.split() if word not in _filler() and stem(word) not in _asking())


@cache
def _filler() -> set[str]:
    return set(load_data("phrases")["filler"].split())


@cache
def _asking() -> set[str]:
    return set(map(stem, load_data("phrases")["asking"].split()))
