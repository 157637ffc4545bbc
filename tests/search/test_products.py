import pytest

from tests.factories import UserFactory
from vector_app.formation.queries import Facets, Field, FieldType, ProductSearch
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.errors import Refused
from vector_app.services.formations import sources
from vector_app.services.search import search_service

ROWS = [
    {"name": "Slate 13", "category": "Laptops", "brand": "Norvik", "price": 900, "rating": 4.5, "stock": 0},
    {"name": "slate 15", "category": "Laptops", "brand": "Norvik", "stock": 2},
    {"name": "Quill", "category": "Laptops", "brand": "Ostra", "price": 500, "rating": 3, "stock": 7},
    {"name": "Edge", "category": "Routers", "brand": "Ostra", "price": 0, "extra": {"ports": 24, "poe": True}},
]
COLUMNS = [{"key": "ports", "header": "Ports", "type": "number"}, {"key": "poe", "header": "PoE", "type": "boolean"}]


def names(user=NOBODY, **search):
    return [row["name"] for row in sources.products(user, ProductSearch(**search)).rows]


def test_filters_combine(stock):
    stock(ROWS)

    assert names() == [row["name"] for row in ROWS]
    assert names(categories=["Laptops"], brands=["Ostra"]) == ["Quill"]
    assert names(min_price=500, max_price=900) == ["Slate 13", "Quill"]
    assert names(max_price=0) == names(query="24 ports with PoE") == ["Edge"]
    assert names(query="norvik laptop", in_stock=True) == ["slate 15"]
    assert names(min_rating=4) == ["Slate 13"]
    assert names(query="?!") == []


def test_a_missing_value_sorts_last_either_way(stock):
    stock(ROWS)

    assert names(sort="price_asc") == ["Edge", "Quill", "Slate 13", "slate 15"]
    assert names(sort="price_desc", query="laptops") == ["Slate 13", "Quill", "slate 15"]
    assert names(sort="rating")[:2] == ["Slate 13", "Quill"]
    assert names(sort="name") == ["Edge", "Quill", "Slate 13", "slate 15"]


def test_every_page_has_the_true_count_and_no_row_comes_twice(stock):
    stock(["Patch cable"] * 7 + ["Rack"])

    offsets = (0, 3, 6, 9, 10**30)
    pages = [sources.products(NOBODY, ProductSearch(query="cables", limit=3, offset=at)) for at in offsets]

    assert [(page.count, len(page.rows)) for page in pages] == [(7, 3), (7, 3), (7, 1), (7, 0), (7, 0)]
    assert len({row["id"] for page in pages for row in page.rows}) == 7


def test_a_word_that_very_many_rows_share_still_gives_titles_first(stock, monkeypatch):
    monkeypatch.setattr(search_service, "MOST_RANKED", 3)
    stock([{"name": name, "description": "Fits a rack"} for name in ("Shelf", "Tall rack A", "Fan", "Rack B", "Nut")])

    pages = [names(query="racks", limit=3, offset=offset) for offset in (0, 3, 6)]

    assert pages == [["Tall rack A", "Rack B", "Shelf"], ["Fan", "Nut"], []]


def test_a_row_has_its_public_fields_and_can_be_asked_for_by_id(stock):
    stock(ROWS, columns=COLUMNS)

    found = sources.products(NOBODY, ProductSearch(query="edge"))

    (row,) = found.rows
    assert names(ids=[row.pop("id"), "R1", "9" * 30]) == ["Edge"]
    assert row == {"name": "Edge", "category": "Routers", "brand": "Ostra", "price": 0, "ports": 24, "poe": True}
    assert Field("ports", FieldType.NUMBER, ("Ports",)) in found.fields
    assert "description" not in {field.name for field in found.fields}


def test_a_catalogue_with_no_brands_or_categories_is_searched_for_them_as_words(stock):
    stock(ROWS)
    stock(["Ostra AX200", "Other AX200"], name="wireless-cards")

    assert names(brands=["Ostra"]) == ["Quill", "Edge", "Ostra AX200"]
    assert names(brands=["Ostra"], query="ax200") == ["Ostra AX200"]
    assert names(categories=["Wireless card"]) == ["Ostra AX200", "Other AX200"]


def test_a_stranger_finds_nothing_of_a_private_catalogue(stock):
    owner, stranger = UserFactory(), UserFactory()
    stock(ROWS, name="Mine", owner=owner)

    assert names(owner, query="quill", catalog="mine") == ["Quill"]
    assert sources.facets(owner) == Facets(("Norvik", "Ostra"), ("Laptops", "Routers"))
    assert (names(stranger, query="quill"), sources.facets(stranger)) == ([], Facets())
    with pytest.raises(Refused, match="no catalogue named 'Mine'"):
        names(stranger, catalog="Mine")


def test_a_catalogue_that_is_older_than_the_index_is_found(stock):
    stock(ROWS, indexed=False)

    assert names(query="quill") == ["Quill"]
