"""`vector-labs runner`. Django is imported late, after the model's key has left the environment."""

import asyncio
import logging
import os
import socket
from contextlib import suppress

import click
from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]
from redis import RedisError
from structlog.contextvars import bind_contextvars

from vector_app.cli.database import join_site
from vector_app.cli.listening import stop_signal
from vector_app.cli.pulse import pulse

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1


@click.command()
def runner() -> None:
    """Hold live labs for a site. `up` starts one; add more with the site's DATABASE_URL and REDIS_URL."""
    os.environ.pop("ANTHROPIC_API_KEY", None)
    join_site()
    from django.conf import settings
    from django.db import Error, connection

    from vector_app.models import Runner
    from vector_app.runner.processes import Processes
    from vector_app.runner.server import serve
    from vector_app.services.live_labs import runners
    from vector_app.services.runs.channel_layer import own_layer

    def hold(start: runners.Start) -> None:
        set_pdeathsig("SIGKILL")
        bind_contextvars(attempt_id=start.attempt_id)
        logger.info("Starting the live lab", extra={"start": start.number})
        serve(start, own_layer())

    stop = stop_signal()
    me = Runner(host=socket.gethostname(), capacity=settings.VECTOR_MAX_LIVE_LABS)
    processes = Processes(hold)
    while not stop.is_set():
        try:
            runners.heartbeat(me)
            pulse()
            for crashed in processes.keep_only(runners.starts_of(me)):
                runners.stop(crashed.row, runners.CRASHED)
            if start := runners.claim(me):
                connection.close()
                processes.start(start)
            else:
                asyncio.run(_wait_for_wake_up(me.pk))
        except (Error, RedisError) as error:
            logger.warning("The runner keeps its labs, and will try again: %s", error)
            connection.close()
            stop.wait(LOOK_SECONDS)
    processes.keep_only([])
    runners.retire(me)


async def _wait_for_wake_up(channel: str) -> None:
    from vector_app.services.runs.channel_layer import own_layer

    layer = own_layer()
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(layer.receive(channel), LOOK_SECONDS)
    finally:
        await layer.close_pools()
