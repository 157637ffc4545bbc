"""What a query says, before it is set against the session's history and the names that the catalogues use."""

from dataclasses import dataclass
from enum import StrEnum

from vector_app.formation.queries import Sort
from vector_app.formation.types import Hint


class Source(StrEnum):
    PRODUCTS = "products"
    LABS = "labs"


class Move(StrEnum):
    BACK = "back"
    NEXT = "next_page"
    PREVIOUS = "previous_page"
    CHEAPER = "cheaper"
    DEARER = "dearer"
    SHORTER = "shorter"
    LONGER = "longer"
    EASIER = "easier"
    HARDER = "harder"


@dataclass(frozen=True)
class Wish:
    """`positions` count from 1 on the page that is shown, and from -1 at its end.

    `purpose` is what follows "for": it is searched for, but given up if nothing has it.
    `compared` holds the words for each of the products that a comparison names.
    `unwanted` holds what follows "not" or "except": each is a brand, a category or a word.
    `otherwise` is the same query read for the other source, when this one is only a guess.
    """

    source: Source | None = None
    names_subject: bool = False
    refers_back: bool = False
    move: Move | None = None
    positions: tuple[int, ...] = ()
    hint: Hint | None = None
    sort: Sort | None = None
    limit: int | None = None
    query: str = ""
    purpose: str = ""
    compared: tuple[str, ...] = ()
    otherwise: "Wish | None" = None

    categories: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    min_price: float | None = None
    max_price: float | None = None
    min_rating: float | None = None
    in_stock: bool | None = None

    topics: tuple[tuple[str, ...], ...] = ()
    not_topics: tuple[str, ...] = ()
    level: str = ""
    kind: str = ""
    min_minutes: int | None = None
    max_minutes: int | None = None

    @property
    def is_follow_up(self) -> bool:
        """Whether it only makes sense as a change to what is shown."""
        return not self.names_subject and (self.refers_back or not (self.query or self.brands))
