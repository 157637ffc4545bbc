"""Django's ASGI handler, changed so that a poll is cheap and a body that will be refused is never stored."""

import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, cast

from asgiref.sync import sync_to_async
from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from vector_app.api import outages
from vector_app.api.gate import View, body_limit, gate
from vector_app.services.runs.outages import DATABASE_ERRORS

POLL, POLL_THREADS = re.compile(r"/api/labs/[\w-]+/status"), 2


class Handler(ASGIHandler):
    def __init__(self) -> None:
        # Every view is synchronous. Django's own choice would change threads at each middleware, and back.
        self.load_middleware(is_async=False)
        self.poll_threads = ThreadPoolExecutor(POLL_THREADS, "poll")

    async def handle(self, scope: Any, receive: Receive, send: Send) -> None:
        if _may_be_too_long(scope) and (refusal := await sync_to_async(self._judge_headers)(scope)):
            await _refuse_unread(refusal, receive, send)
        elif scope["method"] == "GET" and POLL.fullmatch(scope["path"]):
            poll = sync_to_async(self._poll, thread_sensitive=False, executor=self.poll_threads)
            await self.send_response(await poll(scope), send)
        else:
            await super().handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

    def _poll(self, scope: dict[str, Any]) -> HttpResponseBase:
        """Any other request gets a new thread and a new database connection, which cost more than a poll does.

        A poll never waits for anything, so all of them share a few threads that stay connected.
        """
        if connection.connection and not connection.is_usable():
            connection.close()
        request, malformed = self.create_request(scope, BytesIO())
        return self.get_response(request) if request else cast(HttpResponse, malformed)

    def _judge_headers(self, scope: dict[str, Any]) -> HttpResponse | None:
        """The refusal that the middleware would give once the body had been read, if any."""
        request, malformed = self.create_request(scope, BytesIO())
        if request is None:
            return cast(HttpResponse, malformed)
        with_user = SessionMiddleware(AuthenticationMiddleware(body_limit(lambda _: HttpResponse())))
        try:
            response = gate(cast(View, with_user))(request)
        except DATABASE_ERRORS as error:
            return outages.unavailable(request, error)
        finally:
            connection.close()
        return response if response.status_code != 200 else None


def _may_be_too_long(scope: dict[str, Any]) -> bool:
    headers = dict(scope["headers"])
    return b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > settings.VECTOR_MAX_BODY_BYTES


async def _refuse_unread(refusal: HttpResponse, receive: Receive, send: Send) -> None:
    """Answers at once. What still arrives is dropped, since many clients read nothing until they have sent it all."""
    headers = [(b"content-type", refusal["Content-Type"].encode()), (b"content-length", b"%d" % len(refusal.content))]
    await send({"type": "http.response.start", "status": refusal.status_code, "headers": headers, "trailers": False})
    await send({"type": "http.response.body", "body": refusal.content, "more_body": True})
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.body", "body": b"", "more_body": False})
