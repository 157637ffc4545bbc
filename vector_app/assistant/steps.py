"""One step: the model's reply and the results of the calls in it, which join the transcript together."""

from dataclasses import dataclass

from vector_app.assistant.context import ChatContext
from vector_app.assistant.llm_caller import LLMCaller, LLMResponse
from vector_app.assistant.own_tools import ALL_WORK_IS_DONE
from vector_app.assistant.tool_executor import ExecutionContext, ToolExecutor, ToolResult


@dataclass(frozen=True)
class StepResult:
    response: LLMResponse
    tool_results: list[ToolResult]

    @property
    def summary(self) -> str | None:
        """What a good call of `all_work_is_done` said."""
        failed = {result.tool_call_id for result in self.tool_results if result.is_error}
        done = (call for call in self.response.tool_calls if call.name == ALL_WORK_IS_DONE and call.id not in failed)
        return next((call.arguments["summary"] for call in done), None)


async def take_step(
    caller: LLMCaller, executor: ToolExecutor, context: ChatContext, may_call: bool = True
) -> StepResult:
    ask = caller.call_with_rag_and_tools if context.uses_rag else caller.call_with_tools
    response = await ask(context, may_call)
    calls = sorted(response.tool_calls, key=lambda call: call.name == ALL_WORK_IS_DONE)
    execution = context.execution if may_call else ExecutionContext({}, context.exchange)
    results = await executor.execute_tool_calls(calls, execution)
    context.exchange.transcript.add_step(response.blocks, [result.block for result in results])
    return StepResult(response, results)
