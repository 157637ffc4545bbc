"""Queries that rule something out, that could mean either source, or that one word empties."""

import pytest

from vector_app.formation.agent1 import rules
from vector_app.formation.agent1.names import Names
from vector_app.formation.agent1.wish import Source
from vector_app.formation.queries import Facets

STOCK = """name,brand,category,description
Latitude,Dell,Tablets,A secure tablet
Elite,HP,Tablets,Fits a Dell dock
Passport,Western Digital,Tablets,Rugged
Sleeve,HP,Bags,For tablets
"""


@pytest.mark.parametrize(
    ("queries", "names"),
    [
        (["tablets, not Dell"], ["Elite", "Passport"]),
        (["non-Dell tablets"], ["Elite", "Passport"]),
        (["tablets except Western Digital or HP"], ["Latitude"]),
        (["tablets except Dell, HP"], ["Passport"]),
        (["всё кроме делл"], ["Elite", "Passport", "Sleeve"]),
        (["anything but tablets"], ["Sleeve"]),
        (["tablets without a dock"], ["Latitude", "Passport"]),
        (["tablets", "I don't want Dell"], ["Elite", "Passport"]),
        (["tablets", "not Dell", "and not HP"], ["Passport"]),
        (["tablets", "not Dell", "only Dell"], ["Latitude"]),
    ],
)
def test_what_is_ruled_out_is_left_out(searcher, load, queries, names):
    load("Stock", STOCK)
    replies = [searcher.ask(query, catalog="Stock") for query in queries]
    assert searcher.values(replies[-1]) == names


def test_a_brand_is_ruled_out_as_a_word_where_there_is_no_column_for_it(searcher, load):
    load("Stock", STOCK)
    load("Cards", "name,price\nDell card,1\nIntel card,2\n")
    assert searcher.values(searcher.ask("cards under $3 except Dell")) == ["Intel card"]


@pytest.mark.parametrize(
    "query", ["labs except OSPF", "лабы кроме ospf", "not OSPF", "labs without OSPF for beginners"]
)
def test_a_topic_can_be_ruled_out(query):
    wish = rules.read(query, Names(Facets()), Source.LABS)
    assert (wish.source, wish.topics, wish.query) == (Source.LABS, (), "")
    assert wish.not_topics == rules.read("OSPF labs", Names(Facets())).topics[0]


def test_a_topic_with_no_labs_finds_products_unless_labs_were_asked_for(searcher, load):
    load("Stock", STOCK)
    assert "Latitude" in searcher.values(searcher.ask("secure"))
    assert searcher.ask("secure labs")["formation"]["widgets"] == []


def test_the_word_that_empties_a_search_is_named(searcher):
    reply = searcher.ask("fanless laptops forsooth")
    assert reply["formation"]["widgets"] == []
    assert reply["notices"] == ['Nothing also has the word "forsooth". The same search without it finds 1.']
    assert searcher.ask("submarines")["notices"] == []


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("laptops with 64GB RAM", "Quillon Apex 16"),
        ("ноутбуки с 64 гб памяти", "Quillon Apex 16"),
        ("коммутатор на 5 портов", "Larkspan Mesh 5"),
        ("wifi routers that support OSPF", "Larkspan Hop 6W"),
    ],
)
def test_a_specification_is_found_by_another_name_for_it(searcher, query, name):
    assert searcher.values(searcher.ask(query)) == [name]


def test_a_lab_on_routing_between_vlans_is_a_lab_on_vlans():
    assert "inter-vlan" in rules.read("any labs on VLANs?", Names(Facets())).topics[0]


def test_a_wifi_generation_is_not_any_number_in_the_row(searcher, load):
    load("Cards", "name,protocol\nAC6,Wi-Fi 5\nAX,Wi-Fi 6\n")
    assert searcher.values(searcher.ask("wi-fi 6", catalog="Cards")) == ["AX"]
