"""The ASGI handler, called as a server calls it."""

import asyncio
import json
import logging
import threading
from contextlib import contextmanager

import pytest
import redis
from django.db import OperationalError, connection
from django.db.backends.signals import connection_created

from tests.factories import UserFactory
from vector_app.api.handler import POLL_THREADS, Handler
from vector_app.models import Token
from vector_app.services.labs import lab_service

UPLOAD = {"content-type": "multipart/form-data; boundary=b"}


class Exchange:
    """One request. `read_before_reply` is how many pieces of its body had been taken when the answer began."""

    def __init__(self, handler, method, path, headers=(), pieces=(b"",)):
        self.left, self.read, self.body = list(pieces), 0, b""
        scope = {"type": "http", "method": method, "path": path, "client": ("127.0.0.1", 1)}
        scope["headers"] = [(k.encode(), str(v).encode()) for k, v in {"host": "localhost", **dict(headers)}.items()]
        asyncio.run(handler(scope, self.receive, self.send))

    async def receive(self):
        if not self.left:
            await asyncio.Future()
        self.read += 1
        return {"type": "http.request", "body": self.left.pop(0), "more_body": bool(self.left)}

    async def send(self, message):
        if message["type"] == "http.response.start":
            self.status, self.read_before_reply = message["status"], self.read
        self.body += message.get("body", b"")


@pytest.fixture
def handler(transactional_db):
    handler = Handler()
    yield handler
    handler.poll_threads.shutdown()


@pytest.fixture
def opened():
    """The database connections that the poll threads open."""
    found = []

    def note(connection, **_):
        if threading.current_thread().name.startswith("poll"):
            found.append(connection)

    connection_created.connect(note)
    yield found
    connection_created.disconnect(note)
    for each in found:
        each.inc_thread_sharing()
        each.close()


@pytest.mark.parametrize(
    ("path", "headers", "status", "cause"),
    [
        ("/api/labs/create", {"content-length": 1_000_001}, 413, "VECTOR_MAX_BODY_BYTES"),
        ("/login", {"content-length": 10**12}, 413, "VECTOR_MAX_BODY_BYTES"),
        ("/api/documents", {"content-length": 26_000_001, **UPLOAD}, 413, "VECTOR_MAX_DOCUMENT_BYTES"),
        ("/api/catalogs", {"content-length": 101_000_001, **UPLOAD}, 413, "VECTOR_MAX_CATALOG_BYTES"),
        ("/api/labs/import", {"content-length": 12_000_000, **UPLOAD}, 413, "VECTOR_MAX_LAB_FILE_BYTES"),
        ("/api/labs/create", {"transfer-encoding": "chunked"}, 411, "Content-Length"),
    ],
)
def test_a_body_that_is_too_long_is_refused_before_any_of_it_is_read(handler, path, headers, status, cause):
    refused = Exchange(handler, "POST", path, headers, [b"x"] * 3)

    assert (refused.status, refused.read_before_reply, refused.left) == (status, 0, [])
    assert cause in json.loads(refused.body)["detail"]


def test_a_large_upload_is_read_only_from_someone_who_may_make_it(handler, settings):
    settings.VECTOR_AUTH, settings.VECTOR_MAX_BODY_BYTES = "required", 100
    body = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n%s\r\n--b--' % (b"OSPF " * 99)
    headers = {"content-length": len(body), **UPLOAD}
    token = {"authorization": f"Token {Token.objects.create(user=UserFactory())}"}

    stranger = Exchange(handler, "POST", "/api/documents", headers, [body])
    user = Exchange(handler, "POST", "/api/documents", headers | token, [body])

    assert (stranger.status, stranger.read_before_reply) == (413, 0)
    assert (user.status, json.loads(user.body)["name"]) == (200, "a.txt")


def test_polls_share_their_connections_and_still_see_each_change(handler, api, opened):
    lab = api.create(interactive=False)

    def poll():
        return json.loads(Exchange(handler, "GET", f"/api/labs/{lab}/status").body)["status"]

    assert {poll() for _ in range(5)} == {"generation_starting"}
    api.work(lab)
    assert poll() == "completed"
    assert 1 <= len(opened) <= POLL_THREADS
    if connection.vendor == "postgresql":
        for each in opened:
            connection.cursor().execute("SELECT pg_terminate_backend(%s, 5000)", [each.connection.info.backend_pid])
        assert {poll() for _ in range(5)} == {"completed"}


@contextmanager
def database_away():
    def refuse(*_):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse):
        yield


@pytest.mark.parametrize(
    ("path", "accept"),
    [("/api/labs", "application/json"), ("/api/labs", "text/html"), ("/", "text/html"), ("/gone", "text/html")],
)
def test_a_database_that_is_away_gives_a_503_and_a_warning(api, caplog, path, accept):
    api.force_login(UserFactory())

    with database_away():
        reply = api.get(path, HTTP_ACCEPT=accept)

    assert (reply.status_code, reply["Retry-After"]) == (503, "5")
    assert "The database does not answer" in reply.text
    assert reply["Content-Type"].startswith("application/json" if path.startswith("/api/") else "text/html")
    assert [(each.levelno, "connection refused" in each.message) for each in caplog.records] == [
        (logging.WARNING, True)
    ]


def test_a_redis_that_is_away_gives_a_503(api, settings, monkeypatch):
    monkeypatch.setattr(lab_service, "visible_to", lambda _: redis.Redis.from_url(settings.REDIS_URL).ping())

    reply = api.get("/api/labs")

    assert (reply.status_code, reply.json()) == (503, {"detail": "Redis does not answer. Try again in a moment."})


def test_a_server_that_is_not_ready_is_no_error_in_the_log(api, caplog):
    assert api.get("/healthz").status_code == 503
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
