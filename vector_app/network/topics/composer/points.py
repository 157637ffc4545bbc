"""Gives a lab's tasks and questions the points that were asked for."""

import re
from collections.abc import Mapping, Sequence

from vector_app.language.sentences import abridged, counted
from vector_app.language.words import telling_stems
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.points import MOST_POINTS, tidy
from vector_app.network.lab.questions import Question
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.composer.wording import phrase

MOST_NAMED = 6

Lessons = Mapping[str, Sequence[str]]
Place = tuple[str, int]
"""As a request counts them: `("task", 1)`, `("question", 2)`."""

_BY_PLACE = re.compile(r"(?P<noun>task|ticket|question)(?:s| (?P<number>[0-9]{1,3}))")


def with_points(blueprint: Blueprint, lab: Lab, lessons: Lessons) -> Lab:
    """The narrowest statement wins. Whatever none of them is about shares what is left of the total."""
    asked, items = blueprint.lab, _items(lab)
    points: dict[Place, float] = {}
    for noun, each in (
        # A ticket is a task too, unless there is a total whose rest it can share.
        ("ticket", asked.task_points if asked.points is None else None),
        ("task", asked.task_points),
        ("ticket", asked.ticket_points),
        ("question", asked.question_points),
    ):
        if each is not None:
            points.update(dict.fromkeys(_called(noun, lab), each))
    for number, question in enumerate(asked.question, start=1):
        if question.points is not None:
            points["question", number] = question.points
    names: dict[Place, str] = {}
    for part, places in _parts(blueprint, lab, lessons):
        points.update(zip(places, shares(part.typed.points, len(places)), strict=True))
        if not _BY_PLACE.fullmatch(_name(part).lower()):
            names.update(dict.fromkeys(places, _name(part)[0].upper() + _name(part)[1:]))
    rest = [place for place in items if place not in points]
    if asked.points is not None and asked.points >= tidy(sum(points.values())):
        points.update(zip(rest, shares(asked.points - sum(points.values()), len(rest)), strict=True))
    tasks, questions = list(lab.tasks), list(lab.questions)
    for (noun, number), worth in points.items():
        if noun == "task":
            changes = {"points": worth, "part": names.get((noun, number), "")}
            tasks[number - 1] = tasks[number - 1].model_copy(update=changes)
        else:
            questions[number - 1] = questions[number - 1].model_copy(update={"points": worth})
    return lab.model_copy(update={"tasks": tasks, "questions": questions})


def shares(points: float, count: int) -> list[float]:
    """As even as they can be, and whole if there is a whole point for each. They add up exactly."""
    if not count:
        return []
    points = tidy(min(points, MOST_POINTS))
    parts_of_a_point = 1 if points == int(points) and points >= count else 100
    each, spare = divmod(round(points * parts_of_a_point), count)
    return [tidy((each + (place < spare)) / parts_of_a_point) for place in range(count)]


def _items(lab: Lab) -> dict[Place, Task | Question]:
    items: dict[Place, Task | Question] = {}
    for number, task in enumerate(lab.tasks, start=1):
        items["task", number] = task
    for number, question in enumerate(lab.questions, start=1):
        items["question", number] = question
    return items


def _called(noun: str, lab: Lab) -> list[Place]:
    """Where a lab has only tickets, they are its tasks."""
    if noun == "question":
        return [("question", number) for number in range(1, len(lab.questions) + 1)]
    meant = lab.tickets if noun == "ticket" else lab.tasks_to_build or lab.tickets
    return [("task", number) for number, task in enumerate(lab.tasks, start=1) if task in meant]


def _name(part: Statement) -> str:
    return part.scope.item or " and ".join(part.typed.topics) or "tasks"


def _parts(blueprint: Blueprint, lab: Lab, lessons: Lessons) -> list[tuple[Statement, list[Place]]]:
    """Each part with what it shares its points among, the widest first."""
    groups, single, by_subject = [], [], []
    for part in blueprint.all("lab.part"):
        match = _BY_PLACE.fullmatch(_name(part).lower())
        if not match:
            by_subject.append(part)
            continue
        places = _called(match["noun"], lab)
        if match["number"]:
            single.append((part, [place for place in places if place[1] == int(match["number"])]))
        else:
            groups.append((part, places))
    return [*groups, *zip(by_subject, _tasks_of_parts(by_subject, lab, lessons), strict=True), *single]


def _tasks_of_parts(parts: list[Statement], lab: Lab, lessons: Lessons) -> list[list[Place]]:
    """Each part first gets the free task that fits it best. Every other task goes to the part that it fits best."""
    fits = []
    for number, task in enumerate(lab.tasks, start=1):
        for index, part in enumerate(parts):
            fit = _fit(part, task, lessons)
            if fit:
                fits.append((fit, number, index))
    fits.sort(key=lambda each: each[0], reverse=True)
    owners: dict[int, int] = {}
    for _, number, index in fits:
        if number not in owners and index not in owners.values():
            owners[number] = index
    for _, number, index in fits:
        owners.setdefault(number, index)
    owned: list[list[Place]] = [[] for _ in parts]
    for number in sorted(owners):
        owned[owners[number]].append(("task", number))
    return owned


def _fit(part: Statement, task: Task, lessons: Lessons) -> tuple[int, int] | None:
    """How many of the part's words the task's title and goal have, if it is of the part's topic or is named by it."""
    topics = {*part.typed.topics, _name(part).lower()} & TOPICS.keys()
    words = telling_stems(_name(part))
    in_title = len(words & telling_stems(task.title))
    if topics & _topics_of(task, lessons) or (not topics and 2 * in_title > len(words)):
        return in_title, len(words & telling_stems(task.goal))
    return None


def _topics_of(task: Task, lessons: Lessons) -> set[str]:
    """A narrower topic's task, as multi-area OSPF's is, is of the wider one too."""
    if task.fault:
        topics = {topic for topic in lessons if task.fault.kind in TOPICS[topic].fault_kinds}
    else:
        topics = {topic for topic, ids in lessons.items() if task.id in ids}
    return topics | {wider for wider in TOPICS for topic in topics if topic.startswith(f"{wider}-")}


def _listed(lab: Lab, places: Sequence[Place]) -> str:
    items = _items(lab)
    return abridged([f"{noun} {number}: {items[noun, number].points}" for noun, number in places], MOST_NAMED)


@finds("lab.points")
def total(statement: Statement, solved: Solved) -> Finding:
    lab = solved.lab
    if lab.points != statement.typed:
        return Finding(False, phrase("points_other_total", total=lab.points))
    return Finding(True, phrase("points_found", total=lab.points, places=_listed(lab, list(_items(lab)))))


@finds("lab.task_points", "lab.ticket_points", "lab.question_points")
def each(statement: Statement, solved: Solved) -> Finding:
    """A part that was given its own points is an exception that the request made."""
    lab, blueprint = solved.lab, solved.network.blueprint
    places = _called(statement.setting.name.removesuffix("_points"), lab)
    if not places:
        return Finding(False, phrase("no_place", what=statement))
    excepted = {place for _, own in _parts(blueprint, lab, solved.lessons) for place in own}
    excepted.update(("question", n) for n, own in enumerate(blueprint.lab.question, start=1) if own.points is not None)
    worth = {_items(lab)[place].points for place in set(places) - excepted or places}
    return Finding(worth == {statement.typed}, phrase("points_found", total=lab.points, places=_listed(lab, places)))


@finds("lab.part")
def part(statement: Statement, solved: Solved) -> Finding:
    lab, parts = solved.lab, _parts(solved.network.blueprint, solved.lab, solved.lessons)
    places = next((places for each, places in parts if each == statement), [])
    if not places:
        worth = counted(statement.typed.points, "point")
        return Finding(False, phrase("points_no_part", name=_name(statement), worth=worth))
    is_kept = tidy(sum(_items(lab)[place].points for place in places)) == statement.typed.points
    return Finding(is_kept, phrase("points_found", total=lab.points, places=_listed(lab, places)))


@finds("lab.points_shown")
def shown(statement: Statement, solved: Solved) -> Finding:
    is_shown = solved.lab.shows_points
    return Finding(is_shown == statement.typed, phrase("points_shown" if is_shown else "points_not_shown"))
