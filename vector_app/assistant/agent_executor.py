"""Agent mode: steps on one growing transcript, to which only the model's replies and tools' results are added."""

from dataclasses import dataclass

from vector_app.assistant.context import AgentContext
from vector_app.assistant.frames import AgentStepUpdate, Reason
from vector_app.assistant.llm_caller import LLMCaller
from vector_app.assistant.steps import take_step
from vector_app.assistant.tool_executor import ToolExecutor


@dataclass(frozen=True)
class AgentResult:
    message: str
    steps: int
    reason: Reason


class AgentExecutor:
    def __init__(self, caller: LLMCaller, executor: ToolExecutor) -> None:
        self._caller = caller
        self._executor = executor

    async def execute_recursively(self, content: str, context: AgentContext, depth: int = 0) -> AgentResult:
        """A stop or the deadline raises `Halted`, and a model's failure `ModelError`, as in the other modes."""
        if depth == 0:
            context.ask(content)
        context.exchange.halt.check()
        if depth >= context.max_steps:
            return AgentResult(context.exchange.last_words, depth, Reason.MAX_STEPS)
        context.steps_begun = steps = depth + 1
        context.exchange.send(AgentStepUpdate(current_step=steps, max_steps=context.max_steps))
        step = await take_step(self._caller, self._executor, context)
        if step.summary is not None:
            return AgentResult(step.summary, steps, Reason.DONE)
        if not step.tool_results:
            return AgentResult(step.response.content, steps, Reason.ANSWERED)
        return await self.execute_recursively(content, context, steps)
