"""A private PostgreSQL cluster in a temporary folder, which listens only on a Unix socket there."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.server import wait_until

SETTINGS = [
    "listen_addresses=",
    "fsync=off",
    "full_page_writes=off",
    "log_min_messages=fatal",
]
FAST, IMMEDIATE = signal.SIGINT, signal.SIGQUIT
"""Ways to stop. The second is a crash: the next start must recover from the log."""


def programs():
    """Their folder, or None. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self, programs):
        self._programs = programs
        self._folder = tempfile.TemporaryDirectory(prefix="vector-pg-")
        self.folder = self._folder.name
        self._how = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        options = ["--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C.UTF-8"]
        subprocess.run([programs / "initdb", *options, "data"], check=True, **self._how)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-k", self.folder, *(f"--{each}" for each in SETTINGS)]
        self._server = subprocess.Popen(command, **self._how)
        try:
            wait_until(lambda: self._server.poll() is not None or _answers(self.folder), "PostgreSQL")
            assert self._server.poll() is None, "PostgreSQL did not start"
        except BaseException:
            self.stop()
            raise

    def stop(self, how=FAST):
        self._server.send_signal(how)
        self._server.wait()


@contextmanager
def cluster(programs):
    """Gives the folder of the socket."""
    with Cluster(programs) as running:
        yield running.folder


def _answers(folder):
    try:
        psycopg.connect(host=folder, user="postgres").close()
    except psycopg.OperationalError:
        return False
    return True
