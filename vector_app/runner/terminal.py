"""A device's console as its learner sees it: lines are taken in order, and what was printed can be read again."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from vector_app.network import limits
from vector_app.network.ios.console import CTRL_C, CTRL_Z, LONGEST_LINE, Console
from vector_app.runner.protocol import LabRefusal, Printed, Screen

logger = logging.getLogger(__name__)

SCROLLBACK = 250_000
"""In characters: enough for the echo of the longest paste."""

Found = TypeVar("Found")


def named(by_device: Mapping[str, Found], name: str) -> Found:
    for device, found in by_device.items():
        if device.lower() == name.lower():
            return found
    raise LabRefusal(f"There is no console named {name[:40]!r}. This lab has {', '.join(by_device)}.")


class Terminal:
    def __init__(
        self,
        console: Console,
        changed: Callable[[], None],
        typed: Callable[[], None],
        typing: Callable[[], None] = lambda: None,
        *,
        echoes: bool = True,
    ) -> None:
        """`changed` is called when the screen changes, and `typed` after some input and before the next prompt.

        `typing` is called before and after each line.
        """
        self.console = console
        self._changed, self._typed, self._typing, self._echoes = changed, typed, typing, echoes
        self._typist = ThreadPoolExecutor(1, thread_name_prefix=console.device.name)
        self._lock = threading.Lock()
        self._text = console.opening and f"{console.opening}\n"
        self._forgotten = 0
        self._waiting = 0
        self._interruptions = 0

    def enter(self, lines: Sequence[str]) -> Future[Printed]:
        with self._lock:
            if self._waiting + len(lines) > limits.CONSOLE_LINES.value:
                raise LabRefusal(f"Nothing was typed: that input would pass {limits.CONSOLE_LINES}.")
            self._waiting += len(lines)
            return self._typist.submit(copy_context().run, self._type_all, lines, self._interruptions)

    def interrupt(self) -> bool:
        """Stop the running command and drop the lines behind it. Says whether there were any."""
        with self._lock:
            self._interruptions += 1
            self.console.interrupted.set()
            return self._waiting > 0

    def close(self) -> None:
        self.interrupt()
        self._typist.submit(self.console.hang_up)
        self._typist.shutdown(wait=False)

    def screen(self, after: int | None) -> tuple[Screen, int]:
        """What was printed after that many characters, and the count to give next time."""
        innermost = self.console
        while innermost.far_end:
            innermost = innermost.far_end
        with self._lock:
            start = -1 if after is None else after - self._forgotten
            screen = Screen(
                device=self.console.device.name,
                text=self._text[max(start, 0) :],
                replace=start < 0,
                prompt=self.console.prompt,
                secret=self.console.hides_input,
                literal=innermost.is_asking,
                busy=self._waiting > 0,
            )
            return screen, self._forgotten + len(self._text)

    def _type_all(self, lines: Sequence[str], interruptions: int) -> Printed:
        outputs = []
        try:
            for line in lines:
                if self._interruptions == interruptions:
                    self._typing()
                    outputs.append(self._type(line, interruptions))
                    self._typing()
            self._typed()
        finally:
            with self._lock:
                self._waiting -= len(lines)
            self._changed()
        return Printed(output="\n".join(filter(None, outputs)), prompt=self.console.prompt)

    def _type(self, line: str, interruptions: int) -> str:
        def stream(text: str) -> None:
            # A console forgets an interruption that came just before its command began.
            if self._interruptions != interruptions:
                self.console.interrupted.set()
            self._print(text)

        if self._echoes:
            self._print(f"{self.console.prompt}{'' if self.console.hides_input else _echo(line)}\n")
        try:
            return self.console.send(line, stream).output
        except Exception:
            logger.exception("A command failed on %s", self.console.device.name)
            self._print(apology := "% The emulator failed on that line. The server's log has the details.\n")
            return apology.strip()

    def _print(self, text: str) -> None:
        with self._lock:
            self._text += text
            if len(self._text) > 2 * SCROLLBACK:
                self._forgotten += len(self._text) - SCROLLBACK
                self._text = self._text[-SCROLLBACK:]
        self._changed()


def _echo(line: str) -> str:
    """Nothing typed comes back as an escape sequence."""
    shown = line[:LONGEST_LINE].replace("\t", " ").replace(CTRL_C, "^C").replace(CTRL_Z, "^Z")
    return "".join(filter(str.isprintable, shown))
