"""Sitting out a database that is away. Nobody can send a heartbeat meanwhile, so silence then is no sign of death."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from redis import RedisError

from vector_app.services.runs.redis_client import notes

logger = logging.getLogger(__name__)

DATABASE_ERRORS = (OperationalError, InterfaceError)
"""Those that the same work may not meet again: a lost connection, a lock that timed out, a deadlock."""
RETRY_SECONDS = 0.5
NOTE = "vector-labs:database-was-away"


def wait_for_database() -> None:
    """Replaces a connection that has gone stale. Raises the database's error after VECTOR_RUN_MAX_SECONDS."""
    if connection.in_atomic_block or (connection.connection is not None and connection.is_usable()):
        return
    deadline = time.monotonic() + settings.VECTOR_RUN_MAX_SECONDS
    while True:
        connection.close()
        try:
            connection.ensure_connection()
        except DATABASE_ERRORS:
            if time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)
        else:
            return


@contextmanager
def noting() -> Iterator[None]:
    """For a periodic task, which comes round again. Redis keeps the note, since the database cannot."""
    try:
        yield
    except DATABASE_ERRORS as error:
        logger.warning("The database does not answer: %s", error)
        with suppress(RedisError):
            notes().set(NOTE, 1, px=timedelta(seconds=settings.VECTOR_RUN_SILENCE_SECONDS))


def is_recent() -> bool:
    """Whether the living may not yet have been heard from since the database came back."""
    with suppress(RedisError):
        return bool(notes().exists(NOTE))
    return False
