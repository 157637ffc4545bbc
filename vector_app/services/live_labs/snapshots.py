"""Grades work that nobody asked to have checked. Each snapshot is a run, on a network of its own."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.text import capfirst

from vector_app.models import Attempt, Grading, Run, Snapshot
from vector_app.models.attempt import Occasion
from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.emulator.saving import resume
from vector_app.network.grading.grade import grade, has_settled
from vector_app.network.lab.results import Grade
from vector_app.services import run_service
from vector_app.services.live_labs import answer_service, work_history
from vector_app.services.run_service import RunFailed
from vector_app.services.runs.channel_layer import wake_after_commit

MOST_TRIES = 3


@transaction.atomic
def take(attempt: Attempt, occasion: Occasion, as_of: datetime | None = None) -> None:
    """Has the work graded as it stood then, or stands now, unless that very work has been."""
    changed_at, answered_at = work_history.last_change(attempt, as_of), work_history.last_answer(attempt, as_of)
    if changed_at is None:
        return
    if occasion is Occasion.STOP and not (answered_at or work_history.devices_as_of(attempt, changed_at)):
        return
    lab = attempt.revision.content
    if not (lab.tasks or lab.questions):
        return
    worked_at = max(changed_at, answered_at or changed_at)
    snapshot, is_new = attempt.snapshots.get_or_create(worked_at=worked_at, defaults={"occasion": occasion})
    if is_new:
        _try(snapshot)


def take_those_due() -> None:
    """It goes by what is stored, so it does not matter how late it runs, or whether the labs are live."""
    due = Attempt.objects.filter(assignment__due_at__lte=timezone.now()).exclude(collected_for=F("assignment__due_at"))
    for attempt_id, due_at in list(due.values_list("pk", "assignment__due_at")):
        with transaction.atomic():
            if Attempt.objects.filter(pk=attempt_id).update(collected_for=due_at):
                take(Attempt.objects.get(pk=attempt_id), Occasion.DUE, due_at)
                wake_after_commit(group=attempt_id)


def record(attempt: Attempt, result: Grade, worked_at: datetime, occasion: Occasion) -> Grading:
    grading = attempt.gradings.create(
        score=result.score, grade_json=result.model_dump(), worked_at=worked_at, occasion=occasion
    )
    wake_after_commit(group=attempt.pk)
    return grading


def note_checked(attempt: Attempt, worked_at: datetime) -> None:
    """A check has seen that work whole, so it needs no grading in the background."""
    graded = {"occasion": Occasion.CHECK, "state": Snapshot.State.GRADED}
    attempt.snapshots.get_or_create(worked_at=worked_at, defaults=graded)


@transaction.atomic
def retry_failed(attempts: QuerySet[Attempt]) -> None:
    for snapshot in Snapshot.objects.filter(attempt__in=attempts, state=Snapshot.State.FAILED).select_for_update():
        snapshot.tries = 0
        _try(snapshot)


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _grade, _fail)


def _try(snapshot: Snapshot) -> None:
    snapshot.run = run_service.enqueue("vector_app.tasks.grade_snapshot", {})
    snapshot.state, snapshot.tries, snapshot.error = Snapshot.State.WAITING, snapshot.tries + 1, ""
    snapshot.save()


def _grade(run: Run) -> None:
    snapshot = Snapshot.objects.select_related("attempt__revision").get(run=run)
    attempt = snapshot.attempt
    lab = attempt.revision.content
    try:
        with resume(lab, work_history.devices_as_of(attempt, snapshot.worked_at)) as network:
            result = grade(lab, network, attempt.revision.proof.key)
    except EmulatorError as error:
        raise RunFailed(str(error)) from error
    if not has_settled(result) and snapshot.tries < MOST_TRIES:
        raise RunFailed("the network did not settle.")
    result = answer_service.with_answers(attempt, result, snapshot.worked_at)
    with run_service.storing():
        run_service.save(run, state=Run.State.FINISHED)
        record(attempt, result, snapshot.worked_at, Occasion(snapshot.occasion))
        Snapshot.objects.filter(run=run).update(state=Snapshot.State.GRADED)


@transaction.atomic
def _fail(run: Run, cause: str) -> None:
    snapshot = Snapshot.objects.select_for_update().get(run=run)
    run_service.save(run, state=Run.State.FAILED)
    run_service.append_event(run, "status", status="failed", message=capfirst(cause))
    if snapshot.tries < MOST_TRIES:
        _try(snapshot)
    else:
        snapshot.state, snapshot.error = Snapshot.State.FAILED, capfirst(cause)
        snapshot.save()
        wake_after_commit(group=snapshot.attempt_id)
