"""Builds the lab that a design describes, and types all of it into consoles with nothing running behind them."""

import logging
import re
from collections.abc import Iterable, Iterator

from vector_app.generation.author.audit import Audit
from vector_app.generation.designer.baseline import standing_baseline
from vector_app.generation.designer.design import Commands, Design, Look, OwnTask, WrittenCheck
from vector_app.generation.designer.fidelity import departures
from vector_app.generation.designer.pairs import to_check, to_options
from vector_app.generation.designer.references import References
from vector_app.generation.objections import Objections
from vector_app.network import limits
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.spec import Spec
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.topics import compose

logger = logging.getLogger(__name__)

OWN_FAULT = "own"
_REMOTE_LOGIN = re.compile(r"\s*(?:do\s+)?(?:telnet|ssh)\s")


def build(spec: Spec, seed: int, design: Design, *, allow_literals: bool = False) -> Lab:
    """Raises ValueError with all that is wrong with the design."""
    lab = assemble(spec, seed, design, allow_literals=allow_literals)
    objections = Objections(departures(spec, design, lab))
    objections.add(lint(lab))
    objections.add(Audit(lab).of_design({task.id for task in design.tasks}, len(design.setup_notes)))
    objections.raise_any()
    return lab


def assemble(spec: Spec, seed: int, design: Design, *, allow_literals: bool) -> Lab:
    network = composed(spec, seed, design)
    builder = Builder(network, allow_literals=allow_literals)
    setup = builder.steps("setup", design.setup)
    notes = [builder.text("setup_notes", note) for note in design.setup_notes]
    baseline = builder.checks("baseline", design.baseline)
    tasks = list(builder.tasks(design.tasks))
    builder.objections.raise_any()
    setup += [step for task in tasks if task.fault for step in task.fault.steps]
    start = Rehearsal(network.topology, network.configs, setup)
    Objections(map(_refusal, start.rejected)).raise_any()
    return Lab.model_validate(
        dict(network)
        | {
            "configs": {name: lines for name, lines in start.configs().items() if lines} if setup else network.configs,
            "preconfigured": [*network.preconfigured, *notes],
            "tasks": [*network.tasks, *tasks],
            "baseline": [*standing_baseline(network, tasks), *baseline],
        }
    )


def composed(spec: Spec, seed: int, design: Design) -> Lab:
    """The part of the lab that the topics make."""
    wanted = {
        "topics": list(dict.fromkeys(design.taught_topics)),
        "given_topics": list(dict.fromkeys([*spec.given_topics, *design.given_topics])),
        "options": to_options(design.options, spec.options),
    }
    if len(design.devices) > limits.DEVICES.value:
        raise ValueError(f"{len(design.devices)} devices is over {limits.DEVICES}")
    try:
        return compose(spec.model_copy(update=wanted), seed, design.outline)
    except (AssertionError, LookupError, StopIteration, RuntimeError) as error:
        # A model can draw what no topic foresaw, and the user should still get the built-in lab.
        logger.exception("The composer failed on a model's design")
        raise ValueError("these topics cannot be built on that network with those options") from error


def lint(lab: Lab) -> Iterator[str]:
    """Types the guide in the order that the proof will."""
    steps = list(lab.solution) if any(task.fault for task in lab.tasks) else []
    for task in lab.tasks:
        steps += [*(task.fault.steps if task.fault else []), *task.steps, *task.verify]
    yield from map(_refusal, Rehearsal(lab.topology, lab.configs, map(_local, steps)).rejected)
    solution = [_local(step) for step in lab.solution]
    looks = [_local(step) for task in lab.tasks for step in task.verify]
    solved, looked_at = (Rehearsal(lab.topology, lab.configs, typed) for typed in (solution, [*solution, *looks]))
    if solved.configs() != looked_at.configs():
        yield "A verification step changes a config. Only a task's steps may do that."


def _local(step: Step) -> Step:
    """What follows a remote login is typed at another device, which only the running lab can reach."""
    logins = (number for number, line in enumerate(step.commands, start=1) if _REMOTE_LOGIN.match(line))
    return step.model_copy(update={"commands": step.commands[: next(logins, None)]})


def _refusal(exchange: Exchange) -> str:
    line, answer = f"{exchange.prompt}{exchange.input.strip()}", exchange.output.strip().rpartition("\n")[2]
    return f"{exchange.device} refuses `{line}`: {answer}"


class Builder:
    """Makes a model's commands and checks into the lab's own types. What it cannot make is in `objections`."""

    def __init__(self, network: Lab, *, allow_literals: bool) -> None:
        self.objections = Objections()
        self._references = References(network, allow_literals=allow_literals)
        self._consoles = {device.name: device for device in network.topology.devices if device.has_console}

    def tasks(self, written: Iterable[OwnTask]) -> Iterator[Task]:
        for task in written:
            place = f"task {task.id}"
            with self.objections.about(place):
                fault = self.steps(place, task.fault)
                cause = self.text(place, task.cause)
                yield Task(
                    id=task.id,
                    title=self.text(place, task.title),
                    goal=self.text(place, task.goal),
                    steps=self.steps(place, task.steps),
                    verify=self.looks(place, task.verify),
                    checks=self.checks(place, task.checks),
                    fault=Fault(kind=OWN_FAULT, cause=cause, steps=fault) if fault else None,
                )

    def steps(self, place: str, written: Iterable[Commands]) -> list[Step]:
        steps = []
        for each in written:
            with self.objections.about(place):
                lines = each.configure
                if self._runs_ios(each.device):
                    lines = ["enable", "configure terminal", *lines, "end"] if lines else ["enable"]
                steps.append(self._step(place, each.device, [*lines, *each.then_run]))
        return steps

    def looks(self, place: str, written: Iterable[Look]) -> list[Step]:
        steps = []
        for each in written:
            with self.objections.about(place):
                self._runs_ios(each.device)
                steps.append(self._step(place, each.device, each.commands, each.note))
        return steps

    def checks(self, place: str, written: Iterable[WrittenCheck]) -> list[Check]:
        checks = []
        for each in written:
            with self.objections.about(f"{place}, check {each.type}"):
                checks.append(to_check(each, self._references))
        return checks

    def text(self, place: str, text: str) -> str:
        with self.objections.about(place):
            return self._references.resolve(text)
        return text

    def _step(self, place: str, device: str, lines: list[str], note: str = "") -> Step:
        return Step(device=device, commands=[self.text(place, line) for line in lines], note=self.text(place, note))

    def _runs_ios(self, device: str) -> bool:
        if device not in self._consoles:
            raise ValueError(f"{device} has no console. These have: {', '.join(self._consoles)}")
        return self._consoles[device].runs_ios
