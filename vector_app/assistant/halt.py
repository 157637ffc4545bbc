"""What ends an answer early: the user's stop, or its deadline."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

from vector_app.assistant.frames import Reason

T = TypeVar("T")


class Halted(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Halt:
    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._stopped = asyncio.Event()

    def stop(self) -> None:
        self._stopped.set()

    def check(self) -> None:
        if self._stopped.is_set():
            raise Halted(Reason.STOPPED)
        if time.monotonic() >= self._deadline:
            raise Halted(Reason.DEADLINE)

    async def race(self, work: Coroutine[Any, Any, T]) -> T:
        """The work's result. If the answer ends first, the work is cancelled and `Halted` is raised."""
        task, stopped = asyncio.create_task(work), asyncio.create_task(self._stopped.wait())
        try:
            self.check()
            seconds = self._deadline - time.monotonic()
            await asyncio.wait([task, stopped], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            raise Halted(Reason.STOPPED if self._stopped.is_set() else Reason.DEADLINE)
        finally:
            task.cancel()
            stopped.cancel()
