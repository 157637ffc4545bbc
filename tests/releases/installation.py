"""A server with logins, and its users, for recording a release and for opening one."""

import json
from contextlib import contextmanager
from pathlib import Path

import httpx2

from tests import postgres
from tests.server import Server

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/lab.yaml"))
PASSWORD = "not a real password"


def differences(then, now, place):
    """What has been lost or changed. A later version may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from differences(value, now.get(name, "(missing)"), f"{place} {name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for number, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place} {number}")
    elif then != now:
        yield f"{place}: {then!r} has become {now!r}"


def serving(folder, **environment):
    return Server(folder, VECTOR_AUTH="required", **environment)


@contextmanager
def postgresql_url(programs):
    with postgres.cluster(programs) as sockets:
        yield f"postgres:///postgres?user=postgres&host={sockets}"


class User:
    def __init__(self, server):
        self.server = server
        self.http = httpx2.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False, timeout=90)
        self.http.get("/login")

    @classmethod
    def logged_in(cls, server, username):
        user = cls(server)
        reply = user.http.post("/login", data={"username": username, "password": PASSWORD}, headers=user._csrf)
        assert reply.status_code == 302, f"{username} cannot log in"
        return user

    def get(self, path):
        return self._read(self.http.get(path))

    def post(self, path, **body):
        return self._read(self.http.post(path, json=body, headers=self._csrf))

    def upload(self, path, name, text):
        return self._read(self.http.post(path, files={"file": (name, text.encode())}, headers=self._csrf))

    def edit(self, draft, message):
        body = {"workflowId": draft, "message": message}
        self.http.post("/api/workflows/chat", json=body, headers=self._csrf).raise_for_status()

    def ask(self, question):
        """The frames of the assistant's answer."""
        with self.server.socket("/ws/assistant", Cookie=f"sessionid={self.http.cookies['sessionid']}") as socket:
            socket.send(json.dumps({"type": "chat", "content": question}))
            frames = [json.loads(socket.recv(60))]
            while frames[-1]["type"] != "response_complete":
                frames.append(json.loads(socket.recv(60)))
        return frames

    @property
    def _csrf(self):
        return {"X-CSRFToken": self.http.cookies["csrftoken"]}

    def _read(self, reply):
        """Without the server's address, which differs from run to run."""
        assert reply.is_success, f"{reply.url}: {reply.status_code} {reply.text}"
        return json.loads(reply.text.replace(f"http://127.0.0.1:{self.server.port}", ""))
