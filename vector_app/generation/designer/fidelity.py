"""Where a design departs from what was asked for."""

from collections.abc import Iterator
from contextlib import suppress

from vector_app.generation.designer.coverage import (
    newly_missed,
    open_points,
    requirements_of,
    tasks_covering,
    values_missing,
)
from vector_app.generation.designer.design import Design
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import ImpossibleSpec, Kind
from vector_app.network.topics import Composition, compose
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.prompts.objections import Objections

LAB_KEYS_OF_THE_DESIGNER = ("lab.topic", "lab.fault", "lab.reach")


def added_statements(blueprint: Blueprint, design: Design) -> list[Statement]:
    """What the request stated stands. Raises ValueError for all that would change it."""
    objections, added = Objections(), []
    for each in design.statements:
        with objections.about(f"statement {each}"):
            statement = each.statement()
            if statement.key.startswith("lab.") and statement.key not in LAB_KEYS_OF_THE_DESIGNER:
                raise ValueError("only the request may settle that, so leave it out")
            if statement.key in ("network.cable", "device.kind") and blueprint.value("network.complete"):
                raise ValueError("the instructor gave the whole network, and it cannot change")
            earlier = [old for old in blueprint.all(statement.key) if _overrides(statement, old)]
            if any(old.value != statement.value for old in earlier):
                raise ValueError(f"it is settled by the request ({earlier[0].said}), so leave it out")
            if not earlier:
                added.append(statement)
    if not blueprint.lab.goal:
        asked = asked_for(blueprint)
        extra = [topic for topic in asked_for(blueprint.stating(added)) if topic not in asked]
        objections.add(f"The request does not ask to teach {topic}. It may be given instead." for topic in extra)
    objections.raise_any()
    return added


def _overrides(new: Statement, old: Statement) -> bool:
    if new.setting.words.many:
        return new.is_about_same(old)
    return all(value in (None, getattr(new.scope, part)) for part, value in old.scope)


def departures(blueprint: Blueprint, seed: int, design: Design, built: Composition) -> Iterator[str]:
    lab, points = built.lab, open_points(blueprint)
    for task in design.tasks:
        yield from (f"task {task.id}: there is no open point {each}." for each in task.covers if each not in points)
    for number, point in points.items():
        tasks = tasks_covering(number, design, lab)
        if point.goal and not tasks:
            yield f"No task covers open point {number}: {point.goal}"
        elif tasks and (missing := values_missing(point, tasks)):
            yield f"Open point {number} states {', '.join(missing)}, which the tasks that cover it do not have."
    kind = blueprint.lab.kind
    strays = lab.tickets if kind is Kind.BUILD else lab.tasks_to_build
    if strays and not blueprint.lab.faults_in:
        yield f"The lab's kind is {kind}. Every task of a troubleshooting lab has a fault, and no other task has."
    yield from _exclusions(blueprint, design, lab)
    if design != Design.plain():
        yield from _lost(blueprint, seed, design, built)


def _lost(blueprint: Blueprint, seed: int, design: Design, built: Composition) -> Iterator[str]:
    """Whatever the topics alone would have kept."""
    with suppress(ImpossibleSpec):
        alone = compose(blueprint, seed).requirements()
        yield from newly_missed(alone, requirements_of(blueprint, design, built, built.lab))


def _exclusions(blueprint: Blueprint, design: Design, lab: Lab) -> Iterator[str]:
    """Finds an excluded topic that the Designer's own commands bring back by name."""
    own = [*design.setup, *(step for task in design.tasks for step in task.steps)]
    used = {word.lower() for step in own for line in step.configure for word in line.split()[:2]}
    ids = {task.id for task in design.tasks}
    checks = (check for task in lab.tasks if task.id in ids for check in task.checks)
    used |= {check.source for check in checks if isinstance(check, Route) and check.source and check.present}
    for topic in blueprint.topics(Use.EXCLUDED):
        if topic.removesuffix("-routing") in used:
            yield f"The request excludes {topic}, and your own commands or checks use it."
