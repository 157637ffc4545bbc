"""A lab in summary: the `exercise_spec`. The detail is in its Blueprint."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, StringConstraints

from vector_app.network.lab.record import Record

TopicId = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,63}$")]


class Level(StrEnum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"


class Kind(StrEnum):
    BUILD = "build"
    TROUBLESHOOT = "troubleshoot"


class Guidance(StrEnum):
    """How much of a task's answer the learner's guide gives away."""

    COMMANDS = "commands"
    HINTS = "hints"
    REQUIREMENTS = "requirements"


GUIDANCE_FOR = {
    Level.BEGINNER: Guidance.COMMANDS,
    Level.INTERMEDIATE: Guidance.HINTS,
    Level.ADVANCED: Guidance.REQUIREMENTS,
}


class Constraints(Record):
    routers: int | None = Field(None, ge=0)
    switches: int | None = Field(None, ge=0)
    hosts: int | None = Field(None, ge=0)
    devices: int | None = Field(None, ge=0)
    time_minutes: int | None = Field(None, ge=1)


class Spec(Record):
    """The `exercise_spec`. Until the lab is composed, it holds only what was stated."""

    title: str = ""
    objectives: list[str] = []
    level: Level | None = None
    kind: Kind = Kind.BUILD
    prerequisites: list[str] = Field([], description="What the learner should know already.")
    topics: list[TopicId] = []
    excluded_topics: list[TopicId] = []
    given_topics: list[TopicId] = Field([], description="Topics that are already configured when the lab starts.")
    own_goals: list[str] = Field([], description="What to teach that no topic covers. Only a model can write these.")
    setting: str = Field("", description="The story that the user asked for, such as a dentist's office.")
    language: str = Field("en", description="The language to write in, as a BCP 47 tag.")
    assumptions: list[str] = []
    constraints: Constraints = Constraints()


class ImpossibleSpec(ValueError):
    """No lab can be what was asked. The message gives the reason, and what would work."""
