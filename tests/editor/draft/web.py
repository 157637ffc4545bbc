"""A real web process on the tests' database, and a y-websocket client for it."""

import os
import socket
import subprocess
import sys
from urllib.parse import quote

from django.db import connection
from pycrdt import (
    Awareness,
    Doc,
    create_awareness_message,
    create_sync_message,
    create_update_message,
    handle_sync_message,
    read_message,
)
from websockets.sync.client import connect

from vector_app.editor import edits
from vector_app.editor.document import read


class Web:
    """The listening socket outlives the process, so a client that connects waits for the next one."""

    def __init__(self, log, **environment):
        name, host = connection.settings_dict["NAME"], connection.settings_dict["HOST"]
        is_sqlite = connection.vendor == "sqlite"
        url = f"sqlite:///{name}" if is_sqlite else f"postgres://postgres@/{name}?host={quote(str(host))}"
        self.environment = os.environ | environment
        self.environment |= {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "internal_apps.settings"}
        self.listener, self.log = socket.create_server(("127.0.0.1", 0)), log
        self.start()

    def start(self):
        handle = self.listener.fileno()
        command = [sys.executable, "-m", "uvicorn", "internal_apps.asgi:application", f"--fd={handle}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, pass_fds=[handle], stdout=log, stderr=log)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def socket(self, draft, token):
        url = f"ws://127.0.0.1:{self.listener.getsockname()[1]}/ws/workflows/{draft.pk}"
        headers = {"Authorization": f"Token {token}"} if token else {}
        return connect(url, additional_headers=headers, proxy=None, open_timeout=60, close_timeout=1)


class Client:
    def __init__(self, socket, doc=None):
        self.socket, self.doc = socket, Doc() if doc is None else doc
        self.awareness, self.complaints = Awareness(self.doc), []
        self.sync()

    @property
    def names(self):
        return [node.name for node in read(self.doc).nodes.values()]

    @property
    def present(self):
        return sorted(state["name"] for state in self.awareness.states.values() if state)

    def sync(self):
        """Twice, so that the server has also dealt with our answer to its own request."""
        for _ in range(2):
            self.socket.send(create_sync_message(self.doc))
            while not self.hear().startswith(b"\0\1"):
                pass

    def hear(self):
        frame = self.socket.recv(30)
        if frame[0] == 0 and (reply := handle_sync_message(frame[1:], self.doc)):
            self.socket.send(reply)
        elif frame[0] == 1:
            self.awareness.apply_awareness_update(read_message(frame[1:]), "server")
            self.socket.send(frame)  # As y-websocket does.
        elif frame[0] == 2:
            self.complaints.append(read_message(frame[2:]).decode())
        return frame

    def until(self, condition):
        while not condition():
            self.hear()

    def prepare(self, *plan):
        before = self.doc.get_state()
        edits.apply(self.doc, plan)
        return create_update_message(self.doc.get_update(before))

    def edit(self, *plan):
        self.socket.send(self.prepare(*plan))

    def appear(self, name):
        self.awareness.set_local_state({"name": name})
        self.socket.send(create_awareness_message(self.awareness.encode_awareness_update([self.doc.client_id])))
