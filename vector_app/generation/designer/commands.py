"""Makes a model's commands and checks into the lab's own types."""

import re
from collections.abc import Iterable

from vector_app.generation.designer.checks import to_check
from vector_app.generation.designer.design import Commands, Look, OwnTask, WrittenCheck
from vector_app.network.lab.checks import Check
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.lab.topology import Topology
from vector_app.prompts.objections import Objections

OWN_FAULT = "own"
_SAVE = re.compile(r"\s*(?:do\s+)?cop\w*\s+run[\w-]*\s+star[\w-]*\s*", re.IGNORECASE)
_ANSWERS_TO_SAVE = ("", "startup-config")


class Converter:
    """What it cannot convert is in `objections`."""

    def __init__(self, topology: Topology) -> None:
        self.objections = Objections()
        self._consoles = {device.name: device for device in topology.devices if device.has_console}

    def tasks(self, written: Iterable[OwnTask]) -> list[Task]:
        tasks = []
        for task in written:
            place = f"task {task.id}"
            with self.objections.about(place):
                fault = self.steps(place, task.fault)
                tasks.append(
                    Task(
                        id=task.id,
                        title=task.title,
                        goal=task.goal,
                        steps=self.steps(place, task.steps),
                        verify=self.looks(place, task.verify),
                        checks=self.checks(place, task.checks),
                        fault=Fault(kind=OWN_FAULT, cause=task.cause, steps=fault) if fault else None,
                    )
                )
        return tasks

    def steps(self, place: str, written: Iterable[Commands]) -> list[Step]:
        steps = []
        for each in written:
            with self.objections.about(place):
                lines = [*each.configure, *each.then_run]
                if self._runs_ios(each.device):
                    lines = _on_ios(each)
                steps.append(Step(device=each.device, commands=lines))
        return steps

    def looks(self, place: str, written: Iterable[Look]) -> list[Step]:
        steps = []
        for each in written:
            with self.objections.about(place):
                self._runs_ios(each.device)
                if any(map(_SAVE.fullmatch, each.commands)):
                    raise ValueError("a verification step may not save the config. Put that in `then_run`")
                steps.append(Step(device=each.device, commands=each.commands, note=each.note))
        return steps

    def checks(self, place: str, written: Iterable[WrittenCheck]) -> list[Check]:
        checks = []
        for each in written:
            with self.objections.about(f"{place}, check {each.type}"):
                checks.append(to_check(each))
        return checks

    def _runs_ios(self, device: str) -> bool:
        if device not in self._consoles:
            raise ValueError(f"{device} has no console. Those that have are {', '.join(self._consoles)}")
        return self._consoles[device].runs_ios


def _on_ios(written: Commands) -> list[str]:
    """A save among the config lines is made after them, in the mode that has the command."""
    configure = [line for line in written.configure if line.strip() and not _SAVE.fullmatch(line)]
    then_run = [*filter(_SAVE.fullmatch, written.configure), *written.then_run]
    lines = ["enable", "configure terminal", *configure, "end"] if configure else ["enable"]
    previous = ""
    for line in then_run:
        if _SAVE.fullmatch(line):
            # It asks for a file name, and would take the next line of the guide as the answer.
            lines += ["copy running-config startup-config", ""]
        elif not (_SAVE.fullmatch(previous) and line.strip() in _ANSWERS_TO_SAVE):
            lines.append(line)
        previous = line
    return lines
