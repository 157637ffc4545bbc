"""The life of any run: queued, claimed by one worker, kept alive, and restarted if that worker goes silent."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from vector_app.models import Lab, Run
from vector_app.services.queueing import send_after_commit

logger = logging.getLogger(__name__)


class ClaimLost(Exception):
    """The run was cancelled, deleted or handed to another worker."""


def enqueue(task: str, checkpoint: dict[str, Any], lab: Lab | None = None) -> Run:
    run = Run.objects.create(task=task, checkpoint=checkpoint, lab=lab)
    send_after_commit(task, run.pk)
    return run


def claim(run_id: str) -> Run | None:
    """Of all the workers that get a message about a queued run, one gets the run."""
    with transaction.atomic():
        queued = Run.objects.filter(pk=run_id, state=Run.State.QUEUED)
        if not queued.update(state=Run.State.RUNNING, claims=F("claims") + 1, heartbeat_at=timezone.now()):
            return None
        run = Run.objects.get(pk=run_id)
        if run.claims > 1:
            append_event(run, "restarted", restarts=run.claims - 1)
        return run


def save(run: Run, **changes: Any) -> None:
    """The fence. Call it in the transaction of every write that a worker makes, which a lost claim then undoes."""
    if changes.get("state", run.state) not in Run.ACTIVE:
        changes["ended_at"] = timezone.now()
    if not _while_claimed(run).update(heartbeat_at=timezone.now(), **changes):
        raise ClaimLost(run.pk)


def cancel(run: Run) -> bool:
    active = Run.objects.filter(pk=run.pk, state__in=Run.ACTIVE)
    return bool(active.update(state=Run.State.CANCELLED, ended_at=timezone.now()))


def append_event(run: Run, event_type: str, **data: Any) -> None:
    """The caller's transaction has written the run's row, and that lock keeps the numbers in order."""
    last = run.events.aggregate(last=Max("seq", default=0))["last"]
    run.events.create(seq=last + 1, type=event_type, data=data)


@contextmanager
def heartbeat(run: Run) -> Iterator[None]:
    """Shows that the worker is alive through a stage of any length."""
    done = threading.Event()

    def beat() -> None:
        while not done.wait(settings.VECTOR_RUN_SILENCE_SECONDS / 5):
            try:
                _while_claimed(run).update(heartbeat_at=timezone.now())
            except DatabaseError as error:
                logger.warning("%s missed a heartbeat: %s", run, error)
            finally:
                connection.close()

    thread = threading.Thread(target=beat, name=f"heartbeat of {run}", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def recover() -> None:
    """Sends again each run that nobody has touched lately. One that was only waiting its turn ignores the copy."""
    deadline = timezone.now() - timedelta(seconds=settings.VECTOR_RUN_SILENCE_SECONDS)
    silent = Run.objects.filter(state__in=Run.ACTIVE, heartbeat_at__lt=deadline)
    for run_id, task in list(silent.values_list("pk", "task")):
        if silent.filter(pk=run_id).update(state=Run.State.QUEUED, heartbeat_at=timezone.now()):
            send_after_commit(task, run_id)


def _while_claimed(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, state=Run.State.RUNNING, claims=run.claims)
