"""What Celery's workers do. Each task is one call to a service."""

import multiprocessing
import tempfile
from contextlib import suppress
from typing import Any

from celery import current_app, shared_task
from celery.signals import beat_init, heartbeat_sent, worker_init
from django.conf import settings
from redis import RedisError

from vector_app.generation.pipeline import Pipeline
from vector_app.services import run_service
from vector_app.services.classes import variant_service
from vector_app.services.drafts import editor_runs
from vector_app.services.formations import queries
from vector_app.services.labs import generation_runs, grading_proofs, imports, lab_service, proofs
from vector_app.services.live_labs import runners, snapshots
from vector_app.services.runs import health, outages

proving_task = shared_task(
    soft_time_limit=settings.VECTOR_RUN_MAX_SECONDS, time_limit=settings.VECTOR_RUN_MAX_SECONDS + 30
)


@proving_task
def generate_lab(run_id: str) -> None:
    generation_runs.execute(run_id, Pipeline())


@proving_task
def prove_variant(run_id: str) -> None:
    variant_service.execute(run_id, Pipeline())


@proving_task
def import_lab(run_id: str) -> None:
    imports.execute(run_id)


@proving_task
def prove_lab(run_id: str) -> None:
    proofs.execute(run_id)


@proving_task
def grade_snapshot(run_id: str) -> None:
    snapshots.execute(run_id)


@proving_task
def prove_grading(run_id: str) -> None:
    grading_proofs.execute(run_id)


@shared_task
def apply_template(run_id: str) -> None:
    queries.execute(run_id)


@shared_task
def edit_draft(run_id: str) -> None:
    editor_runs.execute(run_id)


@shared_task
def recover_runs() -> None:
    mark_beat_heard()
    with outages.noting():
        run_service.recover()


@shared_task
def recover_attempts() -> None:
    with outages.noting():
        runners.recover()


@shared_task
def start_due_labs() -> None:
    with outages.noting():
        lab_service.start_due()


@shared_task
def collect_due_work() -> None:
    with outages.noting():
        snapshots.take_those_due()


@shared_task
def start_grading_proof() -> None:
    with outages.noting():
        grading_proofs.start_next()


@heartbeat_sent.connect
def mark_queues_served(**_: Any) -> None:
    # Celery logs a lost broker itself.
    with suppress(RedisError):
        health.mark_served(current_app.amqp.queues.consume_from)


@beat_init.connect
def mark_beat_heard(**_: Any) -> None:
    with suppress(RedisError):
        health.mark_beat_heard()


@worker_init.connect
def make_no_temporary_folder(**_: Any) -> None:
    """A killed worker would leave it behind. The pool unlinks its files at once, so the usual folder will do."""
    multiprocessing.current_process()._config["tempdir"] = tempfile.gettempdir()  # type: ignore[attr-defined]
