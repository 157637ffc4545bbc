"""What a learner does with an attempt: start it, type at it, have it graded, and put it away."""

import time
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from redis import RedisError

from vector_app.models import Assignment, Attempt, Grading, Revision
from vector_app.models.attempt import Occasion
from vector_app.network.disclosure import for_learner
from vector_app.runner import client, protocol
from vector_app.runner.client import Answer, Unheard
from vector_app.runner.protocol import LabRefusal, Printed, Question
from vector_app.services.accounts import ownership, quotas
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Forbidden, Refused
from vector_app.services.live_labs import answer_service, runners, snapshots, work_history
from vector_app.services.runs.channel_layer import own_layer

START_SECONDS = 90
POLL_SECONDS = 0.2
SAVE_SECONDS = 3
REMOVED = "You were removed from this class, so its labs are closed to you. Your work is kept in case you rejoin."
OF_REMOVED = Q(assignment__isnull=False) & ~Exists(
    Assignment.objects.filter(pk=OuterRef("assignment"), classroom__students=OuterRef("user"))
)
"""The attempts of students who are no longer in the class that set them."""


def owned_by(user: Person) -> QuerySet[Attempt]:
    """Those at which the user may type."""
    own = ownership.own(user, Attempt.objects.all(), field="user")
    return own if ownership.logins_are_off() else own.exclude(OF_REMOVED)


def find(user: Person, attempt_id: str) -> Attempt | None:
    """One of those, by every way in. A student who was removed is told so."""
    if attempt := owned_by(user).select_related("assignment").defer("saved_json").filter(pk=attempt_id).first():
        return attempt
    if ownership.own(user, Attempt.objects.filter(OF_REMOVED, pk=attempt_id), field="user").exists():
        raise Forbidden(REMOVED)
    return None


@transaction.atomic
def create(revision: Revision, user: User | None, **fields: Any) -> Attempt:
    attempt = Attempt.objects.create(revision=revision, user=user, **fields)
    work_history.start_afresh(attempt)
    start(attempt)
    return attempt


@transaction.atomic
def start(attempt: Attempt) -> None:
    """Resumes it with its saved configs, unless it is live already."""
    _find_room(attempt)
    runners.start_again(_row(attempt).exclude(state__in=Attempt.LIVE), used_at=timezone.now())
    attempt.refresh_from_db()


@transaction.atomic
def reset(attempt: Attempt) -> None:
    """Starts it from the lab's own configs. The work that is thrown away is graded, and all grades stay on record."""
    _find_room(attempt)
    runners.start_again(_row(attempt), saved_json={}, used_at=timezone.now())
    work_history.start_afresh(attempt)
    attempt.refresh_from_db()


def stop(attempt: Attempt) -> None:
    if attempt.state == Attempt.State.RUNNING:
        # Each finished input is stored already. This keeps the part of a paste that has been typed.
        with suppress(Unheard, LabRefusal, RedisError):
            async_to_sync(ask_once)(attempt, protocol.Save(), protocol.Done, SAVE_SECONDS)
    runners.stop(_row(attempt))
    attempt.refresh_from_db()


def run(attempt: Attempt, device: str, lines: list[str]) -> Printed:
    return ask(attempt, protocol.Enter(device=device, lines=lines), Printed)


def grade(attempt: Attempt) -> Grading:
    """It is dated by the last change that it saw, whenever it was asked for and however long it took."""
    asked_at = timezone.now()
    dated = ask(attempt, protocol.DatedCheck(), protocol.DatedGrade)
    worked_at = max(dated.changed_at, work_history.last_answer(attempt, asked_at) or dated.changed_at)
    result = answer_service.with_answers(attempt, dated.grade, worked_at)
    if attempt.assignment:
        # It may have moved while the check waited.
        attempt.assignment.refresh_from_db(fields=["due_at"])
    with transaction.atomic():
        if dated.is_whole:
            snapshots.note_checked(attempt, worked_at)
        return snapshots.record(attempt, result, worked_at, Occasion.CHECK)


@transaction.atomic
def take_hint(attempt: Attempt, task_id: str) -> str:
    lab = attempt.revision.content
    task = next((task for task in lab.tasks if task.id == task_id), None)
    if task is None:
        raise Refused(f"This lab's tasks are {', '.join(task.id for task in lab.tasks)}.")
    if not (hint := for_learner(lab).hint(task)):
        raise Refused("This lab's level gives no hint for that task.")
    taken = _row(attempt).select_for_update().values_list("hints", flat=True).get()
    _row(attempt).update(hints=list(dict.fromkeys([*taken, task_id])))
    return hint


def ask(attempt: Attempt, question: Question, answer: type[Answer]) -> Answer:
    """Waits for a lab that is starting, and follows one whose runner has died to its next."""
    while True:
        wait_until_running(attempt)
        asked_start = attempt.starts
        try:
            return async_to_sync(ask_once)(attempt, question, answer, settings.VECTOR_RUNNER_SILENCE_SECONDS)
        except LabRefusal as refusal:
            raise Refused(str(refusal)) from refusal
        except RedisError as error:
            raise Busy("Redis does not answer, so the lab cannot be reached. Try again in a moment.") from error
        except Unheard:
            runners.recover()
            attempt.refresh_from_db()
            if attempt.state == Attempt.State.RUNNING and attempt.starts == asked_start:
                raise Busy("The lab does not answer. Try again, or stop and start it.") from None


async def ask_once(attempt: Attempt, question: Question, answer: type[Answer], heard_within: float) -> Answer:
    """Asks the lab as `attempt` last saw it running, and gives up as soon as that start has ended."""
    start = runners.Start(attempt.pk, attempt.starts)
    return await client.ask(own_layer(), attempt.channel, question, answer, heard_within, start.has_ended)


def wait_until_running(attempt: Attempt) -> None:
    deadline = time.monotonic() + START_SECONDS
    while attempt.state == Attempt.State.STARTING:
        if time.monotonic() > deadline:
            raise Busy("The lab is still starting. Try again in a moment.")
        time.sleep(POLL_SECONDS)
        attempt.refresh_from_db(fields=["state", "detail", "starts", "channel"])
    if attempt.state != Attempt.State.RUNNING:
        raise Busy(f"{attempt.detail or 'This lab is stopped.'} Start it to carry on.")


def _find_room(attempt: Attempt) -> None:
    """Locking the runners' rows keeps two starts from taking the last place."""
    places = sum(runner.capacity for runner in runners.alive().order_by("pk").select_for_update(no_key=True))
    others = Attempt.objects.filter(state__in=Attempt.LIVE).exclude(pk=attempt.pk)
    if not places:
        raise Busy("No runner is up, so labs cannot be started. `vector-labs up` starts one.")
    quotas.LIVE_LABS.require_room(attempt.user, others.filter(user=attempt.user))
    if others.count() >= places:
        raise Busy(
            f"The server is full: its limit of live labs is {places} (VECTOR_MAX_LIVE_LABS). "
            "Try again when someone has finished."
        )


def _row(attempt: Attempt) -> QuerySet[Attempt]:
    return Attempt.objects.filter(pk=attempt.pk)
