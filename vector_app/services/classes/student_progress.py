"""How far students have got with assignments, in a number of queries that depends on neither."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import TextChoices

from vector_app.models import Assignment, Attempt, Grading, Snapshot, Variant
from vector_app.services.accounts import users
from vector_app.services.live_labs.scores import Scores


class State(TextChoices):
    PREPARING = "preparing"
    NO_VARIANT = "no_variant", "Not prepared"
    NOT_STARTED = "not_started", "Not started"
    IN_PROGRESS = "in_progress", "In progress"
    DONE = "done"


@dataclass(frozen=True)
class Standing(Scores):
    """One student on one assignment."""

    assignment: Assignment
    student: User
    variant: Variant | None

    @property
    def name(self) -> str:
        return users.name_of(self.student)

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


def standings(assignments: Sequence[Assignment], students: Sequence[User]) -> list[list[Standing]]:
    """A list for each student, with a standing for each assignment."""
    variants = Variant.objects.filter(assignment__in=assignments, student__in=students)
    attempts = Attempt.objects.filter(assignment__in=assignments, user__in=students).defer("saved_json")
    variant_of = {(each.assignment_id, each.student_id): each for each in variants}
    attempt_of = {(each.assignment_id, each.user_id): each for each in attempts}
    ungraded_of, gradings_of = defaultdict(list), defaultdict(list)
    for snapshot in Snapshot.objects.filter(attempt__in=attempts).exclude(state=Snapshot.State.GRADED):
        ungraded_of[snapshot.attempt_id].append(snapshot)
    for grading in Grading.objects.filter(attempt__in=attempts).defer("grade_json"):
        gradings_of[grading.attempt_id].append(grading)

    def standing(assignment: Assignment, student: User) -> Standing:
        key = assignment.pk, student.pk
        attempt = attempt_of.get(key)
        gradings, ungraded = (gradings_of[attempt.pk], ungraded_of[attempt.pk]) if attempt else ([], [])
        return Standing(attempt, assignment.due_at, gradings, ungraded, assignment, student, variant_of.get(key))

    return [[standing(assignment, student) for assignment in assignments] for student in students]


def standing_of(assignment: Assignment, student: User) -> Standing:
    return standings([assignment], [student])[0][0]
