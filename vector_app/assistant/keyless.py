"""The answer that code can give alone: the diagnosis of the user's lab, and passages. It does not pose as a model."""

from vector_app.assistant.context import ChatContext, ProcessingResult
from vector_app.assistant.frames import Reason
from vector_app.assistant.knowledge import RAGIntegrator
from vector_app.assistant.tool_executor import ExecutionContext, ToolCall, ToolExecutor, ToolResult
from vector_app.prompts.rendering import render

DIAGNOSE = "diagnose_attempt"
MOST_PASSAGES = 3


class KeylessAnswerer:
    def __init__(self, rag: RAGIntegrator, executor: ToolExecutor) -> None:
        self._rag = rag
        self._executor = executor

    async def answer(self, content: str, context: ChatContext, after_failure: bool = False) -> ProcessingResult:
        """It searches what was attached or selected, or else all that the user may see."""
        sources = [*context.files, *context.sources] or context.asker.sources
        found = await context.exchange.halt.race(
            self._rag.retrieve(content, sources, after=context.asker.last_question)
        )
        passages = context.exchange.transcript.number(found[:MOST_PASSAGES])
        diagnosis = await self._diagnose(context)
        context.exchange.halt.check()
        message = render("assistant/keyless", passages=passages, diagnosis=diagnosis, after_failure=after_failure)
        return ProcessingResult(message.strip(), Reason.NO_MODEL, citations=passages)

    async def _diagnose(self, context: ChatContext) -> ToolResult | None:
        if context.asker.attempt is None:
            return None
        call = ToolCall(f"diagnosis_{context.exchange.number}", DIAGNOSE, {})
        results = await self._executor.execute_tool_calls(
            [call], ExecutionContext(context.asker.tools, context.exchange)
        )
        return results[0]
