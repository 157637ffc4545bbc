"""Scripts for `play`: lines of `DEVICE: input`, `answer ID: text` and `wait`."""

from dataclasses import dataclass
from typing import TextIO

from vector_app.cli.answer_sheet import Answered, read_answer
from vector_app.cli.exits import BadInput
from vector_app.network import limits
from vector_app.network.lab.lab import Lab

FORMS = "`DEVICE: input`, `answer ID: text` or `wait`"


@dataclass(frozen=True)
class Typed:
    device: str
    input: str


def consoles_of(lab: Lab) -> dict[str, str]:
    """The devices that have a console, by their names in lower case."""
    return {device.name.lower(): device.name for device in lab.topology.devices if device.has_console}


def read_script(script: TextIO, lab: Lab) -> list[Typed | Answered | None]:
    """None stands for `wait`. The whole script is read first, so that a mistake in it costs no run."""
    names = consoles_of(lab)
    steps: list[Typed | Answered | None] = []
    for number, raw in enumerate(script, start=1):
        line = raw.rstrip("\n")
        name, colon, typed = line.partition(":")
        if number > limits.CONSOLE_LINES.value:
            raise BadInput(f"The script is longer than {limits.CONSOLE_LINES}.")
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            answered = read_answer(line, lab)
        except ValueError as reason:
            raise BadInput(f"Line {number} of the script: {reason}") from None
        if answered:
            steps.append(answered)
        elif line.strip().lower() == "wait":
            steps.append(None)
        elif not colon:
            raise BadInput(f"Line {number} of the script: expected {FORMS}, not {line[:80]!r}.")
        elif name.strip().lower() not in names:
            known = ", ".join(names.values())
            raise BadInput(f"Line {number} of the script: {name.strip()[:40]!r} has no console. These do: {known}.")
        else:
            steps.append(Typed(names[name.strip().lower()], typed.removeprefix(" ")))
    return steps
