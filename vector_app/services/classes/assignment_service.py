"""A proven revision that a class is set, and each student's one attempt at it."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from vector_app.models import Assignment, Attempt, Classroom, Lab, Revision
from vector_app.network.lab.results import Verdict
from vector_app.services.classes import classroom_service, variant_service
from vector_app.services.errors import Busy, Refused
from vector_app.services.labs import grading_proofs
from vector_app.services.live_labs import attempt_service, runners, snapshots
from vector_app.services.runs.channel_layer import wake_after_commit


def taught_by(user: User) -> QuerySet[Assignment]:
    return Assignment.objects.filter(classroom__in=classroom_service.taught_by(user)).select_related("classroom")


def visible_to(user: User) -> QuerySet[Assignment]:
    return Assignment.objects.filter(classroom__in=classroom_service.visible_to(user)).select_related("classroom")


def create(
    classroom: Classroom, lab: Lab, number: int | None, due_at: datetime | None, varied: bool, assistant_enabled: bool
) -> Assignment:
    revision = _proven_revision(lab, number)
    if due_at and due_at < timezone.now():
        raise Refused("The due date has already passed.")
    if varied:
        variant_service.require_variable(revision)
    with transaction.atomic():
        classroom_service.lock(classroom)
        assignment = classroom.assignments.create(
            revision=revision,
            title=revision.content.title,
            due_at=due_at,
            varied=varied,
            assistant_enabled=assistant_enabled,
        )
        grading_proofs.request(revision)
        for student in classroom.students.all() if varied else ():
            variant_service.prepare(assignment, student)
    return assignment


def move_due_date(assignment: Assignment, due_at: datetime | None) -> None:
    """Lateness follows, since it goes by the times of the work. Beat takes the work as it stood at the new time."""
    assignment.due_at = due_at
    assignment.save(update_fields=["due_at"])
    for attempt_id in assignment.attempts.values_list("pk", flat=True):
        wake_after_commit(group=attempt_id)


def retry_failed(assignment: Assignment) -> None:
    variant_service.retry_failed(assignment)
    snapshots.retry_failed(assignment.attempts.all())


def was_removed_from(user: User, assignment_id: str) -> bool:
    """Whether they began it, and are no longer in its class."""
    return Attempt.objects.filter(user=user, assignment=assignment_id).filter(attempt_service.OF_REMOVED).exists()


def switch_assistant(assignment: Assignment, enabled: bool) -> None:
    """It holds from each student's next question."""
    assignment.assistant_enabled = enabled
    assignment.save(update_fields=["assistant_enabled"])


@transaction.atomic
def delete(assignment: Assignment) -> None:
    classroom_service.lock(assignment.classroom)
    runners.stop(assignment.attempts.all())
    variant_service.discard(assignment.variants.all())
    assignment.delete()


@transaction.atomic
def open_for(assignment: Assignment, student: User) -> Attempt:
    """The student's attempt, which the first call creates and starts."""
    classroom_service.lock(assignment.classroom)
    if not assignment.classroom.students.contains(student):
        raise Refused("Only the class's students get an attempt. To try the lab yourself, start it from its page.")
    if attempt := assignment.attempts.filter(user=student).first():
        return attempt
    return attempt_service.create(_revision_for(assignment, student), student, assignment=assignment)


def _revision_for(assignment: Assignment, student: User) -> Revision:
    if not assignment.varied:
        return assignment.revision
    variant = assignment.variants.get(student=student)
    if variant.error:
        raise Busy("Your version of this lab could not be prepared. Your instructor can see why, and try again.")
    if variant.revision is None:
        raise Busy("Your version of this lab is still being prepared. Try again in a moment.")
    return variant.revision


def _proven_revision(lab: Lab, number: int | None) -> Revision:
    revision = (lab.revisions.filter(number=number) if number else lab.revisions).last()
    if revision is None:
        raise Refused(f"This lab has no revision {number}." if number else "This lab has not been generated yet.")
    if revision.verdict != Verdict.PASSED:
        raise Refused(
            f"Only a proven lab can be assigned. The verdict of revision {revision.number} is {revision.verdict}."
        )
    return revision
