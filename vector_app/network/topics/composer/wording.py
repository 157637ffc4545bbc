"""What topics say to people lives in YAML, as Jinja strings."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from vector_app.language.data_files import read_yaml
from vector_app.language.sentences import counted, listed
from vector_app.network.lab import ports
from vector_app.network.lab.record import Record


class TaskWords(Record):
    title: str
    goal: str
    why: str
    hint: str
    look: list[str] = []
    """What to look for in each verification step."""


class FaultWords(Record):
    phrases: list[str]
    """How people ask for this fault."""
    title: str
    ticket: str
    """The complaint, which kinds may share. It says only what fails, so no other fault can make it untrue."""
    sign: str = ""
    """What sets this kind apart from those with the same complaint, without naming its cause."""
    still: str = ""
    """What still works. It is left out if the lab has faults of another topic, or work to do."""
    needs_path: bool = False
    """Whether the symptom takes traffic that gets through, so that a fault of another topic could hide it."""
    hint: str
    """Where to look, starting from this ticket's own device or subnet. Never what is wrong."""
    cause: str


class TopicWords(Record):
    title: str
    minutes: int
    objectives: list[str]
    prerequisites: list[str] = []
    scenario: str
    preconfigured: str
    """Said when the topic is already set up instead of taught."""
    setup: str = ""
    """Said of what the topic sets up for itself, taught or not."""
    mistakes: list[str]
    differences: list[str] = []
    """How the emulator differs from Cisco IOS in this topic, for the manual."""
    tasks: dict[str, TaskWords]
    faults: dict[str, FaultWords] = {}
    phrases: dict[str, str] = {}
    """Its own refusals and notes."""


def everyone(boxes: Sequence[object]) -> str:
    return listed(boxes) if len(boxes) <= 5 else f"each of the {len(boxes)} devices"


_jinja = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, autoescape=False)
_jinja.filters.update(listed=listed, everyone=everyone, counted=counted, short=ports.short)


@cache
def _template(text: str) -> Template:
    return _jinja.from_string(text)


def fill(text: str, **values: Any) -> str:
    return (_template(text).render(values) if "{" in text else text).strip()


def phrase(key: str, **values: Any) -> str:
    """One of the composer's own sentences."""
    return fill(shared()["phrases"][key], **values)


def shared() -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))
