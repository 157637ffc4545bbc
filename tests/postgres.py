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
    "synchronous_commit=off",
    "full_page_writes=off",
    "log_min_messages=fatal",
]


def programs():
    """Their folder, or None. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


@contextmanager
def cluster(programs):
    """Gives the folder of the socket."""
    with tempfile.TemporaryDirectory(prefix="vector-pg-") as folder:
        how = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        options = ["--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C.UTF-8"]
        subprocess.run([programs / "initdb", *options, "data"], check=True, **how)
        command = [programs / "postgres", "-D", "data", "-k", folder, *(f"--{setting}" for setting in SETTINGS)]
        with subprocess.Popen(command, **how) as server:
            try:
                wait_until(lambda: server.poll() is not None or _answers(folder), "PostgreSQL")
                assert server.poll() is None, "PostgreSQL did not start"
                yield folder
            finally:
                server.send_signal(signal.SIGINT)


def _answers(folder):
    try:
        psycopg.connect(host=folder, user="postgres").close()
    except psycopg.OperationalError:
        return False
    return True
