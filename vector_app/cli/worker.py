"""`vector-labs worker`."""

import os

import click

from vector_app.cli.database import join_site
from vector_app.cli.model_path import checked_model_path
from vector_app.cli.pulse import pulse

QUEUES = ("generation", "interactive")
INTERACTIVE_CONCURRENCY = 2


@click.command()
@click.argument("queue", type=click.Choice(QUEUES))
@click.option(
    "--concurrency",
    type=click.IntRange(1),
    help=f"Tasks at once. [default: VECTOR_GENERATION_WORKERS, or {INTERACTIVE_CONCURRENCY} for interactive]",
)
def worker(queue: str, concurrency: int | None) -> None:
    """Run a site's tasks: proofs on `generation`, short ones on `interactive`."""
    checked_model_path()
    join_site()
    from celery.signals import heartbeat_sent
    from django.conf import settings

    heartbeat_sent.connect(pulse)
    usual = settings.VECTOR_GENERATION_WORKERS if queue == "generation" else INTERACTIVE_CONCURRENCY
    options = [f"--queues={queue}", f"--hostname={queue}-{os.getpid()}@%h", f"--concurrency={concurrency or usual}"]
    run_celery("worker", "--without-mingle", "--without-gossip", *options)


def run_celery(*arguments: str) -> None:
    from celery.bin.celery import celery

    # Django's checks would import every page and view into a process that serves none.
    celery.main(["--quiet", "--skip-checks", "--app=internal_apps.celery", *arguments])
