"""One request at a time has a lab's conversation."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.utils import timezone

from vector_app.models import Lab
from vector_app.planning.consultation import TURN_SECONDS
from vector_app.services.errors import Busy

LONGEST_TURN = timedelta(seconds=TURN_SECONDS + 15)
WAIT_FOR_TURN_SECONDS = 2 * LONGEST_TURN.total_seconds()
GENERATING = "This lab is being generated. Send your change when it has finished, or cancel it first."


@contextmanager
def turn(lab: Lab, wait_seconds: float = WAIT_FOR_TURN_SECONDS) -> Iterator[None]:
    """Gives one request the conversation, by a lease, so that no lock is held while the Planner thinks."""
    row, deadline = Lab.objects.filter(pk=lab.pk), time.monotonic() + wait_seconds
    while not row.filter(turn_until__lte=timezone.now()).update(turn_until=(until := timezone.now() + LONGEST_TURN)):
        lab.refresh_from_db(fields=["turn_until"])
        if time.monotonic() > deadline:
            raise Busy("The Planner is still answering an earlier message. Try again in a moment.")
        time.sleep(0.05)
    try:
        lab.refresh_from_db(from_queryset=Lab.objects.select_related("session"))
        yield
    finally:
        row.filter(turn_until=until).update(turn_until=timezone.now())


def lock(lab: Lab) -> None:
    lab.refresh_from_db(from_queryset=Lab.objects.select_for_update())


def update(lab: Lab, **changes: Any) -> None:
    """Writes only if the status is still the one that this turn began with."""
    if not Lab.objects.filter(pk=lab.pk, status=lab.status).update(updated_at=timezone.now(), **changes):
        raise Busy("Another request has just changed this lab. Try again.")
    lab.refresh_from_db(fields=changes)
