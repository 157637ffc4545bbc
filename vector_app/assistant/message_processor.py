"""Turns a `chat` frame into a context, and the router's result into the final frame."""

import logging

from vector_app.assistant import own_tools
from vector_app.assistant.context import AgentContext, Asker, ChatContext, ProcessingResult
from vector_app.assistant.endings import cut_short, final_answer
from vector_app.assistant.exchange import LiveExchange
from vector_app.assistant.frames import Chat, Reason
from vector_app.assistant.llm_processor import LLMProcessor
from vector_app.assistant.tools import Tool

logger = logging.getLogger(__name__)


class MessageProcessor:
    """What the frame selects has been checked against what the `asker` may use."""

    def __init__(self, router: LLMProcessor, asker: Asker, exchange: LiveExchange) -> None:
        self._router = router
        self._asker = asker
        self._exchange = exchange

    async def handle_chat_message(self, chat: Chat) -> None:
        tools = self._tools(chat.selected_tools or [])
        context = ChatContext(self._exchange, self._asker, tools, chat.selected_data_sources, chat.files)
        self._exchange.send(final_answer(await self._result(chat, context)))

    async def handle_agent_mode_message(self, chat: Chat, max_steps: int) -> None:
        selected = self._asker.tools if chat.selected_tools is None else chat.selected_tools
        tools = self._tools([*selected, own_tools.CANVAS]) | {own_tools.ALL_WORK_IS_DONE: own_tools.all_work_is_done()}
        context = AgentContext(
            self._exchange, self._asker, tools, chat.selected_data_sources, chat.files, max_steps=max_steps
        )
        result = await self._result(chat, context)
        self._exchange.send(final_answer(result, context.steps_begun))

    def _tools(self, names: list[str]) -> dict[str, Tool]:
        usable = {**self._asker.tools, own_tools.CANVAS: own_tools.canvas(self._exchange.send)}
        return {name: usable[name] for name in names}

    async def _result(self, chat: Chat, context: ChatContext) -> ProcessingResult:
        try:
            return await self._router.process_message(chat.content, context)
        except Exception:
            logger.exception("The assistant failed in %s", self._exchange.conversation_id)
            cause = "It failed unexpectedly. The server's log has the cause."
            return ProcessingResult(cut_short(self._exchange.last_words, Reason.ERROR, cause), Reason.ERROR)
