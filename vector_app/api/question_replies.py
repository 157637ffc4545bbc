"""Questions and answers in replies. None of these holds a right answer, so all are safe for a learner."""

from typing import Any

from rest_framework import serializers

from vector_app.models import Answer
from vector_app.network.lab.questions import QuestionKind
from vector_app.network.lab.results import AnswerState


class QuestionSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    prompt = serializers.CharField(help_text="In Markdown.")
    points = serializers.FloatField()
    kind = serializers.CharField(help_text=f"One of {', '.join(QuestionKind)}.")
    choices = serializers.ListField(child=serializers.CharField(), help_text="Lettered A, B, C, in this order.")


class GivenAnswerSerializer(serializers.Serializer[Answer]):
    answer_id = serializers.IntegerField(source="pk")
    question = serializers.CharField()
    answer = serializers.CharField(source="text")
    mark = serializers.FloatField(source="points", allow_null=True, help_text="The instructor's, for free text.")
    answered_at = serializers.DateTimeField(source="created_at")


class QuestionGradeSerializer(serializers.Serializer[Any]):
    question = serializers.CharField()
    answer = serializers.CharField()
    state = serializers.CharField(help_text=f"One of {', '.join(AnswerState)}.")
    points = serializers.FloatField()
    possible = serializers.FloatField()


class TaskGradeSerializer(serializers.Serializer[Any]):
    task = serializers.CharField()
    passed = serializers.BooleanField()
    points = serializers.FloatField()
    possible = serializers.FloatField()
