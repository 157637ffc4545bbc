"""Imports a generated catalogue, then searches it through the route and a worker of a real `vector-labs up`."""

import csv
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import click

from benchmarks.report import Figure, at_most, conclude, percentile, table
from tests.model_server import ModelServer, Say
from tests.server import Server

QUERY_MILLISECONDS, IMPORT_RATIO = 150, 12

KINDS = {"Laptops": "laptop", "Routers": "router", "Switches": "switch", "Monitors": "monitor", "Cables": "cable"}
BRANDS = ("Norvik", "Ostra", "Kelder", "Tamsin", "Brume", "Halcy", "Wexon", "Pirra", "Solvay", "Dunmore")
TRAITS = ("rugged", "silent", "compact", "modular", "wireless", "refurbished", "slim", "managed", "fanless", "quiet")
PLACES = ("classroom", "workshop", "library", "office", "studio", "warehouse", "campus")
COLOURS = ("black", "silver", "white", "blue")
IMPORT = """
import time
from vector_app.services import catalog_service
with open(%r, "rb") as file:
    started = time.monotonic()
    catalog_service.import_file(file, "equipment.csv", file.name.rpartition("/")[2])
print(time.monotonic() - started)
"""
TEMPLATE = {
    "mode": "carousel",
    "widgetTemplate": {
        "size": "small",
        "atoms": [{"type": "text", "field": "name"}, {"type": "price", "field": "price"}],
    },
}


def rows(count: int) -> Iterator[dict[str, Any]]:
    """One word, "warranty", is in every row. A trait is in a fifth of them, and a model number in one or two."""
    draw = random.Random(0)
    for _ in range(count):
        category, brand, traits = draw.choice(list(KINDS)), draw.choice(BRANDS), draw.sample(TRAITS, 2)
        model = f"{draw.choice('KLMNPRSTVZ')}X-{draw.randrange(1000, 10_000)}"
        yield {
            "name": f"{brand} {model} {traits[0]} {KINDS[category]}",
            "description": f"A {traits[1]} unit for the {draw.choice(PLACES)}, with a year's warranty.",
            "price": round(draw.uniform(5, 3000), 2) if draw.random() < 0.9 else None,
            "brand": brand,
            "category": category,
            "rating": round(draw.uniform(1, 5), 1),
            "stock": draw.randrange(40),
            "colour": draw.choice(COLOURS),
        }


def queries(count: int, models: list[str]) -> Iterator[tuple[str, str]]:
    """Each with its kind. They all have results."""
    draw = random.Random(1)
    kinds = {
        "A category": "show {category}",
        "A category, in Russian": "покажи ноутбуки дешевле {price}",
        "Filters": "{brand} {category} under {price}",
        "A sort": "cheapest {category}",
        "A common word": "{trait}",
        "A word in every row": "warranty",
        "Words and filters": "{trait} {colour} {category} under {price}",
        "A word and a sort": "most expensive {trait} {category}",
        "A model number": "{model}",
    }
    choices = {"category": list(KINDS), "brand": BRANDS, "trait": TRAITS, "colour": COLOURS, "model": models}
    for number in range(count):
        kind, text = list(kinds.items())[number % len(kinds)]
        values = {name: draw.choice(among).lower() for name, among in choices.items()}
        yield kind, text.format(price=draw.randrange(1500, 3000), **values)


def import_seconds(server: Any, folder: Path, count: int) -> float:
    """Of the import alone. Python's start would hide how it grows."""
    with (path := folder / f"equipment-{count}.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(next(rows(1))))
        writer.writeheader()
        writer.writerows(rows(count))
    return float(server.shell(IMPORT % str(path)))


def query_milliseconds(server: Any, text: str) -> float:
    started = time.monotonic()
    status, reply = server.request("/api/v1/chat/pipeline", {"query": text})
    while status == 202:
        time.sleep(0.01)
        status, reply = server.request(f"/api/formations/{reply['formation_id']}")
    if status != 200 or reply["status"] != "completed" or not reply["formation"]["widgets"]:
        raise SystemExit(f"{text!r} gave {status}: {reply}")
    return 1000 * (time.monotonic() - started)


def agent2_calls(folder: Path) -> tuple[int, int]:
    """With the stand-in for Claude: those for a first search, and those for nine more that find other rows."""
    model = ModelServer()
    model.on("FormationTemplate", TEMPLATE)
    calls = []
    try:
        with Server(folder, **model.environment) as server:
            for trait in TRAITS:
                model.always(Say(tools=[("search_products", {"query": f"{trait} warranty"})]))
                query_milliseconds(server, f"something {trait}")
                calls.append(len(model.asked("FormationTemplate")))
    finally:
        model.stop()
    return calls[0], calls[-1] - calls[0]


@click.command(help=__doc__)
@click.option("--rows", "count", default=100_000, type=click.IntRange(5000, 500_000), show_default=True)
@click.option("--queries", "asked", default=270, type=click.IntRange(18), show_default=True)
def main(count: int, asked: int) -> None:
    models = [row["name"].split()[1].replace("-", "") for row in rows(100)]
    times: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Server(folder, ANTHROPIC_API_KEY="") as server:
            small, large = import_seconds(server, folder, count // 10), import_seconds(server, folder, count)
            first = query_milliseconds(server, "show laptops")
            for kind, text in queries(asked, models):
                times[kind].append(query_milliseconds(server, text))
        at_first, repeated = agent2_calls(folder)
    table(
        ["Query", "Median, ms", "95th percentile, ms"],
        ((kind, f"{median(each):.0f}", f"{percentile(each):.0f}") for kind, each in times.items()),
    )
    overall = percentile(each for kind in times.values() for each in kind)
    conclude(
        at_most("A query, 95th percentile", overall, QUERY_MILLISECONDS, "ms"),
        Figure("The first query after an import", f"{first:.0f} ms"),
        Figure(f"Importing {count:,} rows, and {count // 10:,}", f"{large:.1f} s and {small:.1f} s"),
        at_most("The first against the second", large / small, IMPORT_RATIO, "times", 1),
        Figure("Agent 2 calls for a new shape of result", str(at_first), "one", at_first == 1),
        Figure(f"Agent 2 calls for {len(TRAITS) - 1} repeats of it", str(repeated), "none", not repeated),
    )


if __name__ == "__main__":
    main()
