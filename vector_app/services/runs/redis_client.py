"""Redis as a place for short-lived notes between processes, which nobody waits long for."""

from functools import cache

from django.conf import settings
from redis import Redis


def notes() -> Redis:
    return _client(settings.REDIS_URL)


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2)
