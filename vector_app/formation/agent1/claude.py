"""Agent 1 with Claude: one request, and one tool call. It is given what people typed, and nothing that was found."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import control_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.formation.agent1.wish import Move, Source, Wish
from vector_app.formation.queries import MOST_ROWS, Sort
from vector_app.formation.types import Hint
from vector_app.network.lab.spec import Kind, Level, TopicId
from vector_app.prompts.rendering import render

SECONDS = 15


class Arguments(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    layout: Hint | None = None

    def wish(self) -> Wish:
        raise NotImplementedError


class SearchArguments(Arguments):
    query: str = Field("", max_length=200, description="Words that must be there, besides the other arguments.")
    sort: Sort = Sort.RELEVANCE
    limit: int = Field(0, ge=0, description="Only if the person gave a number.")

    def wish(self) -> Wish:
        limit = min(self.limit, MOST_ROWS) or None
        return Wish(names_subject=True, query=self.query, sort=self.sort, limit=limit, hint=self.layout)


class SearchProducts(SearchArguments):
    """Searches catalogues of equipment and other products."""

    category: str | None = Field(None, max_length=200, description="The kind of thing, such as laptop.")
    brand: str | None = Field(None, max_length=200)
    min_price: float | None = None
    max_price: float | None = None
    min_rating: float | None = None
    in_stock: bool = False

    def wish(self) -> Wish:
        return replace(
            super().wish(),
            source=Source.PRODUCTS,
            categories=(self.category,) if self.category else (),
            brands=(self.brand,) if self.brand else (),
            **self.model_dump(include={"min_price", "max_price", "min_rating", "in_stock"}),
        )


class SearchLabs(SearchArguments):
    """Searches the hands-on networking labs that the person may see."""

    topics: list[TopicId] = Field([], description="A lab needs any one of them.")
    level: Level | None = None
    kind: Kind | None = None
    min_minutes: int | None = Field(None, ge=0, le=100_000)
    max_minutes: int | None = Field(None, ge=0, le=100_000)

    def wish(self) -> Wish:
        return replace(
            super().wish(),
            source=Source.LABS,
            topics=(tuple(map(str, self.topics)),) if self.topics else (),
            level=str(self.level or ""),
            kind=str(self.kind or ""),
            min_minutes=self.min_minutes,
            max_minutes=self.max_minutes,
        )


class FollowUp(Arguments):
    """Moves on from the results that are shown, picks some of them, or lays them out differently."""

    move: Move | None = None
    positions: list[int] = Field([], description="Places on the page: 1 is the first, and -1 the last.")

    def wish(self) -> Wish:
        return Wish(refers_back=True, move=self.move, positions=tuple(self.positions), hint=self.layout)


TOOLS: dict[str, type[Arguments]] = {
    "search_products": SearchProducts,
    "search_labs": SearchLabs,
    "follow_up": FollowUp,
}


def read(client: LLMClient, query: str, earlier: Sequence[str]) -> Answer[Wish]:
    """Raises `ModelError`."""
    answer = client.choose(
        TOOLS,
        system_prompt=render("formation/search_system"),
        user_prompt=render("formation/search", query=query, earlier=earlier),
        llm_settings=LLMSettings(control_model(), temperature=0, max_tokens=1024, timeout=SECONDS),
        purpose="formation search",
    )
    return Answer(answer.value.wish(), answer.model)
