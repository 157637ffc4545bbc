"""The editor agent's routes."""

import json
from collections.abc import AsyncIterator
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema, extend_schema_field, inline_serializer
from rest_framework import serializers
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.requests import AfterSerializer, MessageField, validated
from vector_app.api.views import REFUSED, FormOnGet, RefuseInJSON
from vector_app.editor.agent.events import EventType
from vector_app.editor.agent.questions import Answer
from vector_app.models import Draft, DraftTurn
from vector_app.services.drafts import draft_service, editor_events, editor_runs
from vector_app.services.errors import Refused

MOST_ANSWERS, LONGEST_ANSWER = 60, 200
KEEP_ALIVE_SECONDS = 15
STREAM: dict[Any, Any] = {("200", "text/event-stream"): str, **REFUSED}


@extend_schema_field(
    inline_serializer("Answer", {"id": serializers.CharField(), "value": serializers.CharField()}, many=True)
)
class AnswersField(serializers.JSONField):
    default_error_messages = {
        "invalid": f"Must be a list of up to {MOST_ANSWERS} objects, each with an id and a value of text or a number.",
    }

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, list) or len(data) > MOST_ANSWERS or not all(isinstance(each, dict) for each in data):
            self.fail("invalid")
        text = serializers.CharField(allow_blank=True, max_length=LONGEST_ANSWER).run_validation
        if any(each.get(key) is None for each in data for key in ("id", "value")):
            self.fail("invalid")
        return [Answer(id=text(each["id"]), value=text(each["value"])) for each in data]


class EditorChatSerializer(serializers.Serializer[Any]):
    message = MessageField(
        "What to build or change, such as: three routers in a triangle with a PC on each.", optional=True
    )
    answers = AnswersField(required=False, allow_null=True, help_text='[{"id", "value"}], for the open question.')
    workflowId = serializers.CharField(required=False, allow_null=True, allow_blank=True, max_length=200)


class UndoSerializer(serializers.Serializer[Any]):
    runId = serializers.CharField(required=False, allow_null=True, max_length=200, help_text="The latest, if left out.")


class UndoneSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()
    nodeCount = serializers.IntegerField()
    connectionCount = serializers.IntegerField()


class TranscriptSerializer(serializers.Serializer[Any]):
    messages = serializers.ListField(child=serializers.DictField(), help_text="Each has role, type, content and runId.")
    question = serializers.DictField(allow_null=True, help_text="The question event that is still open.")
    lastEventId = serializers.IntegerField()
    running = serializers.BooleanField()
    undoable = serializers.ListField(child=serializers.CharField(), help_text="Run ids, oldest first.")


class AgentView(GenericAPIView[Draft]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Draft]:
        return draft_service.visible_to(self.request.user).only("pk")


class Chat(AgentView):
    """Builds or changes a draft from words, or answers its question. The reply is server-sent events."""

    content_negotiation_class = RefuseInJSON
    serializer_class = EditorChatSerializer

    @extend_schema(operation_id="workflows_chat", responses=STREAM)
    def post(self, request: Request) -> StreamingHttpResponse:
        body = validated(self.serializer_class, request.data)
        message, answers = body.get("message") or "", body.get("answers") or []
        draft = get_object_or_404(self.get_queryset(), pk=body["workflowId"]) if body.get("workflowId") else None
        if not (message or answers):
            raise Refused("Send a message, or answers.")
        if answers and not draft:
            raise Refused("Answers need the workflowId of the draft that they are about.")
        turn = editor_runs.start(request.user, draft, message, answers)
        return _stream(DraftTurn.objects.filter(pk=turn.pk), 0)


class Events(AgentView):
    """A draft's events again, until no run is under way. Before there is a draft, give the `runId` in its place."""

    content_negotiation_class = RefuseInJSON

    @extend_schema(operation_id="workflows_events", parameters=[AfterSerializer], responses=STREAM)
    def get(self, request: Request, id: str) -> StreamingHttpResponse:
        # An EventSource that reconnects keeps its address and adds the header, so the header wins.
        after = request.headers.get("Last-Event-ID") or request.query_params.get("after") or 0
        turns = editor_runs.turns_of(request.user).filter(run=id)
        turns = turns if turns.exists() else self.get_object().turns.all()
        return _stream(turns, validated(AfterSerializer, {"after": after})["after"])


class Transcript(AgentView):
    """The conversation about a draft, and its open question."""

    @extend_schema(operation_id="workflows_transcript", responses={"200": TranscriptSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(editor_events.conversation(self.get_object()))


class Undo(FormOnGet, AgentView):
    """Takes back one run of the agent, with its answers, and leaves what people have done since."""

    serializer_class = UndoSerializer

    @extend_schema(operation_id="workflows_undo", responses={"200": UndoneSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        draft = self.get_object()
        told = editor_runs.undo(request.user, draft, validated(UndoSerializer, request.data).get("runId") or "")
        detail = next(event.content for event in told.events if event.type is EventType.MESSAGE)
        return Response(
            {"detail": detail, "nodeCount": len(told.graph.nodes), "connectionCount": len(told.graph.connections)}
        )


def _stream(turns: QuerySet[DraftTurn], after: int) -> StreamingHttpResponse:
    async def frames() -> AsyncIterator[str]:
        quiet = 0
        async for event in editor_events.follow(turns, after):
            if event:
                yield f"id: {event[0]}\ndata: {json.dumps(event[1])}\n\n"
            elif (quiet := quiet + 1) % KEEP_ALIVE_SECONDS == 0:
                yield ": waiting\n\n"

    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(frames(), content_type="text/event-stream", headers=headers)
