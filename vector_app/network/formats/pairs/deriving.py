"""Runs the solved network, then the starting one stage by stage, and writes the lab from what was seen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from textwrap import shorten

from vector_app.language.sentences import listed
from vector_app.network.emulator.network import Network
from vector_app.network.formats.pairs.changes import Change, Plan, Stage, plan
from vector_app.network.formats.pairs.filters import filter_checks
from vector_app.network.formats.pairs.goals import goal
from vector_app.network.formats.pairs.marking import Group, History, Marking, mark
from vector_app.network.formats.pairs.pair import NotAPair, Pair
from vector_app.network.formats.pairs.subjects import is_about_config
from vector_app.network.formats.pairs.survey import survey
from vector_app.network.formats.pairs.survey_routing import learned_routes
from vector_app.network.formats.rendering import one_line
from vector_app.network.grading.observation import observe
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Guidance
from vector_app.network.lab.tasks import Step, Task

MINUTES_A_STEP = 3
NOTE_WIDTH = 300


@dataclass(frozen=True)
class Derived:
    lab: Lab
    notes: list[str]
    """What differs between the files and is not graded, and what was added to make grading possible."""

    def __str__(self) -> str:
        lab = self.lab
        counts = (
            f"Tasks derived: {len(lab.tasks)}. Checks: {len(lab.checks)}, with {len(lab.baseline)} in the baseline."
        )
        return "\n".join([counts, *(f"  {note}" for note in self.notes)])


def derive(pair: Pair, tell: Callable[[str], None] = lambda _: None) -> Derived:
    """The lab is not proven yet. Raises `NotAPair`, or `Unavailable` on a machine that cannot run labs."""
    planned = plan(pair)
    tell("Running the solved network, to see what it does...")
    checks = [*survey(pair), *_config_checks(pair, planned), *filter_checks(pair, _changes(planned.stages))]
    marking = mark(planned.stages, _histories(pair, planned.stages, checks, tell))
    if not marking.groups:
        raise NotAPair("The two files differ, but in nothing that a check can see, so there is no task to set.")
    tasks = [_task(pair, group) for group in marking.groups]
    topics = (stage.subject.topic for group in marking.groups for stage in group.stages)
    written = {
        "tasks": tasks,
        "baseline": marking.baseline,
        "objectives": [task.title for task in tasks],
        "topics": list(dict.fromkeys(filter(None, topics))),
        "guidance": pair.start.guidance or Guidance.HINTS,
        "minutes": 10 + 5 * (MINUTES_A_STEP * sum(len(task.steps) for task in tasks) // 5),
    }
    return Derived(pair.start.model_copy(update=written), list(_notes(pair, planned, marking)))


def _histories(pair: Pair, stages: list[Stage], checks: list[Check], tell: Callable[[str], None]) -> list[History]:
    tell("Running the starting network...")
    with Network(pair.start.topology, pair.start.configs) as network:
        network.settle()
        # Any of these routes may be one that the solution removes. Those that it keeps fail at the end, and drop out.
        checks = [*checks, *(route.model_copy(update={"present": False}) for route in learned_routes(network))]
        typist, moments = network.typist(), [observe(network, checks)]
        for number, stage in enumerate(stages, 1):
            tell(f"Trying step {number} of {len(stages)}: {stage.subject.title}...")
            for step in stage.steps:
                typist.type(step)
            moments.append(observe(network, checks))
        if network.missing:
            raise network.missing
    return [History(check, [seen[index].passed for seen in moments]) for index, check in enumerate(checks)]


def _config_checks(pair: Pair, planned: Plan) -> Iterator[Check]:
    """For lines that are the point themselves, and for a port's state when it has no address to answer on."""
    for device, change in _changes(planned.stages):
        text, under = change.statement.text, change.statement.under
        port = pair.solved[device].interfaces.get(under.removeprefix("interface "))
        if port and text.endswith("shutdown") and (port.shutdown or not port.address):
            yield Configured(device=device, line="shutdown", under=under, present=port.shutdown)
        elif is_about_config(change.statement) and not under.startswith("line vty"):
            yield Configured(device=device, line=text, under=under or None, present=not change.removes)


def _changes(stages: list[Stage]) -> Iterator[tuple[str, Change]]:
    return ((device, change) for stage in stages for device, made in stage.changes.items() for change in made)


def _task(pair: Pair, group: Group) -> Task:
    subject = group.lead.subject
    shown = next((name for name in group.lead.changes if pair.start.topology.device(name).runs_ios), None)
    return Task(
        id=subject.id,
        title=subject.title,
        goal=goal(group.stages),
        hint=" ".join(stage.subject.hint for stage in group.stages),
        steps=[step for stage in group.stages for step in stage.steps],
        verify=[Step(device=shown, commands=[subject.verify])] if shown and subject.verify else [],
        checks=group.checks,
    )


def _notes(pair: Pair, planned: Plan, marking: Marking) -> Iterator[str]:
    for group in marking.groups:
        if joined := [stage for stage in group.stages if stage is not group.lead]:
            yield _note(f"Part of '{group.lead.subject.title}', with no effect seen by itself", _changes(joined))
    if marking.left_out:
        yield _note("Not asked for, since no check can see it", _changes(marking.left_out))
    left = [(device, change) for device, changes in planned.left.items() for change in changes]
    for heading, is_kept in (("Not asked for, since it has no effect here", True), ("No command could do", False)):
        if some := [each for each in left if each[1].statement.is_kept == is_kept]:
            yield _note(heading, iter(some))
    if pair.opened:
        yield f"Every host answers on TCP {listed(pair.opened)}, so filters and NAT can be seen."


def _note(heading: str, changes: Iterator[tuple[str, Change]]) -> str:
    devices, commands = zip(*((device, one_line(change.command)) for device, change in changes), strict=True)
    lines = shorten("; ".join(dict.fromkeys(commands)), NOTE_WIDTH, placeholder=" ...")
    return f"{heading} ({shorten(', '.join(dict.fromkeys(devices)), 60)}): {lines}"
