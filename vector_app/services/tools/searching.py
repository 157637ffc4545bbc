"""The search tools. The page gets a Formation, and the model a line for each row.

Whoever calls a tool has already put the wish into few words, so the built-in agents read it and no model is asked.
"""

from dataclasses import replace

from django.utils.text import Truncator
from pydantic import Field

from vector_app.assistant.tools import ToolOutput
from vector_app.formation import layout, widgets
from vector_app.formation.agent1 import rules
from vector_app.formation.agent1.names import Names
from vector_app.formation.agent1.plan import Context, plan
from vector_app.formation.agent1.wish import Source
from vector_app.formation.layout import Shape
from vector_app.formation.queries import Facets, FieldType, Found, LabSearch, ProductSearch, Row
from vector_app.formation.types import Hint, Surroundings
from vector_app.services.formations import sources
from vector_app.services.tools.definition import Arguments, Caller, tool

LONGEST_QUERY = 500
LONGEST_VALUE = 160
MOST_FIELDS = 14
LAB_FIELDS = ("id", "name", "summary", "topics", "kind", "status", "description")


class LabQuery(Arguments):
    query: str = Field("", max_length=LONGEST_QUERY, description="Such as: beginner OSPF under 30 minutes.")


class ProductQuery(Arguments):
    query: str = Field("", max_length=LONGEST_QUERY, description="Such as: cheapest PoE switches under $500.")
    catalog: str = Field("", max_length=200, description="The name of the one catalogue to search.")


@tool(changes=False)
def search_labs(caller: Caller, arguments: LabQuery) -> ToolOutput:
    """Search the user's labs by topic, level, length or words. An empty query lists the newest."""
    context = Context(Names(Facets()))
    wish = replace(rules.read(f"labs {arguments.query}", context.names), source=Source.LABS)
    found = Found(0, (), [])
    for view in plan(wish, context).views:
        if isinstance(view.search, LabSearch) and (found := sources.labs(caller.user, view.search)).count:
            break
    return _output(found, LAB_FIELDS, wish.hint, of_labs=True)


@tool(changes=False)
def search_products(caller: Caller, arguments: ProductQuery) -> ToolOutput:
    """Search the product catalogues by words, brand, category, price, rating or stock, or compare named products."""
    context = Context(Names(sources.facets(caller.user, arguments.catalog)), arguments.catalog)
    wish = rules.read(arguments.query, context.names)
    searches = [view.search for view in plan(replace(wish, source=Source.PRODUCTS), context).views]
    if wish.source is Source.LABS:
        # "OSPF" was read as a topic, and here it is a word of a product's description.
        searches = [ProductSearch(catalog=arguments.catalog, query=arguments.query)]
    if ids := _best_matches(caller, wish.compared, arguments.catalog):
        searches = [ProductSearch(catalog=arguments.catalog, ids=ids)]
    found = Found(0, (), [])
    for search in searches:
        if isinstance(search, ProductSearch) and (found := sources.products(caller.user, search)).count:
            break
    names = [field.name for field in found.fields if field.type is not FieldType.IMAGE and field.name != "id"]
    return _output(found, tuple(names[:MOST_FIELDS]), wish.hint, of_labs=False)


def _best_matches(caller: Caller, names: tuple[str, ...], catalog: str) -> tuple[str, ...]:
    searches = (ProductSearch(catalog=catalog, query=name, limit=1) for name in names)
    return tuple(row["id"] for search in searches for row in sources.products(caller.user, search).rows)


def _output(found: Found, fields: tuple[str, ...], hint: Hint | None, *, of_labs: bool) -> ToolOutput:
    if not found.rows:
        return ToolOutput("Nothing matches. Try fewer or other words.")
    shape = Shape(len(found.rows), found.fields, hint, of_labs=of_labs)
    formation = widgets.apply(layout.built_in(shape), shape, found.rows)
    formation = formation.model_copy(update={"meta": Surroundings(total=found.count)})
    lines = [f"{len(found.rows)} of {found.count} shown.", *(_line(row, fields) for row in found.rows)]
    return ToolOutput("\n".join(lines), data={"formation": formation.model_dump(mode="json")})


def _line(row: Row, fields: tuple[str, ...]) -> str:
    values = {name: " ".join(str(row[name]).split()) for name in fields if name in row}
    return "- " + " | ".join(f"{name}: {Truncator(value).chars(LONGEST_VALUE)}" for name, value in values.items())
