"""The life of any run: queued, claimed by one worker, kept alive, ended, and restarted if that worker goes silent."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from celery.exceptions import SoftTimeLimitExceeded
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import connection, transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone
from structlog.contextvars import bound_contextvars

from vector_app.models import Lab, Run
from vector_app.services.runs import outages, queueing

logger = logging.getLogger(__name__)

DATABASE_TRIES = 3
"""For one claim. An error that keeps coming from a database that answers is no outage."""

Stages = Callable[[Run], None]
"""Carries a run on from what is stored, and ends it as finished. It may be called again after a database error."""


class ClaimLost(Exception):
    """The run was cancelled or handed to another worker, or what it was for has been deleted."""


class RunFailed(Exception):
    """The message gives the cause, and is safe to show."""


def enqueue(task: str, checkpoint: dict[str, Any], lab: Lab | None = None) -> Run:
    run = Run.objects.create(task=task, checkpoint=checkpoint, lab=lab)
    queueing.send_after_commit(task, run.pk)
    return run


def begin(task: str, checkpoint: dict[str, Any], lab: Lab | None = None) -> Run:
    """A run that the caller holds. If the caller goes silent, it passes to a worker like any other."""
    return Run.objects.create(task=task, checkpoint=checkpoint, lab=lab, state=Run.State.RUNNING)


def hand_over(run: Run) -> None:
    """Leaves the rest of a run that the caller began to a worker."""
    if _while_claimed(run).update(state=Run.State.QUEUED, heartbeat_at=timezone.now()):
        queueing.send_after_commit(run.task, run.pk)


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


def carry_out(
    run_id: str, stages: Stages, fail: Callable[[Run, str], None], claim: Callable[[str], Run | None] = claim
) -> None:
    """A worker's whole time on a run. `fail` ends it as failed, and tells its user the cause, which is a clause."""
    with bound_contextvars(run_id=run_id):
        outages.wait_for_database()
        if not (run := claim(run_id)):
            return
        logger.info("Claimed the run", extra={"task": run.task, "restarts": run.claims - 1})
        started, outcome = time.monotonic(), "interrupted"
        try:
            with heartbeat(run):
                outcome = _through_outages(run, stages, fail)
        except (ClaimLost, ObjectDoesNotExist):
            outcome = "dropped"
            _while_claimed(run).update(state=Run.State.CANCELLED, ended_at=timezone.now())
        finally:
            seconds = round(time.monotonic() - started, 3)
            logger.info("Ended the run", extra={"task": run.task, "outcome": outcome, "seconds": seconds})


@contextmanager
def storing() -> Iterator[None]:
    """The transaction that follows a long stage. It waits for the database, so that the stage is not done in vain."""
    outages.wait_for_database()
    with transaction.atomic():
        yield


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
    """Shows that the run's holder is alive through a stage of any length."""
    done = threading.Event()

    @bound_contextvars(run_id=run.pk)
    def beat() -> None:
        while not done.wait(settings.VECTOR_RUN_SILENCE_SECONDS / 5):
            try:
                _while_claimed(run).update(heartbeat_at=timezone.now())
            except outages.DATABASE_ERRORS as error:
                logger.warning("Missed a heartbeat: %s", error)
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
    """Sends again each run whose worker has died, ahead of the others, and each whose message may have been lost."""
    deadline = timezone.now() - timedelta(seconds=settings.VECTOR_RUN_SILENCE_SECONDS)
    silent = Run.objects.filter(heartbeat_at__lt=deadline)
    if (waiting := silent.filter(state=Run.State.QUEUED)).exists():
        _send_again(waiting.filter(task__in=_tasks_short_of_messages()))
    if (abandoned := silent.filter(state=Run.State.RUNNING)).exists() and not outages.is_recent():
        _send_again(abandoned)


def _through_outages(run: Run, stages: Stages, fail: Callable[[Run, str], None]) -> Run.State:
    """The worker keeps its claim while the database is away, so an outage uses up none of the run's restarts."""
    for _ in range(DATABASE_TRIES - 1):
        try:
            return _to_its_end(run, stages, fail)
        except outages.DATABASE_ERRORS as error:
            logger.warning("The run will go on from its last stored stage when the database answers: %s", error)
            outages.wait_for_database()
            run = _while_claimed(run).get()
    return _to_its_end(run, stages, fail)


def _to_its_end(run: Run, stages: Stages, fail: Callable[[Run, str], None]) -> Run.State:
    if cause := _cause_of_failure(run, stages):
        fail(run, cause)
        return Run.State.FAILED
    return Run.State.FINISHED


def _cause_of_failure(run: Run, stages: Stages) -> str | None:
    if run.claims > (most := settings.VECTOR_RUN_MAX_RESTARTS) + 1:
        return f"its worker died each time, through {most} restarts (VECTOR_RUN_MAX_RESTARTS)."
    try:
        stages(run)
    except (ClaimLost, *outages.DATABASE_ERRORS):
        raise
    except RunFailed as cause:
        return str(cause)
    except SoftTimeLimitExceeded:
        return f"it took more than {settings.VECTOR_RUN_MAX_SECONDS} seconds (VECTOR_RUN_MAX_SECONDS)."
    except Exception:
        if not _while_claimed(run).exists():
            # Its rows were deleted from under it.
            raise ClaimLost(run.pk) from None
        logger.exception("The run failed")
        return f"an internal error. The server's log has the details, under {run}."
    return None


def _tasks_short_of_messages() -> list[str]:
    """A queue with a message for each of its runs is only long, and copies would pile up in it."""
    tasks = Counter(Run.objects.filter(state=Run.State.QUEUED).values_list("task", flat=True))
    runs: Counter[str] = Counter()
    for task, count in tasks.items():
        runs[queueing.queue_of(task)] += count
    short = {queue for queue, count in runs.items() if queueing.length_of(queue) < count}
    return [task for task in tasks if queueing.queue_of(task) in short]


def _send_again(runs: QuerySet[Run]) -> None:
    for run_id, task, claims in list(runs.values_list("pk", "task", "claims")):
        if runs.filter(pk=run_id).update(state=Run.State.QUEUED, heartbeat_at=timezone.now()):
            queueing.send_after_commit(task, run_id, priority=queueing.AHEAD if claims else queueing.IN_TURN)


def _while_claimed(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, state=Run.State.RUNNING, claims=run.claims)
