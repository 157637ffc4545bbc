"""One socket's side of a conversation: reads its frames, and relays the answer that it follows."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Protocol

from pydantic import ValidationError

from vector_app.assistant import frames
from vector_app.assistant.exchange import LiveExchange, Sent

logger = logging.getLogger(__name__)

LONGEST_PROBLEM = 200
DRAIN_SECONDS = 1


class ChatRefused(Exception):
    """The message gives the cause, and is safe to show."""


class Conversations(Protocol):
    """One user's. Each method may raise `ChatRefused`."""

    async def ask(self, chat: frames.Chat) -> LiveExchange:
        """Stores the question, and hands it to a `MessageProcessor` that outlives the socket."""

    async def resume(self, conversation_id: str) -> LiveExchange | AsyncIterator[Sent]:
        """The latest exchange: live if this process is answering it, or else its stored frames."""


class ChatSession:
    def __init__(self, conversations: Conversations, send: Callable[[Sent], Awaitable[None]]) -> None:
        self._conversations = conversations
        self._send = send
        self._conversation_id: str | None = None
        self._exchange: LiveExchange | None = None
        self._relay: asyncio.Task[None] | None = None

    async def resume(self, conversation_id: str) -> None:
        try:
            latest = await self._conversations.resume(conversation_id)
        except ChatRefused as refusal:
            await self._refuse(str(refusal))
        else:
            self._conversation_id = conversation_id
            self._follow(latest)

    async def receive(self, data: str | bytes) -> None:
        try:
            await self._handle(_parsed(data))
        except ChatRefused as refusal:
            await self._refuse(str(refusal))
        except Exception:
            logger.exception("A frame to the assistant failed")
            await self._refuse("That failed unexpectedly. The server's log has the cause.")

    def close(self) -> None:
        """The answer carries on."""
        if self._relay:
            self._relay.cancel()

    @property
    def _is_following(self) -> bool:
        return self._relay is not None and not self._relay.done()

    async def _handle(self, frame: frames.Incoming) -> None:
        if isinstance(frame, frames.Chat):
            await self._chat(frame)
        elif self._is_following and self._exchange is None:
            raise ChatRefused("Another web process is writing this answer, so it cannot be reached from here.")
        elif isinstance(frame, frames.ToolApprovalResponse):
            if not (self._exchange and self._exchange.approvals.answer(frame.tool_call_id, frame.approved)):
                raise ChatRefused(f"No call {frame.tool_call_id} is waiting for approval.")
        elif self._exchange:
            self._exchange.halt.stop()

    async def _chat(self, chat: frames.Chat) -> None:
        if self._relay and (self._exchange is None or self._exchange.is_over):
            await asyncio.wait([self._relay], timeout=DRAIN_SECONDS)
        if self._is_following:
            raise ChatRefused("An answer is under way. Wait for it, or stop it.")
        if "conversation_id" not in chat.model_fields_set:
            chat = chat.model_copy(update={"conversation_id": self._conversation_id})
        exchange = await self._conversations.ask(chat)
        self._conversation_id = exchange.conversation_id
        self._follow(exchange)

    def _follow(self, answer: LiveExchange | AsyncIterator[Sent]) -> None:
        async def relay() -> None:
            async for frame in answer.follow() if isinstance(answer, LiveExchange) else answer:
                await self._send(frame)

        self._exchange = answer if isinstance(answer, LiveExchange) else None
        self._relay = asyncio.create_task(relay())

    async def _refuse(self, cause: str) -> None:
        ending = [] if self._is_following else [frames.ResponseComplete(conversation_id=self._conversation_id)]
        for frame in (frames.Error(message=cause, conversation_id=self._conversation_id), *ending):
            await self._send(frame.model_dump(mode="json"))


def _parsed(data: str | bytes) -> frames.Incoming:
    try:
        return frames.INCOMING.validate_json(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        problem = ": ".join([*map(str, first["loc"][1:]), first["msg"]])
        raise ChatRefused(f"That frame was not understood: {problem[:LONGEST_PROBLEM]}.") from error
