"""`vector-labs beat`."""

import click

from vector_app.cli.database import join_site
from vector_app.cli.pulse import pulse
from vector_app.cli.worker import run_celery


@click.command()
def beat() -> None:
    """Send a site's periodic tasks, which restart silent runs and stop idle attempts. One is enough."""
    join_site()
    from celery.signals import after_task_publish

    after_task_publish.connect(pulse)
    run_celery("beat")
