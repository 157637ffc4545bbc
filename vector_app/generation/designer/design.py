"""What the Designer answers: what to add to the lab that the topics made, and what to put in place of parts of it.

No field is optional and none is a union, so the schema keeps its size as settings and check types are added.
"""

from typing import Self

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.prompts.statements import WrittenStatement


class Pair(Record):
    name: str
    value: str = Field(description="Plain text, or JSON where the field is a list.")


class Commands(Record):
    """Lines for one device's console."""

    device: str
    configure: list[str] = Field(description="Typed from global configuration mode; on a host, at its prompt.")
    then_run: list[str] = Field(description="Typed afterwards in privileged EXEC mode. Usually empty.")


class Look(Record):
    """A verification step. It changes nothing."""

    device: str
    commands: list[str]
    note: str = Field(description="What to look for in the output.")


class WrittenCheck(Record):
    type: str
    device: str
    fields: list[Pair]


class OwnTask(Record):
    id: str = Field(description="Lower-case letters, digits and hyphens.")
    covers: list[int] = Field(description="The numbers of the open points that it meets.")
    replaces: list[str] = Field(description="The ids of the topics' tasks whose place it takes. Usually empty.")
    title: str
    goal: str = Field(
        description="The requirement, with every value needed and no commands. For a ticket, the symptom."
    )
    steps: list[Commands]
    verify: list[Look]
    checks: list[WrittenCheck]
    fault: list[Commands] = Field(description="In a troubleshooting lab, what breaks the working network. Else empty.")
    cause: str = Field(description="The fault in words, for the answer key. Else empty.")


class Design(Record):
    statements: list[WrittenStatement] = Field(description="Only for what the request left open.")
    setup: list[Commands] = Field(description="Starting config beyond what the topics give.")
    setup_notes: list[str] = Field(description="What `setup` has configured, as the learner should be told.")
    baseline: list[WrittenCheck] = Field(description="What `setup` makes work, from the start to the end.")
    ends: list[str] = Field(description="The lab's baseline checks that your commands make untrue, letter for letter.")
    tasks: list[OwnTask]

    @classmethod
    def plain(cls) -> Self:
        """It leaves the lab as the topics made it."""
        return cls.model_validate({name: [] for name in cls.model_fields})
