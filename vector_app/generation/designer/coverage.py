"""What the topics leave open in a request, and what became of it once the Designer has written its tasks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vector_app.generation import messages
from vector_app.generation.designer.design import Design
from vector_app.language.sentences import listed
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import addresses_in, interfaces_in, names
from vector_app.network.lab.tasks import Task
from vector_app.network.topics import Composition

_QUOTED = re.compile(r'["`“]([^"`“”]{1,200})["`”]')
_NUMBER = re.compile(r"(?<![\w./:-])[0-9]{2,}(?![\w/:-]|\.[0-9])")


@dataclass(frozen=True)
class OpenPoint:
    """Words that gave no setting, so only a task that is written for them can meet them."""

    quote: str
    goal: str = ""
    """As the Planner put it. With none the words were not read, and may be left."""


def open_points(blueprint: Blueprint) -> dict[int, OpenPoint]:
    points = [OpenPoint(goal.quote or str(goal), goal.typed) for goal in blueprint.all("lab.goal")]
    points += [OpenPoint(row.quote) for row in blueprint.remarks if row.state is State.NOT_READ]
    return dict(enumerate(points, start=1))


def tasks_covering(number: int, design: Design, lab: Lab) -> list[Task]:
    ids = {task.id for task in design.tasks if number in task.covers}
    return [task for task in lab.tasks if task.id in ids]


def values_missing(point: OpenPoint, tasks: Sequence[Task]) -> list[str]:
    """The addresses, ports, numbers and quoted text of the user's words that these tasks neither type nor check."""
    steps = [step for task in tasks for step in (*task.steps, *(task.fault.steps if task.fault else []))]
    parts = [line for step in steps for line in step.commands]
    for task in tasks:
        parts += [task.goal, *map(str, task.checks)]
    text = "\n".join(parts)
    has = {ip for ip, _ in addresses_in(text)}
    missing = [str(ip) for ip, _ in addresses_in(point.quote) if ip not in has]
    literals = [found.text for found in interfaces_in(point.quote)]
    literals += [*_QUOTED.findall(point.quote), *_NUMBER.findall(point.quote)]
    return missing + [literal for literal in literals if not names(text, literal)]


def requirements_of(blueprint: Blueprint, design: Design | None, built: Composition, lab: Lab) -> list[Requirement]:
    """A setting is kept only if code finds it. An open point is, if a task is there for it and has its values."""
    met: dict[str, str] = {}
    for number, point in open_points(blueprint).items():
        tasks = tasks_covering(number, design, lab) if design else []
        if tasks and not values_missing(point, tasks):
            met[point.goal or point.quote] = messages.OWN_TASKS.format(titles=listed([task.title for task in tasks]))
    # What came from the form, the editor or a default has no words of the user's, so it has a row only if it is missed.
    unquoted = {str(statement) for statement in blueprint.stated if not statement.quote}
    rows = built.requirements(lab, asked=blueprint, met=met)
    return [row for row in rows if row.is_missed or row.quote not in unquoted]


def newly_missed(before: Iterable[Requirement], after: Iterable[Requirement]) -> list[str]:
    """As objections to whatever came between."""
    missed = {row.quote for row in before if row.is_missed}
    lost = [row for row in after if row.is_missed and row.quote not in missed]
    return [f'That loses "{row.quote}", which was asked for. {row.detail}' for row in lost]
