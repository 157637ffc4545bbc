"""What a run streams. Names and shapes are those on the wire."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class EventType(StrEnum):
    STATUS = "status"
    MESSAGE = "message"
    ACTION = "action"
    QUESTION = "question"
    ERROR = "error"
    CRDT_SYNC_REQUIRED = "crdt_sync_required"
    WORKFLOW_READY = "workflow_ready"
    COMPLETE = "complete"


class Wire(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


class Action(Wire):
    tool: str
    arguments: dict[str, Any]


class PropertyQuestion(Wire):
    id: str
    node_id: str
    node_title: str
    property_name: str
    property_type: str
    question: str
    required: bool = True
    current_value: str | None = None
    suggested_value: str | None = None


class Metadata(Wire):
    node_count: int | None = None
    connection_count: int
    confidence: float | None = None
    made_by: str | None = None


class StreamingAgentResponse(Wire):
    type: EventType
    content: str | None = None
    action: Action | None = None
    questions: list[PropertyQuestion] | None = None
    requires_input: bool | None = None
    metadata: Metadata | None = None
    workflow_id: str | None = None
    run_id: str | None = None


def status(content: str) -> StreamingAgentResponse:
    return StreamingAgentResponse(type=EventType.STATUS, content=content)


def message(content: str) -> StreamingAgentResponse:
    return StreamingAgentResponse(type=EventType.MESSAGE, content=content)


def error(content: str) -> StreamingAgentResponse:
    return StreamingAgentResponse(type=EventType.ERROR, content=content)


def action(tool: str, arguments: dict[str, Any]) -> StreamingAgentResponse:
    return StreamingAgentResponse(type=EventType.ACTION, action=Action(tool=tool, arguments=arguments))


def question(content: str, questions: list[PropertyQuestion]) -> StreamingAgentResponse:
    return StreamingAgentResponse(type=EventType.QUESTION, content=content, questions=questions, requires_input=True)
