"""`/ws/workflows/{id}`: a draft's document and who is looking at it, by the y-websocket protocol.

No update passes from socket to socket. Each is stored, and every socket then sends what its client lacks.
"""

import asyncio
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from pycrdt import YSyncMessageType
from redis import RedisError

from vector_app.editor import frames, merging
from vector_app.editor.encoding import BadFrame, Update
from vector_app.editor.frames import Presence
from vector_app.editor.presence import Roll
from vector_app.models import Draft
from vector_app.services.drafts import draft_service
from vector_app.sockets.guard import GONE, GuardedConsumer

LOOK_SECONDS = 2


class DraftConsumer(GuardedConsumer):
    draft: Draft
    sent_version: int
    sent_state_vector: bytes | None = None

    def __init__(self) -> None:
        super().__init__()
        self.roll = Roll()

    def find(self, **route: str) -> None:
        self.draft = draft_service.visible_to(self.user).only("version").get(pk=route["id"])

    async def opened(self) -> None:
        self.sent_version = self.draft.version
        await self.follow(self.draft.pk, LOOK_SECONDS)
        with suppress(Draft.DoesNotExist):
            self.sent_state_vector = await self._ask_for_changes()
        await self._to_group(type="roll.call")

    async def closed(self) -> None:
        await self._announce(self.roll.farewells)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        try:
            if bytes_data is None:
                raise BadFrame("it is text, and the protocol is binary")
            if len(bytes_data) > (limit := settings.VECTOR_MAX_DRAFT_FRAME_BYTES):
                raise BadFrame(f"it passes the limit of {limit:,} bytes (VECTOR_MAX_DRAFT_FRAME_BYTES)")
            await self._act_on(await asyncio.to_thread(frames.parse, bytes_data))
        except BadFrame as error:
            await self.tell(frames.refusal(f"That frame was dropped: {error}."))
        except Draft.DoesNotExist:
            await self.shut(GONE)

    async def catch_up(self) -> None:
        if (version := self.draft.version) != self.sent_version:
            with suppress(Draft.DoesNotExist):
                missing = await self._since(self.sent_state_vector)
                self.sent_version, self.sent_state_vector = version, missing.state_vector
                await self.tell(frames.sync(YSyncMessageType.SYNC_UPDATE, missing.update))

    async def roll_call(self, _: object) -> None:
        await self._announce(self.roll.own)

    async def presences(self, message: dict[str, Any]) -> None:
        """The sender hears its own too: y-websocket takes 30 silent seconds for a dead connection."""
        presences = [Presence(*entry) for entry in message["presences"]]
        self.roll.heard(presences)
        await self.tell(frames.awareness(presences))

    async def _act_on(self, frame: frames.Frame) -> None:
        match frame:
            case frames.SyncRequest(state_vector):
                await self.tell(frames.sync(YSyncMessageType.SYNC_STEP2, (await self._since(state_vector)).update))
            case frames.Changes(update, is_reply):
                if not await self._merge(update) and not is_reply:
                    await self._ask_for_changes()
            case frames.Awareness(presences):
                await self._announce(self.roll.said(presences))
            case frames.AwarenessRequest():
                await self._to_group(type="roll.call")

    async def _ask_for_changes(self) -> bytes:
        state_vector = (await self._since(None)).state_vector
        await self.tell(frames.sync(YSyncMessageType.SYNC_STEP1, state_vector))
        return state_vector

    @database_sync_to_async
    def _since(self, state_vector: bytes | None) -> merging.Difference:
        return merging.since(draft_service.stored_state(self.draft), state_vector)

    @database_sync_to_async
    def _merge(self, update: Update) -> bool:
        self.find(id=self.draft.pk)
        return draft_service.merge(self.draft, update)

    async def _announce(self, presences: list[Presence]) -> None:
        if presences:
            await self._to_group(type="presences", presences=[list(presence) for presence in presences])

    async def _to_group(self, **message: object) -> None:
        """Clients renew their presence every 15 s, so one that is lost does not matter."""
        with suppress(RedisError):
            await self.channel_layer.group_send(self.draft.pk, message)
