"""Sockets to the real ASGI application, which runs on one event loop beside the test."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from anyio.from_thread import start_blocking_portal
from asgiref.testing import ApplicationCommunicator
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from internal_apps.asgi import application
from tests.factories import UserFactory
from vector_app.models import Token
from vector_app.services.assistant import answers

NOTES = """# Timers

Hello packets leave every ten seconds on campus links.

# Cabling

The campus uses orange cables for hello traffic.
"""


class Frames(list):
    def of(self, kind):
        return [frame for frame in self if frame["type"] == kind]

    @property
    def kinds(self):
        return [frame["type"] for frame in self if frame["type"] != "token_stream"]

    @property
    def streamed(self):
        return "".join(frame["token"] for frame in self.of("token_stream"))

    @property
    def final(self):
        [final] = self.of("chat_response") + self.of("agent_final_response")
        assert self[-2:] == [final, *self.of("response_complete")]
        return final


class Socket:
    def __init__(self, portal, token, query):
        headers = [(b"host", b"localhost"), (b"authorization", f"Token {token}".encode())]
        scope = {"type": "websocket", "path": "/ws/assistant", "query_string": query.encode(), "headers": headers}
        self._portal, self._app = portal, ApplicationCommunicator(application, scope | {"client": ("127.0.0.1", 1)})
        portal.call(self._app.send_input, {"type": "websocket.connect"})
        assert self.receive()["type"] == "websocket.accept"

    def receive(self):
        return self._portal.call(self._app.receive_output, 60)

    def send_text(self, text):
        self._portal.call(self._app.send_input, {"type": "websocket.receive", "text": text})

    def send(self, type, **fields):
        self.send_text(json.dumps({"type": type, **fields}))

    def until(self, kind="response_complete"):
        frames = Frames()
        while not frames.of(kind):
            frames.append(json.loads(self.receive()["text"]))
            assert kind == frames[-1]["type"] or frames[-1]["type"] != "response_complete", frames
        return frames

    def ask(self, content="How often do hello packets leave?", until="response_complete", **fields):
        self.send("chat", content=content, **fields)
        return self.until(until)

    def drop(self):
        self._portal.call(self._app.send_input, {"type": "websocket.disconnect", "code": 1006})
        self._portal.call(self._app.wait, 10)


class Person:
    def __init__(self, portal):
        self.user, self.api, self._portal = UserFactory(), APIClient(SERVER_NAME="localhost"), portal
        self.token = Token.objects.create(user=self.user)
        self.api.credentials(HTTP_AUTHORIZATION=f"Token {self.token}")

    def connect(self, conversation_id=""):
        return Socket(self._portal, self.token, conversation_id and f"conversation_id={conversation_id}")

    def upload(self, text=NOTES):
        reply = self.api.post("/api/documents", {"file": SimpleUploadedFile("notes.md", text.encode())}, "multipart")
        assert reply.status_code < 300, reply.content
        return self.user.documents.latest("created_at").pk


@pytest.fixture
def pools(transactional_db, monkeypatch):
    """A call that was given up still records itself, and must have done so before the tables are emptied."""
    with ThreadPoolExecutor(20) as waiting, ThreadPoolExecutor(4) as storing:
        monkeypatch.setattr(answers, "_waiting", waiting)
        monkeypatch.setattr(answers, "_storing", storing)
        yield


@pytest.fixture
def portal(pools, settings):
    settings.VECTOR_AUTH = "required"
    with start_blocking_portal() as portal:
        yield portal
        portal.call(portal.stop, True)


@pytest.fixture
def teacher(portal):
    return Person(portal)


@pytest.fixture
def stranger(portal):
    return Person(portal)


@pytest.fixture
def socket(teacher):
    return teacher.connect()
