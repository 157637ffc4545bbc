"""Keeps a set of child processes running, and takes them down with it."""

import multiprocessing
import os
import runpy
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Self

from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]
from setproctitle import setproctitle

STOP_SECONDS = 8
LONGEST_PAUSE_SECONDS = 15
PYTHON_M = (sys.executable, "-m")


@dataclass
class Child:
    """A `python -m` command is run in a fork, which has the supervisor's imports and shares their memory.

    So the supervisor must have one thread, and no open database connection.
    """

    name: str
    command: Sequence[str]
    without: Sequence[str] = ()
    """Environment variables that it must never hold. If one is set, it gets a new interpreter."""
    process: BaseProcess | None = None
    started_at: float = 0
    pause: float = 0

    def start(self) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self._run, name=self.name)
        self.process.start()
        self.started_at = time.monotonic()

    def kill(self) -> None:
        if self.process and self.process.pid:
            self.process.kill()
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.join()
            self.process = None

    def _run(self) -> None:
        # Its own session keeps the terminal's Ctrl-C away, so that the supervisor decides the order of stopping.
        # The kernel kills it if the supervisor dies, even by SIGKILL; Celery does the same for a worker's pool.
        os.setsid()
        set_pdeathsig("SIGKILL")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        environment = {name: value for name, value in os.environ.items() if name not in self.without}
        if tuple(self.command[:2]) != PYTHON_M or environment != os.environ:
            os.execve(self.command[0], list(self.command), environment)
        setproctitle(" ".join(self.command))
        sys.argv = list(self.command[2:])
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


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
            while any(process.is_alive() for process in running) and time.monotonic() < deadline:
                time.sleep(0.02)
            for child in group:
                child.kill()

    def tend(self) -> list[str]:
        """Starts what is not running, and returns the names of the children that it found dead."""
        dead = []
        for child in (child for group in self.groups for child in group):
            age = time.monotonic() - child.started_at
            if child.process and (status := child.process.exitcode) is not None:
                self.report(f"The {child.name} exited with status {status}.")
                dead.append(child.name)
                child.kill()
                child.pause = 0 if age > LONGEST_PAUSE_SECONDS else min(2 * child.pause + 1, LONGEST_PAUSE_SECONDS)
            elif not child.process and age >= child.pause:
                child.start()
        return dead
