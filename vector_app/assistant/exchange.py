"""An answer under way. It belongs to no socket, so one may drop and another follow it from the start."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import groupby
from typing import Any

from vector_app.assistant.approvals import Approvals
from vector_app.assistant.frames import Frame, ResponseComplete
from vector_app.assistant.halt import Halt
from vector_app.assistant.transcript import Transcript

Sent = dict[str, Any]


class LiveExchange:
    def __init__(
        self, conversation_id: str, number: int, transcript: Transcript, halt: Halt, approvals: Approvals
    ) -> None:
        self.conversation_id = conversation_id
        self.number = number
        self.transcript = transcript
        self.halt = halt
        self.approvals = approvals
        self.is_over = False
        self._frames: list[Sent] = []
        self._news = asyncio.Event()

    def send(self, frame: Frame) -> None:
        self._frames.append(self.stamped(frame))
        self._news.set()

    def end(self) -> None:
        self.is_over = True
        self.send(ResponseComplete())

    def stamped(self, frame: Frame) -> Sent:
        return frame.model_dump(mode="json") | {"conversation_id": self.conversation_id, "exchange": self.number}

    @property
    def record(self) -> list[Sent]:
        """The frames so far, with each run of tokens joined."""
        record: list[Sent] = []
        for kind, run in groupby(self._frames, key=lambda frame: frame["type"]):
            frames = list(run)
            record += [frames[0] | {"token": "".join(f["token"] for f in frames)}] if kind == "token_stream" else frames
        return record

    @property
    def last_words(self) -> str:
        return last_words(self.record)

    @property
    def prose(self) -> list[str]:
        """All that the model has written for the user, in the chat and on the canvas."""
        return [frame[field] for frame in self.record for field in ("token", "content") if field in frame]

    async def follow(self) -> AsyncIterator[Sent]:
        position = 0
        while position < len(self._frames) or not self.is_over:
            if position < len(self._frames):
                position += 1
                yield self._frames[position - 1]
            else:
                self._news.clear()
                await self._news.wait()


def last_words(record: Sequence[Sent]) -> str:
    return next((frame["token"].strip() for frame in reversed(record) if frame["type"] == "token_stream"), "")
