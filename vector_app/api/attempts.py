"""The routes of attempts. All that they return is safe for a learner to read."""

import io
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from vector_app.api.labs import LabAction
from vector_app.api.question_replies import (
    GivenAnswerSerializer,
    QuestionGradeSerializer,
    QuestionSerializer,
    TaskGradeSerializer,
)
from vector_app.api.requests import NoBodySerializer, validated
from vector_app.api.views import REFUSED, FormOnGet
from vector_app.models import Attempt, Grading
from vector_app.models.attempt import Occasion
from vector_app.network import limits
from vector_app.network.disclosure import for_learner
from vector_app.network.formats.guide import render_guide
from vector_app.services.accounts import ownership
from vector_app.services.errors import Refused
from vector_app.services.live_labs import answer_service, attempt_service, scores


class ConsoleSerializer(serializers.Serializer[Any]):
    device = serializers.CharField(max_length=100)
    input = serializers.CharField(
        allow_blank=True,
        trim_whitespace=False,
        help_text="One line, or several.",
        style={"base_template": "textarea.html"},
    )

    def validate_input(self, text: str) -> list[str]:
        lines = [line.rstrip("\n") for line in io.StringIO(text, newline=None)] or [""]
        if len(lines) > limits.CONSOLE_LINES.value:
            raise serializers.ValidationError(f"Over {limits.CONSOLE_LINES}.")
        return lines


class PrintedSerializer(serializers.Serializer[Any]):
    output = serializers.CharField()
    prompt = serializers.CharField()


class HintSerializer(serializers.Serializer[Any]):
    task = serializers.CharField(max_length=100)
    hint = serializers.CharField(read_only=True, help_text="In Markdown.")


class GradedCheckSerializer(serializers.Serializer[Any]):
    task = serializers.CharField()
    check = serializers.CharField()
    passed = serializers.BooleanField()
    observed = serializers.CharField()


class GradingSerializer(serializers.Serializer[Grading]):
    score = serializers.IntegerField()
    points = serializers.FloatField(source="grade.points", allow_null=True)
    possible = serializers.FloatField(source="grade.possible", allow_null=True)
    tasks = TaskGradeSerializer(source="grade.tasks", many=True)
    questions = QuestionGradeSerializer(source="grade.questions", many=True)
    checks = serializers.SerializerMethodField()
    graded_at = serializers.DateTimeField(source="created_at")
    worked_at = serializers.DateTimeField(source="dated", help_text="The time of the last change that it saw.")
    occasion = serializers.ChoiceField(Occasion.choices)
    late = serializers.SerializerMethodField()

    def get_late(self, grading: Grading) -> bool:
        return scores.of(grading.attempt).is_late(grading)

    @extend_schema_field(GradedCheckSerializer(many=True))
    def get_checks(self, grading: Grading) -> list[dict[str, Any]]:
        shown = for_learner(grading.attempt.revision.content).grade(grading.grade)
        return [check.model_dump() for check in shown.checks]


class ScoresSerializer(serializers.Serializer[Any]):
    score = serializers.IntegerField(allow_null=True, help_text="The best by the due date.")
    late_score = serializers.IntegerField(allow_null=True, help_text="The best after the due date, if that is better.")
    due_at = serializers.DateTimeField(allow_null=True)
    being_graded = serializers.BooleanField(source="is_being_graded", help_text="Whether the scores may yet go up.")


class TaskSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    points = serializers.FloatField()
    has_hint = serializers.BooleanField()


class AttemptSummarySerializer(serializers.ModelSerializer[Attempt]):
    attempt_id = serializers.CharField(source="pk")
    title = serializers.CharField(source="revision.content_json.title")
    links = serializers.SerializerMethodField()

    class Meta:
        model = Attempt
        fields = ["attempt_id", "state", "detail", "title", "created_at", "links"]

    def get_links(self, attempt: Attempt) -> dict[str, str]:
        routes = ("detail", "console", "grade", "hint", "answers", "stop", "start", "reset")
        return {route: reverse(f"attempt-{route}", [attempt.pk], request=self.context["request"]) for route in routes}


class AttemptSerializer(AttemptSummarySerializer):
    devices = serializers.SerializerMethodField(help_text="Those that have a console.")
    tasks = serializers.SerializerMethodField()
    questions = QuestionSerializer(source="revision.content.questions", many=True)
    answers = serializers.SerializerMethodField(help_text="The latest to each question.")
    guide = serializers.SerializerMethodField(help_text="In Markdown.")
    grade = serializers.SerializerMethodField(help_text="That of the latest work.")
    standing = serializers.SerializerMethodField()

    class Meta(AttemptSummarySerializer.Meta):
        fields = [
            *AttemptSummarySerializer.Meta.fields,
            "devices",
            "tasks",
            "questions",
            "answers",
            "guide",
            "grade",
            "standing",
        ]

    def get_devices(self, attempt: Attempt) -> list[str]:
        return [device.name for device in attempt.revision.content.topology.devices if device.has_console]

    @extend_schema_field(TaskSerializer(many=True))
    def get_tasks(self, attempt: Attempt) -> list[dict[str, Any]]:
        shown = for_learner(attempt.revision.content)
        return [
            {"id": task.id, "title": task.title, "points": task.points, "has_hint": bool(shown.hint(task))}
            for task in shown.lab.tasks
        ]

    @extend_schema_field(GivenAnswerSerializer(many=True))
    def get_answers(self, attempt: Attempt) -> list[dict[str, Any]]:
        return [GivenAnswerSerializer(answer).data for answer in answer_service.answers_as_of(attempt).values()]

    @extend_schema_field(ScoresSerializer)
    def get_standing(self, attempt: Attempt) -> dict[str, Any]:
        return ScoresSerializer(scores.of(attempt)).data

    def get_guide(self, attempt: Attempt) -> str:
        return render_guide(attempt.revision.content, attempt.revision.proof, is_live=True)

    @extend_schema_field(GradingSerializer(allow_null=True))
    def get_grade(self, attempt: Attempt) -> dict[str, Any] | None:
        last = attempt.gradings.last()
        return GradingSerializer(last).data if last else None


SUMMARISED = {"200": AttemptSummarySerializer, **REFUSED}


class CreateAttempt(LabAction):
    """Start a running copy of the lab's latest revision."""

    serializer_class = NoBodySerializer

    @extend_schema(operation_id="attempts_create", request=None, responses=SUMMARISED)
    def post(self, request: Request, id: str) -> Response:
        if (revision := self.get_object().revisions.last()) is None:
            raise Refused("This lab has not been generated yet.")
        attempt = attempt_service.create(revision, ownership.account_of(request.user))
        return Response(AttemptSummarySerializer(attempt, context={"request": request}).data)


class AttemptView(GenericAPIView[Attempt]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Attempt]:
        return attempt_service.owned_by(self.request.user)

    def get_object(self) -> Attempt:
        if attempt := attempt_service.find(self.request.user, self.kwargs["id"]):
            return attempt
        raise NotFound("No Attempt matches the given query.")

    def summary(self, attempt: Attempt) -> dict[str, Any]:
        return AttemptSummarySerializer(attempt, context={"request": self.request}).data


class AttemptList(AttemptView):
    """Your attempts, newest first."""

    serializer_class = AttemptSummarySerializer

    @extend_schema(operation_id="attempts_list", responses={"200": serializer_class(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        attempts = self.get_queryset().select_related("revision").defer("saved_json", "revision__proof_json")
        return Response(self.get_serializer(attempts, many=True).data)


class AttemptDetail(AttemptView):
    """One attempt: its state, its devices, the learner's guide and the last grade."""

    serializer_class = AttemptSerializer

    @extend_schema(responses={"200": serializer_class, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(self.get_serializer(self.get_object()).data)


class AttemptAction(FormOnGet, AttemptView):
    serializer_class: type[serializers.Serializer[Any]] = NoBodySerializer

    def above_form(self) -> dict[str, Any]:
        return self.summary(self.get_object())


class Console(AttemptAction):
    """Type at a device's console, the same one that the workbench shows."""

    serializer_class = ConsoleSerializer

    @extend_schema(operation_id="attempts_console", responses={"200": PrintedSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        attempt = self.get_object()
        typed = validated(ConsoleSerializer, request.data)
        return Response(attempt_service.run(attempt, typed["device"], typed["input"]).model_dump())


class Grade(AttemptAction):
    """Observe every check, once the network has settled."""

    @extend_schema(operation_id="attempts_grade", request=None, responses={"200": GradingSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        return Response(GradingSerializer(attempt_service.grade(self.get_object())).data)


class Hint(AttemptAction):
    """A task's hint, where the lab's level allows one. The instructor sees that it was asked for."""

    serializer_class = HintSerializer

    @extend_schema(operation_id="attempts_hint", responses={"200": HintSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        attempt = self.get_object()
        task = validated(HintSerializer, request.data)["task"]
        return Response({"task": task, "hint": attempt_service.take_hint(attempt, task)})


class Stop(AttemptAction):
    """Stop the lab, and keep its configs."""

    @extend_schema(operation_id="attempts_stop", request=None, responses=SUMMARISED)
    def post(self, request: Request, id: str) -> Response:
        attempt_service.stop(attempt := self.get_object())
        return Response(self.summary(attempt))


class Start(AttemptAction):
    """Resume a stopped lab with its configs."""

    @extend_schema(operation_id="attempts_start", request=None, responses=SUMMARISED)
    def post(self, request: Request, id: str) -> Response:
        attempt_service.start(attempt := self.get_object())
        return Response(self.summary(attempt))


class Reset(AttemptAction):
    """Throw away the configs, and start the lab as it was at first."""

    @extend_schema(operation_id="attempts_reset", request=None, responses=SUMMARISED)
    def post(self, request: Request, id: str) -> Response:
        attempt_service.reset(attempt := self.get_object())
        return Response(self.summary(attempt))
