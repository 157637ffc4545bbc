"""A runner's children: one process for each live lab.

Labs share no interpreter lock, so the kernel keeps one learner's giant paste from slowing another's console, and a
crash takes down one lab. They are forked from a parent that has loaded everything, so they start at once and share its
memory.
"""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Collection, Hashable
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from vector_app.network.ios.modes import CONFIG, HOST, PRIVILEGED, USER, grammar, load_commands
from vector_app.network.lab.topology import DeviceKind

Key = TypeVar("Key", bound=Hashable)


class Processes(Generic[Key]):
    """Use it from a process that has one thread, and no open connection at the moment of a `start`."""

    def __init__(self, work: Callable[[Key], None]) -> None:
        self._work = work
        self._running: dict[Key, BaseProcess] = {}
        load_commands()
        for mode in (USER, PRIVILEGED, CONFIG, HOST):
            for kind in DeviceKind:
                grammar(mode, kind)
        gc.freeze()

    def start(self, key: Key) -> None:
        self._running[key] = multiprocessing.get_context("fork").Process(target=self._live, args=[key])
        self._running[key].start()

    def keep_only(self, wanted: Collection[Key]) -> list[Key]:
        """Ends all the others. Returns those that are wanted and have no process, as after a crash."""
        for key, process in list(self._running.items()):
            if key not in wanted or not process.is_alive():
                process.kill()
                process.join()
                del self._running[key]
        return [key for key in wanted if key not in self._running]

    def _live(self, key: Key) -> None:
        # The runner decides when a lab ends, after its configs are stored.
        os.setsid()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        self._work(key)
