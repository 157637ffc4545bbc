"""What an answer leaves on each device, worked out with nothing running."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.device import Device
from vector_app.network.ios.loading import load
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Step

SAVED = "write memory"
"""Stands as the last line of a config that has been saved."""


@dataclass(frozen=True)
class Configured:
    running: Config
    lines: tuple[str, ...]
    startup: tuple[str, ...] | None
    refused: int
    """How many lines drew an error."""

    @property
    def is_saved(self) -> bool:
        return self.lines == self.startup


class Difference(NamedTuple):
    is_extra: bool
    """Whether the answer's config has the line and the solution's does not, or the other way round."""
    under: str
    """The heading of its block, which for a heading is itself."""
    line: str


def configure(lab: Lab, steps: Sequence[Step], names: Iterable[str]) -> dict[str, Configured]:
    configured = {}
    for name in names:
        device = Device(name, lab.topology.device(name).kind, lab.topology.ports(name))
        device.running, _ = load(device, lab.configs.get(name, []))
        device.startup = device.running.lines()
        typist = Typist(lab.topology, {name: device})
        refused = 0
        for step in steps:
            if step.device == name:
                refused += sum(exchange.error for exchange in typist.type(step))
        startup = tuple(device.startup) if device.startup else None
        configured[name] = Configured(device.running, tuple(device.running.lines()), startup, refused)
    return configured


def differences(solved: Configured, answered: Configured) -> Iterator[Difference]:
    """A line that has only moved is both missing and extra, since order can matter."""
    right, other = _with_headings(solved.lines), _with_headings(answered.lines)
    for change, start, end, other_start, other_end in SequenceMatcher(None, right, other, False).get_opcodes():
        if change != "equal":
            yield from (Difference(False, *line) for line in right[start:end])
            yield from (Difference(True, *line) for line in other[other_start:other_end])
    if solved.is_saved and not answered.is_saved and solved.startup != answered.startup:
        yield Difference(False, "", SAVED)


def _with_headings(lines: Sequence[str]) -> list[tuple[str, str]]:
    heading, found = "", []
    for line, following in pairwise([*lines, ""]):
        text = " ".join(line.split())
        if line.startswith(" "):
            found.append((heading, text))
        elif line != "!":
            heading = text
            found.append((text if following.startswith(" ") else "", text))
    return found
