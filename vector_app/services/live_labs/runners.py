"""Which runner holds which live lab. A runner claims attempts that are starting, and ends those no longer its own.

A transaction here locks a runner's row before an attempt's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from vector_app.models import Attempt, Runner
from vector_app.models.attempt import Occasion
from vector_app.runner.journal import Entry
from vector_app.runner.live_lab import Loaded
from vector_app.runner.protocol import LabRefusal
from vector_app.services.live_labs import snapshots, work_history
from vector_app.services.runs import outages
from vector_app.services.runs.channel_layer import wake_after_commit

FIRST_REFUSAL = timedelta(seconds=2)
"""How long a new lab is left for the least loaded runner, before any runner with room takes it."""
IDLE = "This lab was idle, so it was saved and stopped."
CRASHED = "This lab's process ended unexpectedly. Its configs were saved."
SHUT_DOWN = "The server was stopped. This lab's configs were saved."


@dataclass(frozen=True)
class Start:
    """One start of an attempt, and the `Store` that its process writes to."""

    attempt_id: str
    number: int

    def load(self) -> Loaded:
        outages.wait_for_database()
        with _briefly_connected():
            attempt = Attempt.objects.select_related("revision").get(pk=self.attempt_id)
            changed_at = work_history.last_change(attempt) or attempt.created_at
        return Loaded(attempt.revision.content, attempt.revision.proof.key, attempt.saved, changed_at)

    def started(self, channel: str) -> None:
        outages.wait_for_database()
        self._write(state=Attempt.State.RUNNING, channel=channel)

    def failed(self, cause: str) -> None:
        outages.wait_for_database()
        self._write(state=Attempt.State.FAILED, detail=cause, runner=None)

    def save(self, entry: Entry) -> None:
        with _briefly_connected(), transaction.atomic():
            if self.row.update(saved_json=work_history.as_json(entry.whole)):
                work_history.record(self.attempt_id, entry)

    def used(self) -> None:
        self._write(used_at=timezone.now())

    async def has_ended(self) -> bool:
        return not await self.row.aexists()

    @property
    def row(self) -> QuerySet[Attempt]:
        return Attempt.objects.filter(pk=self.attempt_id, starts=self.number, state__in=Attempt.LIVE)

    def _write(self, **changes: Any) -> None:
        with _briefly_connected():
            if self.row.update(**changes) and "state" in changes:
                wake_after_commit(group=self.attempt_id)


@contextmanager
def _briefly_connected() -> Iterator[None]:
    """A runner's labs would otherwise hold a database connection for each of their threads."""
    try:
        yield
    except Error as error:
        raise LabRefusal("The database does not answer, so this lab's configs are not stored yet.") from error
    finally:
        connection.close()


def alive() -> QuerySet[Runner]:
    return Runner.objects.filter(heartbeat_at__gte=_silent_before())


def heartbeat(runner: Runner) -> None:
    """This also brings back a runner that was given up for dead, with no labs."""
    runner.heartbeat_at = timezone.now()
    runner.save()


def starts_of(runner: Runner) -> list[Start]:
    return [Start(*row) for row in runner.attempts.filter(state__in=Attempt.LIVE).values_list("pk", "starts")]


def claim(runner: Runner) -> Start | None:
    waiting = Attempt.objects.filter(state=Attempt.State.STARTING, runner=None)
    loads = {
        each.pk: each.held / each.capacity
        for each in alive().annotate(held=Count("attempts", filter=Q(attempts__state__in=Attempt.LIVE)))
        if each.capacity
    }
    if loads.get(runner.pk, 1) >= 1:
        return None
    if loads[runner.pk] > min(loads.values()):
        waiting = waiting.filter(used_at__lt=timezone.now() - FIRST_REFUSAL)
    for attempt_id, number in waiting.order_by("used_at").values_list("pk", "starts"):
        if waiting.filter(pk=attempt_id, starts=number).update(runner=runner):
            if len(loads) > 1:
                wake_runners()
            return Start(attempt_id, number)
    return None


def wake_runners() -> None:
    wake_after_commit(channels=tuple(alive().values_list("pk", flat=True)))


def stop(attempts: QuerySet[Attempt], detail: str = "") -> None:
    """Their configs are already stored. Their runners end their processes on seeing this."""
    _change(attempts.filter(state__in=Attempt.LIVE), state=Attempt.State.STOPPED, detail=detail)


def start_again(attempts: QuerySet[Attempt], **changes: Any) -> None:
    _change(attempts, state=Attempt.State.STARTING, starts=F("starts") + 1, detail="", **changes)


@transaction.atomic
def retire(runner: Runner) -> None:
    for locked in Runner.objects.filter(pk=runner.pk).select_for_update():
        stop(locked.attempts.all(), SHUT_DOWN)
        locked.delete()


def recover() -> None:
    """Stops idle labs, and hands those of a silent runner to the others."""
    idle_since = timezone.now() - timedelta(seconds=settings.VECTOR_IDLE_SECONDS)
    stop(Attempt.objects.filter(used_at__lt=idle_since), IDLE)
    silent = Runner.objects.filter(heartbeat_at__lt=_silent_before())
    if silent.exists() and not outages.is_recent():
        with transaction.atomic():
            for runner in silent.order_by("pk").select_for_update():
                start_again(runner.attempts.filter(state__in=Attempt.LIVE))
                runner.delete()


def _silent_before() -> datetime:
    return timezone.now() - timedelta(seconds=settings.VECTOR_RUNNER_SILENCE_SECONDS)


def _change(attempts: QuerySet[Attempt], **changes: Any) -> None:
    """However a start ends, the work that it leaves is graded."""
    changed = []
    for attempt in list(attempts.defer("saved_json")):
        with transaction.atomic():
            if attempts.filter(pk=attempt.pk).update(runner=None, channel="", **changes):
                changed.append(attempt.pk)
                snapshots.take(attempt, Occasion.STOP)
    if changed:
        wake_runners()
    for attempt_id in changed:
        wake_after_commit(group=attempt_id)
