"""A real `vector-labs up` on loopback."""

import atexit
import copy
import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

from websockets.sync.client import connect

COMMAND = Path(sys.executable).with_name("vector-labs")
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_until(condition, what, seconds=60, every=0.1):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(every)
    return result


def living_processes():
    """Each process's parent, by pid."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = stat.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def children_of(parent):
    return [pid for pid, its_parent in living_processes().items() if its_parent == parent]


def family_of(ancestor):
    parents, family = living_processes(), {ancestor}
    while more := {pid for pid, parent in parents.items() if parent in family} - family:
        family |= more
    return family


def command_of(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_text(errors="replace").replace("\0", " ").strip()
    except OSError:
        return ""


def free_port():
    """It stays bound, so that the kernel gives it to nobody else while a server starts. A server can still listen."""
    holder = socket.socket()
    atexit.register(holder.close)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


class Client:
    def __init__(self, port):
        self.port, self.token = port, None

    def acting_as(self, token):
        """The same server, for a client that sends this token."""
        client = copy.copy(self)
        client.token = token
        return client

    @property
    def _credentials(self):
        return {"Authorization": f"Token {self.token}"} if self.token else {}

    def socket(self, path, **headers):
        url = f"ws://127.0.0.1:{self.port}{path}"
        return connect(url, additional_headers=self._credentials | headers, proxy=None, max_size=None)

    def request(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        url = f"http://127.0.0.1:{self.port}{path}"
        headers = {"Content-Type": "application/json", **self._credentials}
        try:
            reply = NO_PROXY.open(urllib.request.Request(url, data, headers, method=method), timeout=90)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            is_json = "json" in reply.headers.get_content_type()
            return reply.status, json.load(reply) if is_json else reply.read().decode()

    def health(self):
        """None while nothing listens."""
        with suppress(OSError):
            return self.request("/healthz")[1]
        return None

    def create(self, prompt, **options):
        status, reply = self.request("/api/labs/create", {"prompt": prompt, **options})
        assert status == 200, reply
        return reply["lab_id"]

    def wait_for(self, lab, *statuses):
        def reached():
            status = self.request(f"/api/labs/{lab}/status")[1]
            return status["status"] in (*statuses, "completed", "failed") and status

        return wait_until(reached, f"{lab} to move on", every=0.25)


class Server(Client):
    def __init__(self, folder, *arguments, command=COMMAND, **environment):
        super().__init__(free_port())
        self.environment = os.environ | {"VECTOR_DATA_DIR": str(folder / "data"), **environment}
        self.log = folder / f"up-{self.port}.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [command, "up", "--port", str(self.port), *arguments],
                env=self.environment,
                cwd=folder,
                stdout=log,
                stderr=log,
            )

    def __enter__(self):
        try:
            wait_until(lambda: "is ready" in self.output or self.process.poll() is not None, "the server")
            assert self.process.poll() is None, self.output
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, error=None, *_):
        """pytest shows the log only beside a failure. A benchmark wants it only then, too."""
        self.process.terminate()
        self.process.wait(30)
        if error or "PYTEST_CURRENT_TEST" in os.environ:
            print(self.output)

    @property
    def output(self):
        return self.log.read_text()

    def shell(self, code):
        """Runs Python on the server's database, as `manage.py shell` does, and gives what it prints."""
        command = [sys.executable, "-m", "django", "shell", "--settings=internal_apps.settings", "-v0", "-c", code]
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def child(self, word):
        return next(pid for pid in children_of(self.process.pid) if word in command_of(pid))

    def family(self):
        return family_of(self.process.pid)
