"""The one router: retrieves, picks the mode, and turns every way of ending into a result."""

from vector_app.ai import errors
from vector_app.assistant.agent_executor import AgentExecutor
from vector_app.assistant.content_enhancer import ContentEnhancer
from vector_app.assistant.context import AgentContext, ChatContext, ProcessingResult
from vector_app.assistant.endings import cut_short
from vector_app.assistant.frames import Error, Reason
from vector_app.assistant.halt import Halted
from vector_app.assistant.keyless import KeylessAnswerer
from vector_app.assistant.knowledge import FileManager, RAGIntegrator, UnknownFile
from vector_app.assistant.llm_caller import LLMCaller
from vector_app.assistant.steps import take_step
from vector_app.assistant.tool_executor import ToolExecutor
from vector_app.network.lab.lab import BUILT_IN

WOULD_FAIL_AGAIN = (errors.Refused, errors.RequestRejected)


class LLMProcessor:
    def __init__(self, caller: LLMCaller, rag: RAGIntegrator, files: FileManager) -> None:
        self._caller = caller
        self._rag = rag
        self._files = files
        self._enhancer = ContentEnhancer()
        self._executor = ToolExecutor()
        self._agent = AgentExecutor(caller, self._executor)
        self._keyless = KeylessAnswerer(rag, self._executor)

    async def process_message(self, content: str, context: ChatContext) -> ProcessingResult:
        try:
            if self._caller.model is None:
                return await self._keyless.answer(content, context)
            try:
                await context.exchange.halt.race(self._gather(content, context))
                return await self._route(content, context)
            except errors.ModelError as error:
                return await self._fall_back(content, context, error)
        except Halted as halted:
            return self._incomplete(context, halted.reason)
        except UnknownFile as error:
            return self._incomplete(context, Reason.ERROR, str(error))

    async def _gather(self, content: str, context: ChatContext) -> None:
        self._enhancer.add_prompts(context)
        if context.files:
            self._enhancer.add_files(context, files := await self._files.read(context.files))
            for notice in filter(None, (file.notice for file in files)):
                context.exchange.send(Error(message=notice))
        if context.sources:
            found = await self._rag.retrieve(content, context.sources, after=context.asker.last_question)
            self._enhancer.add_passages(context, found)

    async def _route(self, content: str, context: ChatContext) -> ProcessingResult:
        if isinstance(context, AgentContext):
            result = await self._agent.execute_recursively(content, context)
            if result.reason is Reason.MAX_STEPS:
                return self._incomplete(context, result.reason)
            return self._written(context, result.message, result.reason)
        context.ask(content)
        text = await (self._with_tools(context) if context.tools else self._plain(context))
        return self._written(context, text, Reason.ANSWERED)

    async def _plain(self, context: ChatContext) -> str:
        ask = self._caller.call_with_rag if context.uses_rag else self._caller.call_plain
        text = await ask(context)
        context.exchange.transcript.add_step([{"type": "text", "text": text}])
        return text

    async def _with_tools(self, context: ChatContext) -> str:
        step = await take_step(self._caller, self._executor, context)
        if step.tool_results:
            step = await take_step(self._caller, self._executor, context, may_call=False)
        if step.tool_results:
            raise errors.InvalidReply("Claude wanted a second round of tools, which only agent mode allows.")
        return step.response.content

    async def _fall_back(self, content: str, context: ChatContext, error: errors.ModelError) -> ProcessingResult:
        turns = context.exchange.transcript.turns
        if isinstance(error, WOULD_FAIL_AGAIN) and len(turns) == 1:
            # Left in, the question would be sent with every later one, and fail it too.
            turns.clear()
        begun = self._incomplete(context, Reason.ERROR, str(error))
        rest = await self._keyless.answer(content, context, after_failure=True)
        message = f"{begun.message}\n\n{rest.message}"
        return ProcessingResult(message, Reason.ERROR, begun.made_by, [*begun.citations, *rest.citations])

    def _incomplete(self, context: ChatContext, reason: Reason, cause: str = "") -> ProcessingResult:
        said = context.exchange.last_words
        message = cut_short(said, reason, cause)
        return self._written(context, message, reason) if said else ProcessingResult(message, reason)

    def _written(self, context: ChatContext, message: str, reason: Reason) -> ProcessingResult:
        citations = context.exchange.transcript.cited_in(message, *context.exchange.prose)
        return ProcessingResult(message, reason, self._caller.model or BUILT_IN, citations)
