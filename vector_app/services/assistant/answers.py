"""Runs the assistant's answers in the web process, each in a task that outlives its socket, and keeps them stored."""

import asyncio
import contextvars
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import DatabaseError, connections

from vector_app.ai.client import get_llm_client
from vector_app.ai.settings import assistant_model
from vector_app.ai.types import LLMSettings, Reply
from vector_app.assistant import frames
from vector_app.assistant.approvals import Approvals
from vector_app.assistant.chat_session import ChatRefused
from vector_app.assistant.exchange import LiveExchange, Sent
from vector_app.assistant.halt import Halt
from vector_app.assistant.llm_caller import LLMCaller
from vector_app.assistant.llm_processor import LLMProcessor
from vector_app.assistant.message_processor import MessageProcessor
from vector_app.models import Conversation, Exchange
from vector_app.services import model_call_service
from vector_app.services.accounts.ownership import Person
from vector_app.services.assistant import admission, conversation_store, retrieval
from vector_app.services.assistant.admission import Admitted
from vector_app.services.errors import Refused

logger = logging.getLogger(__name__)

SAVE_SECONDS = 2
REPLY_TOKENS = 16_000
REPLY_SECONDS = 300

T = TypeVar("T")

# Two pools, so that a class waiting for the model cannot hold up heartbeats. Neither is Django's one shared thread.
_waiting = ThreadPoolExecutor(200, "assistant-wait")
_storing = ThreadPoolExecutor(4, "assistant-store")
_under_way: dict[str, LiveExchange] = {}
_tasks: set[asyncio.Task[None]] = set()


class UserConversations:
    def __init__(self, user: Person) -> None:
        self._user = user

    async def ask(self, chat: frames.Chat) -> LiveExchange:
        chat = chat.model_copy(update={"content": get_llm_client().without_keys(chat.content)})
        admitted = await _in(_waiting, partial(admission.admit, self._user, chat))
        row, transcript = await _in(_storing, partial(conversation_store.begin, self._user, chat, admitted.attempt))
        halt, approvals = Halt(settings.VECTOR_ANSWER_SECONDS), Approvals(settings.VECTOR_APPROVAL_SECONDS)
        exchange = _under_way[row.conversation_id] = LiveExchange(
            row.conversation_id, row.number, transcript, halt, approvals
        )
        exchange.send(frames.TokenStream(token=""))
        for warning in admitted.warnings:
            exchange.send(frames.Error(message=warning))
        task = asyncio.create_task(self._answer(chat, admitted, row, exchange), context=contextvars.Context())
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
        return exchange

    async def resume(self, conversation_id: str) -> LiveExchange | AsyncIterator[Sent]:
        conversation = await _in(_storing, partial(conversation_store.find, self._user, conversation_id))
        return _under_way.get(conversation.pk) or _stored_frames(conversation)

    async def _answer(self, chat: frames.Chat, admitted: Admitted, row: Exchange, exchange: LiveExchange) -> None:
        keeping = asyncio.create_task(_keep_stored(row, exchange))
        try:
            processor = MessageProcessor(self._router(admitted, row.conversation), admitted.asker, exchange)
            if chat.agent_mode:
                await processor.handle_agent_mode_message(chat, admitted.max_steps)
            else:
                await processor.handle_chat_message(chat)
            # Stored before the user is told, so that their next question finds the conversation free.
            record = [*exchange.record, exchange.stamped(frames.ResponseComplete())]
            await _save(row, exchange, frames=record, answering=False)
        finally:
            keeping.cancel()
            if _under_way.get(row.conversation_id) is exchange:
                del _under_way[row.conversation_id]
            exchange.end()

    def _router(self, admitted: Admitted, conversation: Conversation) -> LLMProcessor:
        async def in_thread(call: Callable[[], Reply]) -> Reply:
            return await _in(_waiting, partial(_charged_to, conversation, call))

        llm_settings = LLMSettings(assistant_model(), max_tokens=REPLY_TOKENS, timeout=REPLY_SECONDS)
        return LLMProcessor(
            LLMCaller(get_llm_client(), llm_settings, in_thread),
            retrieval.integrator_for(self._user, admitted.attempt),
            retrieval.file_manager_for(self._user),
        )


def _charged_to(conversation: Conversation, call: Callable[[], Reply]) -> Reply:
    with model_call_service.assistant_ledger(conversation):
        # A class waiting for the model would otherwise hold a database connection each.
        connections.close_all()
        return call()


async def _keep_stored(row: Exchange, exchange: LiveExchange) -> None:
    while True:
        await asyncio.sleep(SAVE_SECONDS)
        await _save(row, exchange, frames=exchange.record)


async def _save(row: Exchange, exchange: LiveExchange, **fields: Any) -> None:
    turns, passages = list(exchange.transcript.turns), [each.model_dump() for each in exchange.transcript.passages]
    try:
        if not await _in(_storing, partial(conversation_store.save, row, turns=turns, passages=passages, **fields)):
            exchange.halt.stop()
    except DatabaseError:
        logger.exception("The answer in %s could not be stored", row.conversation_id)


async def _stored_frames(conversation: Conversation) -> AsyncIterator[Sent]:
    """Waits for an answer that another web process is writing."""
    while (latest := await _in(_storing, partial(conversation_store.latest, conversation))) and latest.answering:
        await asyncio.sleep(SAVE_SECONDS)
    for frame in latest.frames if latest else [frames.ResponseComplete().model_dump()]:
        yield frame


async def _in(pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    def run() -> T:
        try:
            return work()
        except Refused as refusal:
            raise ChatRefused(str(refusal)) from refusal
        finally:
            connections.close_all()

    return await asyncio.get_running_loop().run_in_executor(pool, run)
