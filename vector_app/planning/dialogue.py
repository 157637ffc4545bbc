"""What the Planner remembers between two messages, and what it gives back for each."""

from dataclasses import dataclass, field

from pydantic import Field

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Spec
from vector_app.planning.questions import Question
from vector_app.planning.understanding import Understanding


class Dialogue(Record):
    understanding: Understanding = Understanding()
    current: Understanding | None = Field(None, description="The lab as it stands, once there is one to change.")
    previous: Understanding | None = Field(None, description="What was understood before the latest message.")
    asked: list[str] = Field([], description="The keys of the questions asked so far.")
    pending: Question | None = Field(None, description="The question whose choices the user last saw.")
    asked_in_words: list[str] = Field([], description="The same questions, as the user read them.")
    open_points: list[str] = Field([], description="What a model still wanted to know after the pending question.")
    made_by: str = Field(BUILT_IN, description="What read the latest message: the built-in rules, or a model's id.")
    failures_told: list[str] = Field([], description="The kinds of model failure that the user has been told of.")

    def but(self, **changes: object) -> "Dialogue":
        return self.model_copy(update=changes)

    def about(self, lab: Understanding) -> "Dialogue":
        """A fresh start from a lab that exists. Each change has questions of its own."""
        lab = lab.but(is_change=True, about_networking=True)
        return Dialogue(understanding=lab, current=lab, made_by=self.made_by, failures_told=self.failures_told)

    def withdrawn(self) -> "Dialogue":
        return self.about(self.current) if self.current else self


@dataclass(frozen=True)
class Turn:
    done: bool
    response: str
    spec: Spec
    """Complete when done; until then, only what was stated."""
    dialogue: Dialogue
    unsupported: list[str] = field(default_factory=list)
    reasoning: str = ""
    asks: bool = False
    """Whether the response is a question that counts toward the cap, and not a refusal."""
    skipped: bool = False
    notice: str | None = None
    """Why the built-in rules stood in for the model, the first time that they do so for that cause."""
    requirements: list[Requirement] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    """How the lab that is to be made differs from the one that exists."""
    leaves_lab: bool = False
    """Whether the lab that exists stays as it is, with no change left open."""

    @property
    def blueprint(self) -> Blueprint:
        return self.dialogue.understanding.blueprint

    @property
    def made_by(self) -> str:
        return self.dialogue.made_by

    @property
    def choices(self) -> list[str]:
        return self.dialogue.pending.labels if self.dialogue.pending else []
