"""What a conversation has said so far, and the seam through which anything may read it."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from pydantic import Field, ValidationError

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Constraints, Kind, Level, Options, Spec, TopicId
from vector_app.planning.wording import say

R = TypeVar("R", bound=Record)
LONGEST_QUOTE = 60


class Unsupported(Record):
    """A subject that was asked for and that no topic covers."""

    name: str
    nearest: list[TopicId] = []


class Understanding(Record):
    """Only what the user said. Defaults come later, from `topics.complete`."""

    topics: list[TopicId] = []
    excluded_topics: list[TopicId] = []
    given_topics: list[TopicId] = []
    own_goals: list[str] = []
    unsupported: list[Unsupported] = []
    setting: str = ""
    language: str = "en"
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

    @property
    def has_lesson(self) -> bool:
        return bool(self.topics or self.own_goals)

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
            given_topics=[topic for topic in self.given_topics if topic not in {*self.topics, *self.excluded_topics}],
            own_goals=self.own_goals,
            setting=self.setting,
            language=self.language,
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


def salvage(record: type[R], values: Mapping[str, object]) -> tuple[R, list[str]]:
    """A record of the values that are valid, and a note on each value that is not."""
    try:
        return record.model_validate(values), []
    except ValidationError as error:
        invalid = {problem["loc"][:2]: str(problem["input"])[:LONGEST_QUOTE] for problem in error.errors()}
    valid = {
        field: [item for index, item in enumerate(value) if (field, index) not in invalid]
        if isinstance(value, list)
        else value
        for field, value in values.items()
        if (field,) not in invalid
    }
    notes = [say("assumed_invalid", value=value, field=str(at[0]).replace("_", " ")) for at, value in invalid.items()]
    return record.model_validate(valid), notes
