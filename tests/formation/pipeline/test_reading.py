"""The built-in Agent 1, on model-labelled queries. One with `after` follows those queries up."""

import json
from pathlib import Path

import pytest

from vector_app.formation import state
from vector_app.formation.agent1 import rules
from vector_app.formation.agent1.names import Names
from vector_app.formation.agent1.plan import Context, plan
from vector_app.formation.queries import Facets, Found

NAMES = Names(
    Facets(
        brands=("ASUS", "Cisco", "Dell", "HP", "Lenovo", "TP-Link"),
        categories=("Laptops", "Laptop bags", "Routers", "Switches", "Видеокарты", "Мониторы", "Keyboards", "CPU"),
    )
)
SHOWN = [{"id": str(n), "price": n * 100, "minutes": n * 10, "level": "intermediate"} for n in range(1, 5)]
CASES = [json.loads(line) for line in Path(__file__).with_name("queries.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["query"])
def test_a_query_becomes_the_search_that_it_describes(case):
    deltas = []
    for query in [*case.get("after", []), case["query"]]:
        context = Context(NAMES, trail=state.replay(deltas), shown=SHOWN)
        planned = plan(rules.read(query, NAMES, context.showing), context)
        deltas.append(state.delta(len(deltas) + 1, query, planned.turn, planned.views[0], Found(0, (), [])))
    action = deltas[-1]["action"]
    assert (action["tool"], action["params"]) == (f"search_{case.get('of', 'products')}", case["params"])
