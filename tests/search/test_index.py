import pytest
from django.db import connection

from vector_app.models import Product, SearchEntry
from vector_app.services.search import indexing, search_service
from vector_app.services.search.search_service import Mode

CPU, GPU, CARD = "Intel Core™ i7-13700K", "GeForce RTX 4070 Ti", "TP-Link ArcherTX20E Wi-Fi 6"
LAPTOP, SWITCH, CABLE = "Лёгкий ноутбук ThinkPad", "Managed switches for cafés", "Cable 2.5 m RTX4060"
NAMES = [CPU, GPU, CARD, LAPTOP, SWITCH, CABLE, "Cable 25 m", "Intel Core i5-13600K", "IS-IS primer", "千兆交换机"]
TYPED = {
    CPU: ["i7-13700K", "I7 13700k", "i713700k", "13700", "core i7", "ｉ７", "intel's i7"],
    GPU: ["RTX4070", "rtx-4070", "4070ti", "geforce"],
    CARD: ["tplink", "tp link", "archer tx20e", "wifi6", "WiFi 6", "wi‑fi"],
    LAPTOP: ["ноутбуки", "НОУТБУКОВ", "легкие ноутбуки", "thinkpad", "think pad"],
    SWITCH: ["switch", "the managing of a switch", "cafe"],
    CABLE: ["rtx 4060", "cables 2.5m"],
    "IS-IS primer": ["is-is", "isis"],
    "千兆交换机": ["交换机"],
}


def found(text, mode=Mode.ALL_WORDS):
    return [product.name for product in indexing.PRODUCTS.search(Product.objects.all(), text, mode)]


def test_words_and_model_numbers_are_found_as_people_type_them(stock):
    stock(NAMES)

    wanted = {text: [name] for name, texts in TYPED.items() for text in texts}
    assert {text: found(text) for text in wanted} == wanted
    assert found("i7-13600K") == found("rtx 4080") == []


@pytest.mark.parametrize("mode", Mode)
def test_typed_text_is_never_query_syntax(stock, mode):
    stock(["alpha", "beta"])

    for text in [
        '"alpha',
        "alpha*",
        "-alpha",
        "!alpha",
        "(alpha",
        "^alpha",
        "alpha:*",
        "alpha\\",
        "'alpha' &",
        "alpha\0",
    ]:
        assert found(text, mode) == ["alpha"], text
    for text in ["", "*", '""', "%", "%s", "alp*", "'; --", "\ud800", "x" * 20_000, "a1-" * 6000, "\u0345", "ͺ"]:
        assert found(text, mode) == [], text
    assert found("alpha NOT beta", mode) == (["alpha", "beta"] if mode is Mode.ANY_WORDS else [])


def test_a_word_in_the_title_outranks_one_in_the_body(stock):
    stock([{"name": "Bracket", "description": "Holds a router. Fits any router."}, "Branch office router", *NAMES])

    assert found("routers") == ["Branch office router", "Bracket"]


def test_a_question_needs_only_some_words_and_rare_ones_count_most(stock):
    texts = {
        "common": "A router and a router and another router",
        "rare": "The dead timer of a port",
        "both": "A router drops a neighbour whose timers differ",
        "neither": "Why is this what it is",
        **{f"other {number}": "One more router" for number in range(8)},
    }
    stock([{"name": name, "description": text} for name, text in texts.items()])
    question = "Why is my router dropping its neighbours when the timer ends?"

    assert found(question) == []
    assert found(question, Mode.ANY_WORDS)[:2] == ["both", "rare"]
    assert set(found(question, Mode.ANY_WORDS)) == texts.keys() - {"neither"}


def test_a_huge_text_is_found_by_its_beginning(stock):
    stock([{"name": "Manual", "description": "preface " + "z" * 5000 + " page 1" * 20_000}])

    assert found("preface") == ["Manual"]


def test_entries_are_replaced_by_indexing_again_and_go_with_their_rows(stock, monkeypatch):
    monkeypatch.setattr(search_service, "BATCH", 2)
    stock(["gamma"], name="Kept")
    catalog = stock(["alpha", "beta", "delta"])
    catalog.products.filter(name="alpha").update(name="omega")

    indexing.index_catalog(catalog)
    assert (found("alpha"), found("omega"), found("delta")) == ([], ["omega"], ["delta"])

    catalog.delete()
    assert (SearchEntry.objects.count(), found("gamma")) == (1, ["gamma"])
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("SELECT title FROM vector_app_searchwords").fetchall() == [("gamma",)]
