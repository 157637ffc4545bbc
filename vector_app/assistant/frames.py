"""Every frame of `WS /ws/assistant`.

A conversation is a list of exchanges: a question, and the frames that answered it. `GET /api/conversations/{id}` gives
those same frames. A socket opened with `?conversation_id=` is sent the latest exchange's from the first, whether or not
it is still under way, so a page that reconnects clears that exchange and draws it again.
"""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter

Id = Annotated[str, Field(pattern=r"^[^\x00]{1,200}$")]
Ids = Annotated[list[Id], Field(max_length=500)]


class Chat(BaseModel):
    """With `conversation_id` left out, the socket's conversation carries on, and `null` starts a new one.

    An agent with `selected_tools` left out has all the user's tools. A conversation remembers its `attempt_id`.
    """

    type: Literal["chat"] = "chat"
    content: str
    agent_mode: StrictBool = False
    agent_max_steps: StrictInt | None = None
    selected_tools: Ids | None = None
    selected_data_sources: Ids = []
    selected_prompts: Ids = []
    files: Ids = []
    conversation_id: Id | None = None
    attempt_id: Id | None = None


class ToolApprovalResponse(BaseModel):
    type: Literal["tool_approval_response"] = "tool_approval_response"
    tool_call_id: Id
    approved: StrictBool


class StopStreaming(BaseModel):
    type: Literal["stop_streaming"] = "stop_streaming"


Incoming = Chat | ToolApprovalResponse | StopStreaming
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


class Reason(StrEnum):
    """Why an answer ended."""

    DONE = "all_work_is_done"
    ANSWERED = "answered"
    NO_MODEL = "no_model"
    MAX_STEPS = "max_steps"
    DEADLINE = "deadline"
    STOPPED = "stopped"
    ERROR = "error"


class Citation(BaseModel):
    """The passage that `[number]` in a message stands for. Numbers run on through a conversation."""

    number: int
    id: str
    source: str
    title: str
    locator: str
    text: str
    url: str


class Frame(BaseModel):
    """`exchange` counts from 1. It is null on the answer to a frame that was refused, of which nothing is stored."""

    conversation_id: str | None = None
    exchange: int | None = None


class TokenStream(Frame):
    """More text. An exchange opens with an empty one, which tells the page its conversation."""

    type: Literal["token_stream"] = "token_stream"
    token: str


class FinalAnswer(Frame):
    """`message` is Markdown, and replaces the text streamed since the last tool call.

    `made_by` is the model's id, or `built-in` for an answer that code put together.
    """

    message: str
    citations: list[Citation] = []
    reason: Reason
    incomplete: bool = False
    made_by: str


class ChatResponse(FinalAnswer):
    type: Literal["chat_response"] = "chat_response"


class AgentFinalResponse(FinalAnswer):
    type: Literal["agent_final_response"] = "agent_final_response"
    steps: int


class AgentStepUpdate(Frame):
    type: Literal["agent_step_update"] = "agent_step_update"
    current_step: int
    max_steps: int


class ToolFrame(Frame):
    """A call goes: an approval request if it changes something, a start if it runs, then a completion or an error."""

    tool_call_id: str
    tool_name: str


class ToolApprovalRequest(ToolFrame):
    """It is open until the next frame about that call, and for `timeout_seconds` at most."""

    type: Literal["tool_approval_request"] = "tool_approval_request"
    arguments: dict[str, Any]
    description: str
    timeout_seconds: float


class ToolStart(ToolFrame):
    type: Literal["tool_start"] = "tool_start"
    arguments: dict[str, Any]


class ToolComplete(ToolFrame):
    """`result` is what the model reads. `data` is for the page alone."""

    type: Literal["tool_complete"] = "tool_complete"
    result: str
    data: Any = None


class ToolError(ToolFrame):
    type: Literal["tool_error"] = "tool_error"
    error: str


class CanvasContent(Frame):
    """Markdown, which replaces what the canvas held."""

    type: Literal["canvas_content"] = "canvas_content"
    content: str


class Error(Frame):
    """With an `exchange`, it is a warning, such as that a file was cut, and the answer goes on."""

    type: Literal["error"] = "error"
    message: str


class ResponseComplete(Frame):
    """Ends every exchange, and follows the error for a refused frame unless an answer is under way."""

    type: Literal["response_complete"] = "response_complete"
