"""Runs a step's tool calls in order. Whatever happens, each call gets one result."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from vector_app.ai.types import Block
from vector_app.assistant import frames
from vector_app.assistant.exchange import LiveExchange
from vector_app.assistant.halt import Halted
from vector_app.assistant.tools import Tool, ToolOutput, bad_arguments

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]

    @property
    def label(self) -> dict[str, Any]:
        return {"tool_call_id": self.id, "tool_name": self.name}


@dataclass(frozen=True)
class ToolResult:
    tool_call_id: str
    content: str
    is_error: bool = False

    @property
    def block(self) -> Block:
        return {
            "type": "tool_result",
            "tool_use_id": self.tool_call_id,
            "content": self.content,
            "is_error": self.is_error,
        }


@dataclass(frozen=True)
class ExecutionContext:
    tools: Mapping[str, Tool]
    exchange: LiveExchange


class ToolExecutor:
    async def execute_tool_calls(self, tool_calls: Sequence[ToolCall], context: ExecutionContext) -> list[ToolResult]:
        return [await self._execute(call, context) for call in tool_calls]

    async def _execute(self, call: ToolCall, context: ExecutionContext) -> ToolResult:
        try:
            output = await self._refusal(call, context) or await self._run(call, context)
        except Halted:
            output = ToolOutput.error("It did not run: the answer was ended first.")
        except Exception:
            logger.exception("The tool %s failed", call.name)
            output = ToolOutput.error(f"{call.name} failed unexpectedly. The server's log has the cause.")
        text = output.text if output.text.strip() else "It gave no output."
        if output.is_error:
            context.exchange.send(frames.ToolError(**call.label, error=text))
        else:
            context.exchange.send(frames.ToolComplete(**call.label, result=text, data=output.data))
        return ToolResult(call.id, text, output.is_error)

    async def _refusal(self, call: ToolCall, context: ExecutionContext) -> ToolOutput | None:
        context.exchange.halt.check()
        if (tool := context.tools.get(call.name)) is None:
            return ToolOutput.error(f"No tool named {call.name} is on offer now.")
        # Checked first, so that nobody is asked to approve a call that cannot run.
        if refusal := bad_arguments(call.name, tool.schema, call.arguments):
            return refusal
        return await self._withheld_approval(call, tool, context.exchange) if tool.changes else None

    async def _withheld_approval(self, call: ToolCall, tool: Tool, exchange: LiveExchange) -> ToolOutput | None:
        seconds, answer = exchange.approvals.seconds, exchange.approvals.ask(call.id)
        exchange.send(
            frames.ToolApprovalRequest(
                **call.label, arguments=call.arguments, description=tool.description, timeout_seconds=seconds
            )
        )
        try:
            approved = await exchange.halt.race(asyncio.wait_for(answer, seconds))
        except TimeoutError:
            return ToolOutput.error(f"It did not run: no approval came in {seconds:g} s (VECTOR_APPROVAL_SECONDS).")
        finally:
            answer.cancel()
        return None if approved else ToolOutput.error("It did not run: the user denied it.")

    async def _run(self, call: ToolCall, context: ExecutionContext) -> ToolOutput:
        tool = context.tools[call.name]

        async def run() -> ToolOutput:
            context.exchange.send(frames.ToolStart(**call.label, arguments=call.arguments))
            return await tool.call(call.arguments)

        context.exchange.halt.check()
        try:
            return await context.exchange.halt.race(run())
        except Halted:
            caution = " What it had begun may still take effect." if tool.changes else ""
            return ToolOutput.error(f"The answer was ended while it ran.{caution}")
