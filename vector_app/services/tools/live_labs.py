"""Where the tools' live labs run: on the site's runners, or in this process for `vector-labs mcp`."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from django.conf import settings
from django.utils import timezone

from vector_app.models import Attempt, Revision
from vector_app.models.attempt import new_attempt_id
from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.lab.lab import Lab
from vector_app.runner import questions
from vector_app.runner.client import Answer
from vector_app.runner.journal import Entry
from vector_app.runner.live_lab import LiveLab, Loaded
from vector_app.runner.protocol import LabRefusal, Question
from vector_app.services.accounts import ownership
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Refused
from vector_app.services.live_labs import attempt_service

Result = TypeVar("Result")

NONE_RUNNING = "You have no lab running. Start one first."
NOT_YOURS = "You have no attempt with that id."
SWITCHED_OFF = "Your instructor has switched the assistant off for this assignment."


class Ask(Protocol):
    def __call__(self, question: Question, answer: type[Answer]) -> Answer: ...


@dataclass(frozen=True)
class Running:
    id: str
    lab: Lab
    ask: Ask
    is_assigned: bool = False


class LiveLabs(Protocol):
    def start(self, revision: Revision) -> Running:
        """Returns once its consoles take input."""

    def find(self, attempt_id: str) -> Running:
        """With no id, the one at hand."""


class OnRunners:
    def __init__(self, user: Person, at_hand: str = "") -> None:
        self._user, self._at_hand = user, at_hand

    def start(self, revision: Revision) -> Running:
        attempt = attempt_service.create(revision, ownership.account_of(self._user))
        attempt_service.wait_until_running(attempt)
        self._at_hand = attempt.pk
        return self.find(attempt.pk)

    def find(self, attempt_id: str) -> Running:
        if wanted := attempt_id or self._at_hand:
            attempt = attempt_service.find(self._user, wanted)
        else:
            attempt = attempt_service.owned_by(self._user).filter(state__in=Attempt.LIVE).order_by("used_at").last()
        if attempt is None:
            raise Refused(NOT_YOURS if wanted else NONE_RUNNING)
        if attempt.assignment and not attempt.assignment.assistant_enabled:
            raise Refused(SWITCHED_OFF)
        ask = partial(attempt_service.ask, attempt)
        return Running(attempt.pk, attempt.revision.content, ask, is_assigned=attempt.assignment is not None)


class InThisProcess:
    """These labs have no rows, so a site on the same database never counts, claims or restarts them."""

    def __init__(self) -> None:
        self._running: dict[str, Running] = {}
        self._starting = threading.Lock()

    def start(self, revision: Revision) -> Running:
        with self._starting:
            if len(self._running) >= (most := settings.VECTOR_MAX_LIVE_LABS):
                raise Busy(f"{most} labs are running, which is the limit (VECTOR_MAX_LIVE_LABS). Connect again.")
            live = _refusing(lambda: LiveLab(_Unstored(revision.content), lambda: None))
            running = Running(new_attempt_id(), live.lab, partial(_ask, live))
            self._running[running.id] = running
        return running

    def find(self, attempt_id: str) -> Running:
        if running := self._running.get(attempt_id or next(reversed(self._running), "")):
            return running
        raise Refused(f"{NOT_YOURS} Labs last only as long as this connection." if attempt_id else NONE_RUNNING)


@dataclass(frozen=True)
class _Unstored:
    lab: Lab

    def load(self) -> Loaded:
        return Loaded(self.lab, None, {}, timezone.now())

    def save(self, entry: Entry) -> None:
        pass


def _ask(live: LiveLab, question: Question, answer: type[Answer]) -> Answer:
    return answer.model_validate(_refusing(lambda: asyncio.run(questions.answer(live, question))))


def _refusing(act: Callable[[], Result]) -> Result:
    try:
        return act()
    except (LabRefusal, EmulatorError) as refusal:
        raise Refused(str(refusal)) from refusal
