"""What a site holds on this machine. Other tests run labs meanwhile, so only what this test started counts."""

import ctypes
import os
from contextlib import suppress
from pathlib import Path

from tests.server import command_of, family_of, living_processes

PR_SET_CHILD_SUBREAPER = 36
KINDS = ("user", "net", "mnt", "pid", "ipc", "uts")
COME_AND_GO = ("-wal", "-shm")
"""SQLite removes these whenever its last connection closes."""


class Holdings:
    """While it is open this process adopts orphans, which would otherwise pass to init and out of sight."""

    def __init__(self, folder):
        self._folder = folder
        self._earlier = _own_children()

    def __enter__(self):
        _adopt_orphans(True)
        return self

    def __exit__(self, *_):
        _adopt_orphans(False)
        for pid in _own_children() - self._earlier:
            os.waitpid(pid, os.WNOHANG)

    def processes(self):
        children = (_own_children() - self._earlier) & living_processes().keys()
        return {pid: command_of(pid) for child in children for pid in family_of(child)}

    def namespaces(self):
        return {name for pid in self.processes() for name in _namespaces_of(pid)} - _namespaces_of(os.getpid())

    def files(self):
        return {path for path in self._folder.rglob("*") if not path.name.endswith(COME_AND_GO)}


def _adopt_orphans(on):
    assert ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, int(on), 0, 0, 0) == 0


def _own_children():
    """With those that have ended, and wait to be reaped."""
    found = set()
    for thread in Path("/proc/self/task").iterdir():
        with suppress(OSError):
            found |= set(map(int, (thread / "children").read_text().split()))
    return found


def _namespaces_of(pid):
    """Those that it is in, and those that it keeps alive by a descriptor."""
    links, found = [Path(f"/proc/{pid}/ns/{kind}") for kind in KINDS], set()
    with suppress(OSError):
        links += Path(f"/proc/{pid}/fd").iterdir()
    for link in links:
        with suppress(OSError):
            found.add(str(link.readlink()))
    return {name for name in found if name.partition(":")[0] in KINDS}
