"""A socket passes the same checks as a request: Host, Origin, and a login or a token."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser, User
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import ObjectDoesNotExist
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse, JsonResponse
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from vector_app.api.gate import gate
from vector_app.api.permissions import may_enter


class GuardedConsumer(AsyncWebsocketConsumer):
    """Refuses the handshake with the status that a route would give. Subclasses define `find` and `opened`."""

    user: User | AnonymousUser

    def find(self, **route: str) -> None:
        """Look up what the route names, as `self.user` may see it. Raises ObjectDoesNotExist."""

    async def opened(self) -> None:
        """The handshake is done."""

    async def connect(self) -> None:
        if refusal := await self.refusal():
            await _deny(self, refusal)
        await self.accept()
        await self.opened()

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
        return None


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await _deny(self, _not_found())


def _user_of(request: ASGIRequest) -> User | AnonymousUser:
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
