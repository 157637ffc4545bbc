"""The final answer, which every exchange has however it ended."""

from collections.abc import Sequence

from vector_app.assistant.context import ProcessingResult
from vector_app.assistant.exchange import Sent, last_words
from vector_app.assistant.frames import AgentFinalResponse, ChatResponse, Frame, Reason, ResponseComplete
from vector_app.prompts.rendering import render


def cut_short(said: str, reason: Reason, cause: str = "") -> str:
    return render("assistant/incomplete", said=said, reason=reason, cause=cause).strip()


def final_answer(result: ProcessingResult, steps: int | None = None) -> Frame:
    """`steps` is an agent's."""
    answer = ChatResponse(
        message=result.message,
        citations=list(result.citations),
        reason=result.reason,
        incomplete=result.is_incomplete,
        made_by=result.made_by,
    )
    return answer if steps is None else AgentFinalResponse(steps=steps, **answer.model_dump(exclude={"type"}))


def abandoned(record: Sequence[Sent], agent_mode: bool) -> list[Frame]:
    """What to add to the frames of an answer whose process died."""
    if any("made_by" in frame for frame in record):
        return [ResponseComplete()]
    steps = sum(frame["type"] == "agent_step_update" for frame in record)
    message = cut_short(last_words(record), Reason.ERROR, "The server stopped while it was being written.")
    return [final_answer(ProcessingResult(message, Reason.ERROR), steps if agent_mode else None), ResponseComplete()]
