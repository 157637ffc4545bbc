"""`/ws/assistant`: a user's chat with the assistant. `assistant/frames.py` has the frames."""

import json

from django.http import QueryDict

from vector_app.assistant.chat_session import ChatSession
from vector_app.assistant.exchange import Sent
from vector_app.services.assistant.answers import UserConversations
from vector_app.sockets.guard import GONE, GuardedConsumer


class AssistantConsumer(GuardedConsumer):
    # No such layer is set up, so the socket does without Redis.
    channel_layer_alias = "none"
    session: ChatSession | None = None

    async def opened(self) -> None:
        self.session = ChatSession(UserConversations(self.user), self._send_frame)
        self.opened_by = self.user
        if conversation_id := QueryDict(self.scope["query_string"]).get("conversation_id"):
            await self.session.resume(conversation_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if await self.refusal() or self.user != self.opened_by:
            await self.shut(GONE)
        elif self.session:
            await self.session.receive(text_data or bytes_data or "")

    async def closed(self) -> None:
        if self.session:
            self.session.close()

    async def _send_frame(self, frame: Sent) -> None:
        await self.tell(json.dumps(frame))
