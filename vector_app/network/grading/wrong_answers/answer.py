"""A wrong answer: the solution, with some of its lines typed differently."""

from collections.abc import Sequence
from dataclasses import dataclass

from vector_app.language.data_files import DataFiles
from vector_app.network.grading.wrong_answers.script import Line
from vector_app.network.lab.tasks import Step

say = DataFiles(__package__).say

TASK_LEFT_OUT = "the task left out"
EDITS_SHOWN = 3


@dataclass(frozen=True)
class Edit:
    line: Line
    becomes: tuple[str, ...]

    def __str__(self) -> str:
        line = self.line
        place = say("under", device=line.device, heading=line.under) if line.under else line.device
        if not self.becomes:
            return say("dropped", place=place, line=line.text)
        return say("replaced", place=place, line=line.text, lines="`, `".join(self.becomes))


@dataclass(frozen=True)
class Value:
    """One word of a line, other than a keyword."""

    line: Line
    position: int

    @property
    def text(self) -> str:
        return self.line.words[self.position].text

    @property
    def parsed(self) -> object:
        word = self.line.words[self.position]
        if word.token.argument and word.token.argument.combine:
            return word.token.argument.combine(self.line.words[self.position - 1].text, word.text)
        return word.value

    @property
    def name(self) -> str:
        """What the command's pattern calls it."""
        return self.line.words[self.position].token.name


@dataclass(frozen=True)
class Answer:
    mistake: str
    edits: tuple[Edit, ...]
    typed_on: str = ""
    """The device that gets the edited lines, if it is not their own."""
    values: tuple[Value, ...] = ()
    """Where one value gave way to a made-up one, if that is all that changed."""

    @property
    def task(self) -> str:
        return self.edits[0].line.task

    @property
    def devices(self) -> list[str]:
        names = [edit.line.device for edit in self.edits]
        return list(dict.fromkeys(filter(None, [*names, self.typed_on])))

    def steps(self, script: Sequence[Line]) -> list[Step]:
        """All that is typed, from the first task to the last."""
        edits = {edit.line: edit.becomes for edit in self.edits}
        typed: dict[tuple[int, str], list[str]] = {}
        for line in script:
            device = self.typed_on if self.typed_on and line in edits else line.device
            typed.setdefault((line.step, device), []).extend(edits.get(line, [line.typed]))
        return [Step(device=device, commands=lines) for (_, device), lines in typed.items()]

    def __str__(self) -> str:
        if self.mistake == TASK_LEFT_OUT:
            return say("left_out")
        if self.typed_on:
            lines = [edit.line.text for edit in self.edits if edit.line.configures and edit.line.text != "end"]
            return say("moved", device=self.devices[0], other=self.typed_on, lines="`, `".join(lines))
        shown = "; ".join(map(str, self.edits[:EDITS_SHOWN]))
        hidden = len(self.edits) - EDITS_SHOWN
        return say("and_more", shown=shown, count=hidden) if hidden > 0 else shown
