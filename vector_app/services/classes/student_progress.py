"""How far students have got with assignments, in a number of queries that depends on neither."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import TextChoices

from vector_app.models import Assignment, Attempt, Grading, Variant
from vector_app.services.accounts import users


class State(TextChoices):
    PREPARING = "preparing"
    NO_VARIANT = "no_variant", "Not prepared"
    NOT_STARTED = "not_started", "Not started"
    IN_PROGRESS = "in_progress", "In progress"
    DONE = "done"


class TaskState(TextChoices):
    UNCHECKED = "unchecked", "Not checked"
    FAILED = "failed", "Not passed"
    PASSED = "passed"
    LATE = "late", "Passed late"


@dataclass(frozen=True)
class Standing:
    """One student on one assignment."""

    assignment: Assignment
    student: User
    variant: Variant | None
    attempt: Attempt | None
    gradings: Sequence[Grading]

    @property
    def name(self) -> str:
        return users.name_of(self.student)

    @property
    def best(self) -> Grading | None:
        """By the due date. Of equal scores, the latest."""
        return _best([grading for grading in self.gradings if not self.is_late(grading)])

    @property
    def best_late(self) -> Grading | None:
        """After the due date, if that improved on the score."""
        late = _best([grading for grading in self.gradings if self.is_late(grading)])
        return late if late and (self.best is None or late.score > self.best.score) else None

    @property
    def score(self) -> int | None:
        return self.best.score if self.best else None

    @property
    def late_score(self) -> int | None:
        return self.best_late.score if self.best_late else None

    @property
    def state(self) -> State:
        if self.attempt:
            return State.DONE if 100 in (self.score, self.late_score) else State.IN_PROGRESS
        if self.variant and self.variant.revision_id is None:
            return State.NO_VARIANT if self.variant.error else State.PREPARING
        return State.NOT_STARTED

    @property
    def hints(self) -> list[str]:
        return self.attempt.hints if self.attempt else []

    @property
    def last_activity(self) -> datetime | None:
        return max([self.attempt.used_at, *(each.dated for each in self.gradings)]) if self.attempt else None

    def is_late(self, grading: Grading) -> bool:
        return self.assignment.due_at is not None and grading.dated > self.assignment.due_at


@dataclass(frozen=True)
class TaskStanding:
    id: str
    state: TaskState
    hint_taken: bool


@dataclass(frozen=True)
class Row:
    standing: Standing
    tasks: list[TaskStanding]


def standings(assignments: Sequence[Assignment], students: Sequence[User]) -> list[list[Standing]]:
    """A list for each student, with a standing for each assignment."""
    variants = Variant.objects.filter(assignment__in=assignments, student__in=students)
    attempts = Attempt.objects.filter(assignment__in=assignments, user__in=students).defer("saved_json")
    variant_of = {(each.assignment_id, each.student_id): each for each in variants}
    attempt_of = {(each.assignment_id, each.user_id): each for each in attempts}
    gradings_of = defaultdict(list)
    for grading in Grading.objects.filter(attempt__in=attempts).defer("grade_json"):
        gradings_of[grading.attempt_id].append(grading)

    def standing(assignment: Assignment, student: User) -> Standing:
        key = assignment.pk, student.pk
        attempt = attempt_of.get(key)
        return Standing(assignment, student, variant_of.get(key), attempt, gradings_of[attempt.pk] if attempt else [])

    return [[standing(assignment, student) for assignment in assignments] for student in students]


def standing_of(assignment: Assignment, student: User) -> Standing:
    return standings([assignment], [student])[0][0]


def by_task(assignment: Assignment, students: Sequence[User]) -> list[Row]:
    """Tasks are as they stood in the grades that give the scores, so that the two agree."""
    column = [standing for (standing,) in standings([assignment], students)]
    counted = [grading.pk for each in column for grading in (each.best, each.best_late) if grading]
    failures = {
        grading.pk: {check.task for check in grading.grade.checks if not check.passed}
        for grading in Grading.objects.filter(pk__in=counted)
    }

    def state(standing: Standing, task: str) -> TaskState:
        for grading, passed in ((standing.best, TaskState.PASSED), (standing.best_late, TaskState.LATE)):
            if grading and task not in failures[grading.pk]:
                return passed
        return TaskState.FAILED if standing.gradings else TaskState.UNCHECKED

    tasks = [task.id for task in assignment.revision.content.tasks]
    return [Row(each, [TaskStanding(task, state(each, task), task in each.hints) for task in tasks]) for each in column]


def _best(gradings: Sequence[Grading]) -> Grading | None:
    return max(gradings, key=lambda grading: (grading.score, grading.dated, grading.pk), default=None)
