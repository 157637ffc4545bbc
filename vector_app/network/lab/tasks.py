"""A task is the one source of the guide, the answer key, the proof and the grade."""

import io
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, StringConstraints

from vector_app.network.lab.checks import AnyCheck
from vector_app.network.lab.points import Points
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName


def _split(value: Any) -> Any:
    return [line.rstrip("\r\n") for line in io.StringIO(value)] if isinstance(value, str) else value


Lines = Annotated[
    list[Annotated[str, StringConstraints(pattern=r"^[^\r\n]*$")]],
    BeforeValidator(_split, json_schema_input_type=str | list[str]),
    PlainSerializer(lambda lines: "".join(f"{line}\n" for line in lines), return_type=str, when_used="json"),
]
"""Console lines: a list in code, and a block of text in a file."""


class Step(Record):
    """Lines typed into one device's console, exactly as the guide prints them."""

    device: DeviceName
    commands: Lines
    note: str = Field("", description="For a verification step, what to look for in the output.")


class Fault(Record):
    """A planted mistake. Only the answer key shows it."""

    kind: str
    cause: str
    steps: list[Step] = Field(min_length=1, description="What plants it in the working network.")


class Task(Record):
    """One step of a guide. With a fault it is a ticket: the goal gives the symptom and the steps are the fix."""

    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,63}$")]
    title: str
    points: Points = 1
    part: str = Field("", description="Tasks of one part have their points added up in the guide.")
    goal: str = Field(description="The requirement in Markdown, with every value needed and no commands.")
    why: str = ""
    hint: str = ""
    steps: list[Step] = Field(min_length=1)
    verify: list[Step] = Field([], description="Run after the steps. The guide prints their real output.")
    checks: list[AnyCheck] = Field(min_length=1)
    fault: Fault | None = None

    @property
    def word(self) -> str:
        """What a heading calls it."""
        return "Ticket" if self.fault else "Task"
