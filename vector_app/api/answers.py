"""The routes of answers: a learner gives them, and the instructor marks free text."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.assignments import AssignmentAction
from vector_app.api.attempts import AttemptAction
from vector_app.api.question_replies import GivenAnswerSerializer
from vector_app.api.requests import LARGEST_NUMBER, validated
from vector_app.api.views import REFUSED
from vector_app.models import Answer
from vector_app.network.lab.questions import LONGEST_ANSWER
from vector_app.services.live_labs import answer_service

ONE_ANSWER = {"200": GivenAnswerSerializer, **REFUSED}


class NewAnswerSerializer(serializers.Serializer[Any]):
    question = serializers.CharField(max_length=64, help_text="Its id.")
    answer = serializers.CharField(
        max_length=LONGEST_ANSWER,
        allow_blank=True,
        help_text="A value, a choice's letter or text, or free text. Blank takes the answer back.",
        style={"base_template": "textarea.html"},
    )


class PointsField(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool):
            self.fail("invalid")
        return super().to_internal_value(data)


class MarkSerializer(serializers.Serializer[Any]):
    answer_id = serializers.IntegerField(min_value=1, max_value=LARGEST_NUMBER, help_text="From the student's work.")
    points = PointsField(allow_null=True, help_text="Null takes the mark back.")


class Answers(AttemptAction):
    """Answer a question, or change the answer. The next grade says whether it is right."""

    serializer_class = NewAnswerSerializer

    @extend_schema(operation_id="attempts_answer", responses=ONE_ANSWER)
    def post(self, request: Request, id: str) -> Response:
        attempt, given = self.get_object(), validated(NewAnswerSerializer, request.data)
        return Response(GivenAnswerSerializer(answer_service.give(attempt, given["question"], given["answer"])).data)


class Marks(AssignmentAction):
    """Mark a student's answer in free text. Each of their grades that holds the answer is scored again."""

    serializer_class = MarkSerializer  # type: ignore[assignment]

    @extend_schema(operation_id="assignments_mark", responses=ONE_ANSWER)
    def post(self, request: Request, id: str) -> Response:
        assignment, asked = self.get_object(), validated(MarkSerializer, request.data)
        answer = get_object_or_404(Answer.objects.filter(attempt__assignment=assignment), pk=asked["answer_id"])
        answer_service.mark(answer, asked["points"])
        return Response(GivenAnswerSerializer(answer).data)
