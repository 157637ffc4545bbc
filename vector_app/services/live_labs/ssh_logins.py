"""Who may reach an attempt by SSH. Its password is derived, so nothing is stored, and only its owner is shown it."""

import asyncio
import re
import time

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import DatabaseError
from django.utils.crypto import constant_time_compare, salted_hmac
from redis import RedisError

from vector_app.models import Attempt
from vector_app.network.lab.record import Record
from vector_app.runner.client import Unheard
from vector_app.runner.protocol import LabRefusal, SessionQuestion
from vector_app.runner.ssh.inventory import Login
from vector_app.services.accounts import ownership, throttling
from vector_app.services.errors import Forbidden, Refused
from vector_app.services.live_labs import attempt_service

PASSWORD = re.compile(r"(?P<attempt>att_[0-9a-f]{20})-.*")
# Every password that has been handed out depends on this text, so it does not follow the module's name.
PASSWORD_SALT = "vector_app.services.ssh_service"
SECRET_DIGITS = 24
RECHECK_SECONDS = 1
SWITCHED_OFF = "This server has no SSH door. Its admin can open one with `vector-labs up --ssh-port`."


def login_for(attempt: Attempt, host: str) -> Login:
    if not settings.VECTOR_SSH_PORT:
        raise Refused(SWITCHED_OFF)
    return Login(host.strip("[]"), settings.VECTOR_SSH_PORT, _password(attempt))


async def admit(password: str, address: str) -> "Admitted | None":
    return Admitted(password) if await _is_right(password, address) else None


class Admitted:
    """Puts questions to an attempt's lab, on whichever runner holds it, for as long as the password holds good."""

    def __init__(self, password: str) -> None:
        self._password = password
        self._attempt: Attempt | None = None
        self._trusted_until = 0.0

    async def __call__(self, question: SessionQuestion, answer: type[Record]) -> Record:
        try:
            if not self._attempt or time.monotonic() > self._trusted_until:
                self._attempt = await self._find_running()
                self._trusted_until = time.monotonic() + RECHECK_SECONDS
            return await attempt_service.ask_once(
                self._attempt, question, answer, settings.VECTOR_RUNNER_SILENCE_SECONDS
            )
        except (Unheard, RedisError, DatabaseError) as error:
            raise LabRefusal("The lab does not answer. Connect again in a moment.") from error

    async def _find_running(self) -> Attempt:
        deadline = time.monotonic() + attempt_service.START_SECONDS
        while attempt := await database_sync_to_async(_opened_by)(self._password):
            if attempt.state == Attempt.State.RUNNING:
                return attempt
            if attempt.state != Attempt.State.STARTING:
                raise LabRefusal(f"{attempt.detail or 'This lab is stopped.'} Start it to carry on.")
            if time.monotonic() > deadline:
                raise LabRefusal("The lab is still starting. Try again in a moment.")
            await asyncio.sleep(attempt_service.POLL_SECONDS)
        raise LabRefusal("This password no longer opens the lab.")


def _owner_of(attempt: Attempt) -> User | None:
    """One that was started with logins off is the admin's once they are on, and its old password no longer opens it."""
    if attempt.user or ownership.logins_are_off():
        return attempt.user
    return User.objects.filter(is_superuser=True, is_active=True).order_by("pk").first()


def _password(attempt: Attempt) -> str:
    """It changes with the owner's own password, as their logins do."""
    owner = _owner_of(attempt)
    stamp = owner.get_session_auth_hash() if owner else ""
    secret = salted_hmac(PASSWORD_SALT, f"{attempt.pk} {stamp}", algorithm="sha256").hexdigest()
    return f"{attempt.pk}-{secret[:SECRET_DIGITS]}"


def _named_by(password: str) -> Attempt | None:
    named = PASSWORD.fullmatch(password)
    return named and Attempt.objects.select_related("user").defer("saved_json").filter(pk=named["attempt"]).first()


def _opened_by(password: str) -> Attempt | None:
    attempt = _named_by(password)
    if not attempt or not constant_time_compare(password, _password(attempt)):
        return None
    owner = _owner_of(attempt)
    try:
        return attempt_service.find(owner if owner and owner.is_active else AnonymousUser(), attempt.pk)
    except Forbidden as refusal:
        raise LabRefusal(str(refusal)) from refusal


@database_sync_to_async
def _is_right(password: str, address: str) -> bool:
    """Guesses are counted for the attempt that they name, so one student's mistakes never lock out a class."""
    name = f"SSH to {_named_by(password) or 'no attempt'}"
    try:
        return throttling.guess(name, address, lambda: _opened_by(password) is not None)
    except Refused as refusal:
        raise LabRefusal(str(refusal)) from refusal
