"""A socket passes the same checks as a request: Host, Origin, and a login or a token."""

import asyncio
import logging
from contextlib import suppress
from io import BytesIO
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import ObjectDoesNotExist
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse, JsonResponse
from redis import RedisError
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from vector_app.api.authentication import TokenAuthentication
from vector_app.api.gate import gate
from vector_app.api.permissions import may_enter
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Forbidden
from vector_app.services.runs.outages import DATABASE_ERRORS

logger = logging.getLogger(__name__)

GONE, TRY_AGAIN = 4404, 1013
"""Close codes. A page connects again after any but the first."""


class GuardedConsumer(AsyncWebsocketConsumer):
    """Refuses the handshake with the status that a route would give. Subclasses define the first five methods."""

    user: Person
    is_open = False
    _was_opened = False
    _group = ""
    _looking: asyncio.Task[None] | None = None

    def find(self, **route: str) -> None:
        """Look up what the route names, as `self.user` may see it. Raises ObjectDoesNotExist or Forbidden."""

    async def opened(self) -> None:
        """The handshake is done."""

    async def catch_up(self) -> None:
        """What is followed has just been found again. Send what has changed."""

    async def turned_away(self, refusal: HttpResponse) -> None:
        """The socket is about to be closed, since a handshake would now get this answer."""

    async def closed(self) -> None:
        """A socket that was opened has ended, in whatever way."""

    async def __call__(self, *arguments: Any) -> None:
        """Channels skips `disconnect` when a consumer fails, so the cleaning up is done here."""
        try:
            await super().__call__(*arguments)
        except (RedisError, *DATABASE_ERRORS) as error:
            await self._give_up(error)
        finally:
            self.is_open = False
            if self._looking:
                self._looking.cancel()
                with suppress(RedisError):
                    await self.channel_layer.group_discard(self._group, self.channel_name)
            if self._was_opened:
                await self.closed()

    async def connect(self) -> None:
        try:
            refusal = await self.refusal()
        except DATABASE_ERRORS:
            refusal = JsonResponse({"detail": "The database does not answer. Try again in a moment."}, status=503)
        if refusal:
            await _deny(self, refusal)
        await self.accept()
        self.is_open = self._was_opened = True
        await self.opened()

    async def follow(self, group: str, look_seconds: float) -> None:
        """Wakes when that group is called, and that often besides, since Redis may lose a call or the group."""
        self._group = group
        await self.channel_layer.group_add(group, self.channel_name)
        self._looking = asyncio.create_task(self._keep_looking(look_seconds))

    async def wake(self, _: object = None) -> None:
        if refusal := await self.refusal():
            await self.turned_away(refusal)
            await self.shut(GONE)
        else:
            await self.catch_up()

    async def tell(self, frame: str | bytes) -> None:
        if self.is_open:
            # The client may have gone before its disconnection is read. What it sent until then is still taken.
            with suppress(OSError):
                await (self.send(frame) if isinstance(frame, str) else self.send(bytes_data=frame))

    async def shut(self, code: int) -> None:
        if self.is_open:
            self.is_open = False
            with suppress(OSError):
                await self.close(code)

    @database_sync_to_async
    def refusal(self) -> HttpResponse | None:
        """Ask again on a long-lived socket, since a login can end."""
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        request = ASGIRequest({**self.scope, "method": "GET", "scheme": scheme}, BytesIO())
        if (response := gate(lambda _: HttpResponse())(request)).status_code != 200:
            return response
        request.user = self.user = _user_of(request)
        if not may_enter(request):
            return JsonResponse({"detail": "Log in, or send a token."}, status=401)
        try:
            self.find(**self.scope["url_route"]["kwargs"])
        except ObjectDoesNotExist:
            return _not_found()
        except Forbidden as refusal:
            return JsonResponse({"detail": str(refusal)}, status=403)
        return None

    async def _keep_looking(self, seconds: float) -> None:
        try:
            while self.is_open:
                await asyncio.sleep(seconds)
                await self.wake()
                await self.channel_layer.group_add(self._group, self.channel_name)
        except (RedisError, *DATABASE_ERRORS) as error:
            await self._give_up(error)
        finally:
            await self.shut(TRY_AGAIN)

    async def _give_up(self, error: Exception) -> None:
        logger.warning("A socket is closed, because the database or Redis does not answer: %s", error)
        await self.shut(TRY_AGAIN)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await _deny(self, _not_found())


def _user_of(request: ASGIRequest) -> Person:
    with suppress(AuthenticationFailed):
        if found := TokenAuthentication().authenticate(Request(request)):
            user: User = found[0]
            return user
    SessionMiddleware(lambda _: HttpResponse()).process_request(request)
    return get_user(request)


def _not_found() -> HttpResponse:
    return JsonResponse({"detail": "Not found."}, status=404)


async def _deny(consumer: Any, response: HttpResponse) -> None:
    headers = [(b"content-type", b"application/json")]
    await consumer.base_send(
        {"type": "websocket.http.response.start", "status": response.status_code, "headers": headers}
    )
    await consumer.base_send({"type": "websocket.http.response.body", "body": response.content})
    raise StopConsumer
