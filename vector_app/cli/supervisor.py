"""Keeps a set of child processes running, and takes them down with it."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]

STOP_SECONDS = 8
LONGEST_PAUSE_SECONDS = 15


@dataclass
class Child:
    name: str
    command: Sequence[str]
    without: Sequence[str] = ()
    """Environment variables that it does not get."""
    process: subprocess.Popen[bytes] | None = None
    started_at: float = 0
    pause: float = 0

    def start(self) -> None:
        # Its own session keeps the terminal's Ctrl-C away, so that the supervisor decides the order of stopping.
        # The kernel kills it if the supervisor dies, even by SIGKILL; Celery does the same for a worker's pool.
        self.process = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name not in self.without},
            start_new_session=True,
            preexec_fn=lambda: set_pdeathsig("SIGKILL"),
        )
        self.started_at = time.monotonic()

    def kill(self) -> None:
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None


class Supervisor:
    """Groups start in the order given and stop in reverse, so a broker outlives its clients."""

    def __init__(self, groups: Sequence[Sequence[Child]], report: Callable[[str], None]) -> None:
        self.groups = groups
        self.report = report

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for group in reversed(self.groups):
            running = [child.process for child in group if child.process]
            for process in running:
                process.terminate()
            deadline = time.monotonic() + STOP_SECONDS
            for process in running:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(max(0, deadline - time.monotonic()))
            for child in group:
                child.kill()

    def tend(self) -> list[str]:
        """Starts what is not running, and returns the names of the children that it found dead."""
        dead = []
        for child in (child for group in self.groups for child in group):
            age = time.monotonic() - child.started_at
            if child.process and (status := child.process.poll()) is not None:
                self.report(f"The {child.name} exited with status {status}.")
                dead.append(child.name)
                child.kill()
                child.pause = 0 if age > LONGEST_PAUSE_SECONDS else min(2 * child.pause + 1, LONGEST_PAUSE_SECONDS)
            elif not child.process and age >= child.pause:
                child.start()
        return dead
