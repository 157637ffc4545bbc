"""One request to the model, streamed to the user as it arrives."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from vector_app.ai.client import LLMClient
from vector_app.ai.errors import InvalidReply, ModelError
from vector_app.ai.types import Block, LLMSettings, Reply, Turn
from vector_app.assistant.context import ChatContext
from vector_app.assistant.frames import TokenStream
from vector_app.assistant.halt import Halted
from vector_app.assistant.screen import Screen
from vector_app.assistant.tool_executor import ToolCall
from vector_app.prompts.rendering import render

InThread = Callable[[Callable[[], Reply]], Awaitable[Reply]]


@dataclass(frozen=True)
class LLMPayload:
    system_prompt: str
    messages: list[Turn]
    options: dict[str, Any]


@dataclass(frozen=True)
class LLMResponse:
    """`blocks` is the reply as it came, thinking included, to be replayed unchanged."""

    content: str
    tool_calls: list[ToolCall]
    blocks: list[Block]


def build_llm_payload(context: ChatContext, *, rag: bool, tools: bool, may_call: bool = True) -> LLMPayload:
    options: dict[str, Any] = {}
    if tools:
        offered = context.tools.values()
        options["tools"] = [{"name": t.name, "description": t.description, "input_schema": t.schema} for t in offered]
        options["tool_choice"] = {"type": "auto" if may_call else "none"}
    system_prompt = f"{context.system_prompt}\n\n{render('assistant/citing')}" if rag else context.system_prompt
    return LLMPayload(system_prompt, context.exchange.transcript.messages, options)


class LLMCaller:
    """Calls raise `ModelError` or `Halted`. `in_thread` runs the synchronous client, inside the user's budget."""

    def __init__(self, client: LLMClient, settings: LLMSettings, in_thread: InThread) -> None:
        self._client = client
        self._settings = settings
        self._in_thread = in_thread

    @property
    def model(self) -> str | None:
        return str(self._settings.model) if self._client.is_configured else None

    async def call_plain(self, context: ChatContext) -> str:
        return (await self._send(build_llm_payload(context, rag=False, tools=False), context)).content

    async def call_with_rag(self, context: ChatContext) -> str:
        return (await self._send(build_llm_payload(context, rag=True, tools=False), context)).content

    async def call_with_tools(self, context: ChatContext, may_call: bool = True) -> LLMResponse:
        return await self._send(build_llm_payload(context, rag=False, tools=True, may_call=may_call), context)

    async def call_with_rag_and_tools(self, context: ChatContext, may_call: bool = True) -> LLMResponse:
        return await self._send(build_llm_payload(context, rag=True, tools=True, may_call=may_call), context)

    async def _send(self, payload: LLMPayload, context: ChatContext) -> LLMResponse:
        exchange, stop = context.exchange, threading.Event()
        shown: list[str] = []
        screen = Screen(context.asker.fit_to_show)

        def show(token: str) -> None:
            if token and not stop.is_set():
                shown.append(token)
                exchange.send(TokenStream(token=token))

        try:
            reply = await exchange.halt.race(self._request(payload, lambda token: show(screen.passed(token)), stop))
            show(screen.rest())
        except (Halted, ModelError):
            if (text := "".join(shown)).strip():
                exchange.transcript.add_step([{"type": "text", "text": text}])
            raise
        finally:
            stop.set()
        tool_calls = [ToolCall(call["id"], call["name"], screen.arguments(call["input"])) for call in reply.tool_calls]
        if not reply.text and not (tool_calls and payload.options):
            raise InvalidReply("Claude's reply was empty.")
        return LLMResponse(screen.whole(reply.text), tool_calls, reply.blocks)

    async def _request(self, payload: LLMPayload, show: Callable[[str], None], stop: threading.Event) -> Reply:
        loop = asyncio.get_running_loop()
        return await self._in_thread(
            partial(
                self._client.step,
                system_prompt=payload.system_prompt,
                messages=payload.messages,
                options=payload.options,
                llm_settings=self._settings,
                purpose="assistant",
                on_text=lambda token: loop.call_soon_threadsafe(show, token),
                stop=stop,
            )
        )
