"""What a conversation has said so far, and the seam through which anything may read it."""

from typing import Protocol, TypeVar

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Constraints, Kind, Level, Options, Spec, TopicId

R = TypeVar("R", bound=Record)


class Unsupported(Record):
    """A subject that was asked for and that no topic covers."""

    name: str
    nearest: list[TopicId] = []


class Understanding(Record):
    """Only what the user said. Defaults come later, from `topics.complete`."""

    topics: list[TopicId] = []
    excluded_topics: list[TopicId] = []
    unsupported: list[Unsupported] = []
    level: Level | None = None
    kind: Kind | None = None
    constraints: Constraints = Constraints()
    implied: Constraints = Field(Constraints(), description="Counts that were suggested, and give way if need be.")
    options: Options = Options()
    assumptions: list[str] = []
    wishes: list[str] = Field([], description="About presentation, such as a printable handout.")
    theme: str | None = Field(None, description="What a request with no topic is about, such as routing.")
    suggested_topics: list[TopicId] = Field([], description="What to offer for a request with no topic.")
    about_networking: bool = False
    needs_confirming: bool = Field(False, description="It was picked out of a language that the reader cannot read.")

    def but(self, **changes: object) -> "Understanding":
        return self.model_copy(update=changes)

    def assuming(self, assumption: str) -> "Understanding":
        return self.but(assumptions=[*self.assumptions, assumption])

    def spec(self, *, with_implied: bool = True) -> Spec:
        return Spec(
            level=self.level,
            kind=self.kind or Kind.BUILD,
            topics=self.topics,
            excluded_topics=self.excluded_topics,
            assumptions=self.assumptions,
            constraints=overlay(self.implied, self.constraints) if with_implied else self.constraints,
            options=self.options,
        )


class Reader(Protocol):
    def read(self, message: str, so_far: Understanding) -> Understanding:
        """All that is understood once the message is added. Where the two disagree, the message wins."""


def overlay(earlier: R, later: R) -> R:
    """The earlier record, with every field that the later one states."""
    return earlier.model_copy(update={name: value for name, value in later if value is not None and value != []})
