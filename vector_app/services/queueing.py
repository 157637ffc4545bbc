import logging

from celery import signature
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def send_after_commit(task: str, *args: str, countdown: float = 0) -> None:
    """Redis only wakes a worker. The work is in the database, where beat finds it if this message is lost."""

    def send() -> None:
        try:
            signature(task, args=args).apply_async(countdown=countdown)
        except OperationalError as error:
            logger.warning("Redis did not take %s, so beat will send it later: %s", task, error)

    transaction.on_commit(send)
