"""What a conversation has said so far, and the seam through which anything may read it."""

from collections.abc import Iterable
from typing import Protocol

from pydantic import Field

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Constraints, Kind, Level, Spec
from vector_app.network.topics.composer.lineup import asked_for


class Unsupported(Record):
    """A subject that was asked for and that no topic covers."""

    name: str
    nearest: list[str] = []
    quote: str = ""


class Understanding(Record):
    """Only what the user said. Defaults come later, from resolving the Blueprint."""

    blueprint: Blueprint = Blueprint()
    unsupported: list[Unsupported] = []
    assumptions: list[str] = []
    wishes: list[str] = Field([], description="About presentation, such as a printable handout.")
    theme: str | None = Field(None, description="What a request with no topic is about, such as routing.")
    suggested_topics: list[str] = Field([], description="What to offer for a request with no topic.")
    about_networking: bool = False
    needs_confirming: bool = Field(False, description="It was picked out of a language that the reader cannot read.")
    answer: str = Field("", description="The reply to a message that only asked something.")
    waived: list[str] = Field([], description="The quotes of missed rows that the user has agreed to go on without.")
    seed: int = 0
    is_change: bool = Field(False, description="Whether it began as a lab that exists.")

    @property
    def topics(self) -> list[str]:
        return asked_for(self.blueprint)

    @property
    def given_topics(self) -> list[str]:
        return self.blueprint.topics(Use.GIVEN)

    @property
    def excluded_topics(self) -> list[str]:
        return self.blueprint.topics(Use.EXCLUDED)

    @property
    def own_goals(self) -> list[str]:
        return self.blueprint.lab.goal

    @property
    def level(self) -> Level | None:
        return self.blueprint.lab.level

    @property
    def kind(self) -> Kind | None:
        kind: Kind | None = self.blueprint.value("lab.kind")
        return kind

    @property
    def language(self) -> str:
        return self.blueprint.lab.language

    @property
    def has_lesson(self) -> bool:
        return bool(self.topics or self.own_goals)

    def but(self, **changes: object) -> "Understanding":
        return self.model_copy(update=changes)

    def assuming(self, assumption: str) -> "Understanding":
        return self.but(assumptions=[*self.assumptions, assumption])

    def stating(self, *statements: Statement, remarks: Iterable[Requirement] = ()) -> "Understanding":
        return self.but(blueprint=self.blueprint.stating(statements, remarks))

    def teaching(self, topic: str, quote: str = "") -> "Understanding":
        return self.stating(state("lab.topic", Use.TAUGHT, quote, item=topic))

    def spec(self) -> Spec:
        """What was stated, in summary."""
        blueprint, lab = self.blueprint, self.blueprint.lab
        return Spec(
            title=lab.title or "",
            level=lab.level,
            kind=lab.kind,
            topics=self.topics,
            excluded_topics=self.excluded_topics,
            given_topics=self.given_topics,
            own_goals=lab.goal,
            setting=lab.story or "",
            language=lab.language,
            assumptions=self.assumptions,
            constraints=Constraints(
                routers=blueprint.value("network.count", group=Group.ROUTERS),
                switches=blueprint.value("network.count", group=Group.SWITCHES),
                hosts=blueprint.value("network.count", group=Group.HOSTS),
                devices=blueprint.value("network.count", group=Group.DEVICES),
                time_minutes=lab.minutes,
            ),
        )


class Reader(Protocol):
    def read(self, message: str, so_far: Understanding) -> Understanding:
        """All that is understood once the message is added. Where the two disagree, the message wins."""
