"""Whether labs can be made and started: the database and Redis answer, and beat, a runner and the workers live."""

from collections.abc import Iterable

from django.conf import settings
from django.db import DatabaseError
from redis import RedisError

from vector_app.services.live_labs import runners
from vector_app.services.runs.redis_client import notes

QUEUES = ("generation", "interactive")
WORKER_SILENCE_SECONDS = 10
BEAT, BEAT_SILENCES = "beat", 3


def mark_served(queues: Iterable[str]) -> None:
    for queue in queues:
        notes().set(_key(queue), 1, ex=WORKER_SILENCE_SECONDS)


def mark_beat_heard() -> None:
    notes().set(_key(BEAT), 1, ex=round(BEAT_SILENCES * settings.VECTOR_RUN_SILENCE_SECONDS))


def problems() -> list[str]:
    found = []
    try:
        if not runners.alive().exists():
            found.append("No runner is up.")
    except DatabaseError:
        found.append("The database does not answer, or is not migrated.")
    try:
        found += [f"No worker serves the {queue} queue." for queue in QUEUES if not notes().exists(_key(queue))]
        if not notes().exists(_key(BEAT)):
            found.append("Beat's tasks are not being run, so a run whose worker dies is not restarted.")
    except RedisError:
        found.append("Redis does not answer.")
    return found


def _key(queue: str) -> str:
    return f"vector-labs:served:{queue}"
