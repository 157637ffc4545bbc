"""What the process of a live lab does: boot it, then answer on a channel of its own until the runner ends it."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from redis import RedisError

from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.ios.console import CTRL_C
from vector_app.runner import protocol, questions
from vector_app.runner.live_lab import LiveLab, Store
from vector_app.runner.protocol import Frame, LabRefusal, Layer, Question, Request
from vector_app.runner.viewers import Viewers

logger = logging.getLogger(__name__)

FRAME_GAP = 0.03
"""The least time between two updates of a viewer, so that an endless ping costs the web server little."""
GATHER = 0.004
"""Most commands end within this, and so take one frame."""
LOOK_SECONDS = 2
"""A switch changes with nobody typing: it learns a sticky address, or disables a port."""
USE_NOTED_EVERY = 5


def serve(store: Store, layer: Layer) -> None:
    asyncio.run(_serve(store, layer))


async def _serve(store: Store, layer: Layer) -> None:
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def note_change() -> None:
        if not changed.is_set():
            loop.call_soon_threadsafe(changed.set)

    try:
        live = await asyncio.to_thread(LiveLab, store, note_change)
    except EmulatorError as error:
        await asyncio.to_thread(store.failed, str(error))
        return
    channel = await layer.new_channel()
    await asyncio.to_thread(store.started, channel)
    await Server(live, store, layer, changed).run(channel)


class Server:
    def __init__(self, live: LiveLab, store: Store, layer: Layer, changed: asyncio.Event) -> None:
        self._live, self._store, self._layer, self._changed = live, store, layer, changed
        self._viewers = Viewers(live, self._send_frames)
        self._tasks = asyncio.TaskGroup()
        self._used_at = time.monotonic()
        self._is_used = False

    async def run(self, channel: str) -> None:
        async with self._tasks:
            self._tasks.create_task(self._update_viewers())
            self._tasks.create_task(self._keep_record())
            while True:
                try:
                    message = await self._layer.receive(channel)
                except RedisError:
                    await asyncio.sleep(1)
                else:
                    await self._take(protocol.REQUESTS.validate_python(message["request"]), message["reply_to"])

    async def _take(self, request: Request, sender: str) -> None:
        self._is_used |= not isinstance(request, protocol.Passive)
        try:
            match request:
                case protocol.Watch():
                    self._viewers.watch(sender)
                    self._changed.set()
                case protocol.Unwatch():
                    self._viewers.unwatch(sender)
                case protocol.Input(device=device, lines=lines):
                    self._live.terminal(device).enter(lines)
                case protocol.Interrupt(device=device):
                    if not (terminal := self._live.terminal(device)).interrupt():
                        terminal.enter([CTRL_C])
                case protocol.Complete(device=device, line=line):
                    completed = self._live.terminal(device).console.complete(line)
                    await self._send_frames(
                        sender, [protocol.Completion(device=device, line=line, completed=completed)]
                    )
                case _:
                    self._tasks.create_task(self._reply(request, sender))
        except LabRefusal as refusal:
            await self._send_frames(sender, [protocol.Error(detail=str(refusal))])

    async def _reply(self, question: Question, sender: str) -> None:
        await self._send(sender, protocol.HEARD)
        try:
            answer = await questions.answer(self._live, question)
        except (LabRefusal, EmulatorError) as refusal:
            await self._send(sender, protocol.REFUSAL, detail=str(refusal))
        except Exception:
            logger.exception("A live lab failed on a %s request", question.type)
            await self._send(sender, protocol.REFUSAL, detail="The lab failed. The server's log has the details.")
        else:
            await self._send(sender, protocol.ANSWER, answer=answer.model_dump(mode="json"))

    async def _update_viewers(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), LOOK_SECONDS)
            await asyncio.sleep(GATHER)
            self._changed.clear()
            await self._viewers.update()
            await asyncio.sleep(FRAME_GAP)

    async def _keep_record(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self._live.sessions.close_lapsed()
            try:
                # A check may have cut a link, and what that does to the network is not the learner's work.
                if not self._live.observing.locked():
                    await asyncio.to_thread(self._live.journal.save)
                if self._is_used and time.monotonic() - self._used_at > USE_NOTED_EVERY:
                    self._is_used, self._used_at = False, time.monotonic()
                    await asyncio.to_thread(self._store.used)
            except LabRefusal as refusal:
                logger.warning("%s", refusal)

    async def _send_frames(self, channel: str, frames: Sequence[Frame]) -> bool:
        return await self._send(channel, protocol.FRAMES, frames=[frame.model_dump() for frame in frames])

    async def _send(self, channel: str, kind: str, **content: Any) -> bool:
        try:
            await self._layer.send(channel, {"type": kind, **content})
        except (ChannelFull, RedisError):
            return False
        return True
