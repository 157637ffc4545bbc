"""What is said to a live lab through the Channels layer, and what it says back."""

from datetime import datetime
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field, TypeAdapter

from vector_app.network.emulator.capture import Ending
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Exchange, Finding, Grade, Observation
from vector_app.network.lab.topology import Link


class Layer(Protocol):
    """The part of a Channels layer that is used here."""

    async def new_channel(self) -> str: ...
    async def send(self, channel: str, message: dict[str, Any]) -> None: ...
    async def receive(self, channel: str) -> dict[str, Any]: ...
    async def close_pools(self) -> None: ...


# From a viewer, which gets its answers as frames.


class Watch(Record):
    """Send me every screen, and then each change. It lapses unless it is repeated."""

    type: Literal["watch"] = "watch"


class Unwatch(Record):
    type: Literal["unwatch"] = "unwatch"


class Input(Record):
    type: Literal["input"] = "input"
    device: str
    lines: list[str]


class Interrupt(Record):
    type: Literal["interrupt"] = "interrupt"
    device: str


class Complete(Record):
    type: Literal["complete"] = "complete"
    device: str
    line: str


Keystroke = Annotated[Input | Interrupt | Complete, Field(discriminator="type")]


class Screen(Record):
    """What a console has printed since the last such frame, and how it now waits for input."""

    type: Literal["screen"] = "screen"
    device: str
    text: str
    replace: bool = Field(description="Whether `text` is the whole screen, not an addition to it.")
    prompt: str
    secret: bool = Field(description="Whether input is hidden, as a password is.")
    literal: bool = Field(description="Whether `?` and Tab are ordinary characters, as in a banner.")
    busy: bool


class Links(Record):
    type: Literal["links"] = "links"
    down: list[str]


class Completion(Record):
    type: Literal["completion"] = "completion"
    device: str
    line: str
    completed: str


class Error(Record):
    type: Literal["error"] = "error"
    detail: str


Frame = Screen | Links | Completion | Error


# From a caller, which waits for one answer.


class Enter(Record):
    """Type these lines at a device's console. The answer is a `Printed`."""

    type: Literal["enter"] = "enter"
    device: str
    lines: list[str]


class Inspect(Record):
    """Type these lines at a new, read-only session, which no viewer sees. The answer is a `Transcript`."""

    type: Literal["inspect"] = "inspect"
    device: str
    lines: list[str]


class Diagnose(Record):
    """Explain the checks that fail, or else one ping from `source` to `target`. The answer is a `Diagnosis`."""

    type: Literal["diagnose"] = "diagnose"
    source: str = ""
    target: str = ""


class Check(Record):
    """The answer is a `Grade`."""

    type: Literal["check"] = "check"


class DatedCheck(Record):
    """A check whose grade is to be recorded. The answer is a `DatedGrade`."""

    type: Literal["dated-check"] = "dated-check"


class Save(Record):
    """Stop what is being typed, and store the configs. The answer is a `Done`."""

    type: Literal["save"] = "save"


class Printed(Record):
    output: str
    prompt: str


class Transcript(Record):
    exchanges: list[Exchange]


class Diagnosis(Record):
    observations: list[Observation]
    findings: list[Finding]


class DatedGrade(Record):
    grade: Grade
    changed_at: datetime = Field(description="The time of the last change that it can have seen.")
    is_whole: bool = Field(description="Whether it saw the work just as that change left it.")


class Done(Record):
    pass


# From an SSH door, about a console session of its own. `session` is a name that the door makes up.


class Attach(Record):
    """Open a session at a device. The answer is a `Turn`."""

    type: Literal["attach"] = "attach"
    session: str
    device: str


class Type(Record):
    """The answer is a `Turn`, which may come before the command has ended."""

    type: Literal["type"] = "type"
    session: str
    line: str


class Read(Record):
    """The answer is the next `Turn`. A session lapses unless it is asked about."""

    type: Literal["read"] = "read"
    session: str
    interrupt: bool = False


class Suggest(Record):
    """The answer is a `Suggestion`."""

    type: Literal["suggest"] = "suggest"
    session: str
    line: str


class Detach(Record):
    """The answer is a `Done`."""

    type: Literal["detach"] = "detach"
    session: str


class Turn(Record):
    screen: Screen = Field(description="What was printed since the last turn, with no echo.")
    failed: bool = Field(description="Whether the last line drew an error.")
    closed: bool


class Suggestion(Record):
    """What `?` and Tab make of a line."""

    help: str
    completed: str


# About the lab's packet capture. The answer is a `CaptureState`, except to `FetchCapture`.


class StartCapture(Record):
    type: Literal["start-capture"] = "start-capture"
    link: Link
    seconds: int
    packets: int


class LookAtCapture(Record):
    type: Literal["look-at-capture"] = "look-at-capture"


class StopCapture(Record):
    type: Literal["stop-capture"] = "stop-capture"


class FetchCapture(Record):
    """The answer is a `CaptureFile`."""

    type: Literal["fetch-capture"] = "fetch-capture"


class CaptureState(Record):
    link: Link | None = None
    running: bool = False
    ended_by: Ending | None = None
    packets: int = 0
    bytes: int = 0
    dropped: int = 0


class CaptureFile(Record):
    link: Link
    pcap_base64: str


SessionQuestion = Attach | Type | Read | Suggest | Detach
CaptureQuestion = StartCapture | LookAtCapture | StopCapture | FetchCapture
Question = Enter | Inspect | Check | DatedCheck | Diagnose | Save | SessionQuestion | CaptureQuestion
Passive = Watch | Unwatch | Read | Detach | LookAtCapture
"""What is sent with nobody at work, and so does not keep a lab from being idle."""
Request = Watch | Unwatch | Input | Interrupt | Complete | Question
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])

FRAMES, HEARD, ANSWER, REFUSAL = "lab.frames", "lab.heard", "lab.answer", "lab.refusal"
"""The types of the messages that a live lab sends."""


class LabRefusal(Exception):
    """A live lab would not do what was asked. The message gives the cause, and is safe to show."""


def envelope(request: Request, reply_to: str) -> dict[str, Any]:
    return {"type": "lab.request", "request": request.model_dump(mode="json"), "reply_to": reply_to}
