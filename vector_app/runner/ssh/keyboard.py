"""What an SSH client has typed and the console has not yet taken."""

import asyncio
import re
from collections import deque

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

UNFINISHED = re.compile(r"\x1b(O|\[[0-?]{0,16})?")
"""The start of an escape sequence. prompt_toolkit's own parser would keep one of any length."""


class Keyboard:
    def __init__(self) -> None:
        self._characters: deque[str] = deque()
        self._arrived = asyncio.Event()
        self._has_ended = False
        self._sequence = self._previous = ""

    def __len__(self) -> int:
        return len(self._characters)

    def feed(self, text: str) -> None:
        self._characters.extend(text)
        self._arrived.set()

    def end(self) -> None:
        self._has_ended = True
        self._arrived.set()

    def clear(self) -> None:
        self._characters.clear()

    def take(self) -> str | None:
        """The next key, if there is one: a character, or one of `Keys`. Every kind of line end is one `Keys.Enter`."""
        while self._characters:
            self._sequence += self._characters.popleft()
            if UNFINISHED.fullmatch(self._sequence):
                continue
            previous, typed = self._previous, self._sequence
            self._previous, self._sequence = typed, ""
            if typed != "\n":
                key = ANSI_SEQUENCES.get(typed, typed)
                return key if isinstance(key, str) else Keys.Ignore
            if previous != "\r":
                return Keys.Enter
        return None

    async def wait(self) -> None:
        """Until there may be more to take. Raises EOFError if there never will be."""
        if not self._characters:
            if self._has_ended:
                raise EOFError
            self._arrived.clear()
            await self._arrived.wait()
