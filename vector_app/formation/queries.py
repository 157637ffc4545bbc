"""What Agent 1 asks of a source, and what the source gives back."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Literal

import pydantic
from pydantic import BaseModel, ConfigDict

PAGE = 12
MOST_ROWS = 100

# Plain JSON, keyed by the names of a source's public fields. `id` is always there.
Row = dict[str, Any]


class Sort(StrEnum):
    """Rows that lack the value come last. An order that a source does not have counts as relevance."""

    RELEVANCE = "relevance"
    PRICE_ASC = "price_asc"
    PRICE_DESC = "price_desc"
    RATING = "rating"
    NAME = "name"
    NEWEST = "newest"
    SHORTEST = "shortest"
    LONGEST = "longest"


class FieldType(StrEnum):
    """`IMAGE` is an address or a list of them. A `PRICE` is in the currency that its row's `currency` names."""

    TEXT = "text"
    NUMBER = "number"
    PRICE = "price"
    RATING = "rating"
    IMAGE = "image"
    BOOLEAN = "boolean"


class _Search(BaseModel):
    """`query` holds the words to look for, and is empty to list everything. `ids` keeps only those rows."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    query: str = ""
    ids: tuple[str, ...] = ()
    sort: Sort = Sort.RELEVANCE
    limit: int = pydantic.Field(PAGE, ge=1, le=MOST_ROWS)
    offset: int = pydantic.Field(0, ge=0)


class ProductSearch(_Search):
    """A row has any one of `categories` and of `brands`, which are spelled as in `Facets`. Bounds are inclusive.

    `catalog` is a catalogue's name, or empty for all that the user may see. The `not_` fields rule rows out.
    """

    tool: Literal["search_products"] = "search_products"
    catalog: str = ""
    categories: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    not_categories: tuple[str, ...] = ()
    not_brands: tuple[str, ...] = ()
    not_words: tuple[str, ...] = ()
    min_price: float | None = None
    max_price: float | None = None
    min_rating: float | None = None
    in_stock: bool = False


class LabSearch(_Search):
    """A lab has a topic from each group of `topics`: "BGP" is any of three. Bounds are inclusive."""

    tool: Literal["search_labs"] = "search_labs"
    topics: tuple[tuple[str, ...], ...] = ()
    not_topics: tuple[str, ...] = ()
    level: str = ""
    kind: str = ""
    min_minutes: int | None = None
    max_minutes: int | None = None


Search = Annotated[ProductSearch | LabSearch, pydantic.Field(discriminator="tool")]


@dataclass(frozen=True)
class Field:
    """`aliases` are other names for it, such as the heading of the column that it was read from."""

    name: str
    type: FieldType
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Found:
    """`count` is how many rows match in all, and `rows` is the page of them that was asked for."""

    count: int
    fields: tuple[Field, ...]
    rows: list[Row]


@dataclass(frozen=True)
class Facets:
    """The brands and categories that exist. They are cell values, so they are never sent to a model."""

    brands: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
