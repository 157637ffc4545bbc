"""A lab's solution as a list of lines, each with what the console took it to mean."""

import re
from dataclasses import dataclass

from vector_app.network.ios.arguments import ARGUMENTS
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import Grammar, NoMatch, Taken
from vector_app.network.ios.modes import CONFIG, HOST
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab

_DO = re.compile(r"^\s*do\s+", re.IGNORECASE)
_INTERFACE = ARGUMENTS["interface-word"]


@dataclass(frozen=True, eq=False)
class Line:
    task: str
    step: int
    """Counted through the whole solution."""
    device: str
    typed: str
    words: tuple[Taken, ...]
    """Empty unless it is a command: the answer to a prompt has none."""
    under: str
    """The line that opened its mode, such as `router ospf 1`."""
    configures: bool
    """Whether it is typed where a config is edited. Those that only move between modes count too."""

    @property
    def text(self) -> str:
        """With its keywords and interfaces spelt out."""
        return " ".join(word.text for word in self.words) or self.typed.strip()

    @property
    def removes(self) -> bool:
        return self.text.startswith("no ")

    @property
    def keywords(self) -> str:
        return " ".join(word.text for word in self.words if word.token.keyword)


def read_script(lab: Lab) -> list[Line]:
    typist = Typist(lab.topology, Rehearsal(lab.topology, lab.configs).devices)
    steps = [(task.id, step) for task in lab.tasks for step in task.steps]
    headings: dict[str, str] = {}
    script = []
    for number, (task, step) in enumerate(steps):
        console = typist.console(step.device)
        for typed in step.commands:
            before, configures = _place(console), console.mode.configures or console.mode is HOST
            console.send(typed)
            has_moved = _place(console) != before
            under = "" if has_moved else headings.get(step.device, "")
            line = Line(task, number, step.device, typed, _words(console, typed), under, configures)
            if has_moved:
                headings[step.device] = line.text if console.mode.configures and console.mode is not CONFIG else ""
            script.append(line)
    return script


def _place(console: Console) -> tuple[object, ...]:
    return console.mode, *map(id, console.subjects(object))


def _words(console: Console, typed: str) -> tuple[Taken, ...]:
    if not console.command:
        return ()
    try:
        words = Grammar([console.command]).parse(_DO.sub("", typed).rstrip()).taken
    except NoMatch:
        return ()
    return tuple(word._replace(text=word.value) if word.token.argument is _INTERFACE else word for word in words)
