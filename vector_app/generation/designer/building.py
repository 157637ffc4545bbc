"""Builds the lab that a design describes."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from vector_app.generation.author.audit import Audit
from vector_app.generation.designer.baseline import standing_baseline
from vector_app.generation.designer.commands import Converter
from vector_app.generation.designer.design import Design, OwnTask
from vector_app.generation.designer.fidelity import added_statements, departures
from vector_app.generation.designer.lint import lint, refusal
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Task
from vector_app.network.topics import Composition, compose
from vector_app.prompts.objections import Objections

logger = logging.getLogger(__name__)


def build(blueprint: Blueprint, seed: int, design: Design) -> Composition:
    """Raises ValueError with all that is wrong with the design."""
    base = composed(blueprint, seed, design)
    built, objections = assemble(base, design)
    objections.add(departures(blueprint, seed, design, built))
    objections.add(lint(built.lab))
    objections.add(Audit(built.lab).of_design({task.id for task in design.tasks}, len(design.setup_notes)))
    objections.raise_any()
    return built


def composed(blueprint: Blueprint, seed: int, design: Design) -> Composition:
    """The part of the lab that the topics make."""
    try:
        return compose(blueprint.stating(added_statements(blueprint, design)), seed)
    except (AssertionError, LookupError, StopIteration, RuntimeError) as error:
        # A model can state what no topic foresaw, and the user should still get the built-in lab.
        logger.exception("The composer failed on a model's design")
        raise ValueError("these topics cannot be built on that network with those settings") from error


def assemble(base: Composition, design: Design) -> tuple[Composition, Objections]:
    """With as much of the design as can be used, so that the rest of it can be looked at too."""
    lab, converter = base.draft, Converter(base.lab.topology)
    objections = converter.objections
    setup = converter.steps("setup", design.setup)
    own, own_baseline = converter.tasks(design.tasks), converter.checks("baseline", design.baseline)
    tasks = _placed(base, design.tasks, own, objections)
    baseline = lab.baseline
    with objections.about("ends"):
        checks = [check for task in own if not task.fault for check in task.checks]
        baseline = standing_baseline(lab, design.ends, [*checks, *own_baseline])
    planted = [step for task in tasks if task.fault for step in task.fault.steps]
    start = Rehearsal(lab.topology, {}, [*base.prepared, *setup, *planted])
    objections.add(map(refusal, start.rejected))
    changes = {
        "configs": {name: lines for name, lines in start.configs().items() if lines},
        "preconfigured": [*lab.preconfigured, *design.setup_notes],
        "tasks": tasks,
        "baseline": [*baseline, *own_baseline],
    }
    lessons = {topic: [*ids, *_replacing(design, ids)] for topic, ids in base.lessons.items()}
    with objections.about("the lab"):
        draft = Lab.model_validate(dict(lab) | changes)
        return replace(base, draft=draft, prepared=[*base.prepared, *setup], lessons=lessons), objections
    raise objections.error()


def _replacing(design: Design, ids: Sequence[str]) -> list[str]:
    return [task.id for task in design.tasks if not set(task.replaces).isdisjoint(ids)]


def _placed(base: Composition, written: Sequence[OwnTask], own: list[Task], objections: Objections) -> list[Task]:
    """A task stands where the first one that it replaces did. The rest come before any closing task."""
    order = [task.id for task in base.draft.tasks]
    end = min((order.index(task) for task in base.closing), default=len(order))
    places: dict[str, int] = {}
    replaced: set[str] = set()
    for task in written:
        if unknown := [each for each in task.replaces if each not in order]:
            objections.add([f"task {task.id}: it replaces {', '.join(unknown)}, but the tasks are {', '.join(order)}"])
        replaced.update(task.replaces)
        places[task.id] = min((order.index(each) for each in task.replaces if each in order), default=end)
    tasks = []
    for place in range(len(order) + 1):
        tasks += [task for task in own if places[task.id] == place]
        if place < len(order) and order[place] not in replaced:
            tasks.append(base.draft.tasks[place])
    return tasks
