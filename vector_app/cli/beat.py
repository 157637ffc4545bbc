"""`vector-labs beat`."""

import click

from vector_app.cli.database import join_site
from vector_app.cli.worker import run_celery


@click.command()
def beat() -> None:
    """Send a site's periodic tasks, which restart silent runs and stop idle attempts. One is enough."""
    join_site()
    run_celery("beat")
