"""An assignment task by task. A column is a place in the lab, since variants put other tickets and values there."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db.models import TextChoices

from vector_app.models import Assignment, Grading, Revision
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.points import tidy
from vector_app.network.lab.results import Grade
from vector_app.network.lab.tasks import Task
from vector_app.services.classes import student_progress
from vector_app.services.classes.student_progress import Standing


class TaskState(TextChoices):
    UNCHECKED = "unchecked", "Not checked"
    FAILED = "failed", "Not passed"
    PASSED = "passed"
    LATE = "late", "Passed late"


@dataclass(frozen=True)
class TaskStanding:
    id: str
    title: str
    state: TaskState
    hint_taken: bool
    points: float | None
    """In the grade that gives the score. One that version 0.1.0 stored has none."""
    possible: float


@dataclass(frozen=True)
class Row:
    standing: Standing
    grade: Grade | None
    """The one that gives the score."""
    tasks: list[TaskStanding]
    """Those of the student's own lab, so there are none until their variant is made."""

    @property
    def question_points(self) -> float | None:
        """What the answers earned in that grade."""
        if self.grade is None:
            return None
        return tidy(sum(mark.points for mark in self.grade.questions))


@dataclass(frozen=True)
class Column:
    title: str
    is_shared: bool
    """Whether that is everyone's title for it."""


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    rows: list[Row]
    has_questions: bool

    @property
    def lines(self) -> list[tuple[Row, list[TaskStanding | None]]]:
        """Each row, with a cell for every column."""
        return [(row, [*row.tasks, *[None] * (len(self.columns) - len(row.tasks))]) for row in self.rows]


def of(assignment: Assignment, students: Sequence[User]) -> Table:
    """Tasks are as they stood in the grades that give the scores, so that the two agree."""
    standings = [standing for (standing,) in student_progress.standings([assignment], students)]
    counted = [grading.pk for each in standings for grading in (each.best, each.best_late) if grading]
    gradings = Grading.objects.in_bulk(counted)
    variants = Revision.objects.defer("proof_json").in_bulk(
        [each.variant.revision_id for each in standings if each.variant and each.variant.revision_id]
    )
    rows = []
    for standing in standings:
        revision = variants.get(standing.variant.revision_id) if standing.variant else assignment.revision
        on_time = gradings[standing.best.pk].grade if standing.best else None
        late = gradings[standing.best_late.pk].grade if standing.best_late else None
        tasks = revision.content.tasks if revision else []
        rows.append(Row(standing, on_time, [_standing_on(task, standing, on_time, late) for task in tasks]))
    labs = [revision.content for revision in (assignment.revision, *variants.values())]
    return Table(_columns(labs, is_varied=assignment.varied), rows, any(lab.questions for lab in labs))


def _standing_on(task: Task, standing: Standing, on_time: Grade | None, late: Grade | None) -> TaskStanding:
    state = TaskState.FAILED if standing.gradings else TaskState.UNCHECKED
    if on_time and on_time.has_passed(task.id):
        state = TaskState.PASSED
    elif late and late.has_passed(task.id):
        state = TaskState.LATE
    mark = on_time.mark_of(task.id) if on_time else None
    points = mark.points if mark else None
    return TaskStanding(task.id, task.title, state, task.id in standing.hints, points, task.points)


def _columns(labs: Sequence[Lab], *, is_varied: bool) -> list[Column]:
    columns = []
    for place in range(max(len(lab.tasks) for lab in labs)):
        tasks = [lab.tasks[place] for lab in labs if place < len(lab.tasks)]
        if is_varied and all(task.fault for task in tasks):
            columns.append(Column("Each student's own ticket", is_shared=False))
        elif len({task.title for task in tasks}) > 1:
            columns.append(Column("Each student's own task", is_shared=False))
        else:
            columns.append(Column(tasks[0].title, is_shared=True))
    return columns
