"""Redis only wakes a worker. The work is in the database, where beat finds it if its message is lost."""

import logging
from typing import Any

from celery import current_app, signature
from django.db import transaction
from kombu.exceptions import ChannelError, OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

AHEAD, IN_TURN = 0, 3
"""Priorities. On Redis the lower goes first."""


def send_after_commit(task: str, *args: str, countdown: float = 0, priority: int = IN_TURN) -> None:
    def send() -> None:
        try:
            signature(task, args=args).apply_async(countdown=countdown, priority=priority)
        except OperationalError as error:
            logger.warning("Redis did not take %s, so beat will send it later: %s", task, error)

    transaction.on_commit(send)


def queue_of(task: str) -> str:
    return str(current_app.amqp.router.route({}, task)["queue"].name)


def length_of(queue: str) -> int:
    """How many messages wait there. Redis has no key for a queue that is empty."""
    try:
        with current_app.connection_for_read() as broker:
            broker.ensure_connection(max_retries=0)
            channel: Any = broker.default_channel
            return int(channel.queue_declare(queue, passive=True).message_count)
    except (ChannelError, OperationalError, RedisError):
        return 0
