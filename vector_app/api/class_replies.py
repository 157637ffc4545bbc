"""What the routes of classes and assignments return."""

from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.reverse import reverse

from vector_app.api.attempts import GradedCheckSerializer, ScoresSerializer
from vector_app.api.question_replies import GivenAnswerSerializer, QuestionGradeSerializer
from vector_app.models import Assignment, Classroom
from vector_app.models.attempt import Occasion
from vector_app.services.accounts import users
from vector_app.services.classes import classroom_service, student_progress
from vector_app.services.classes.student_progress import State
from vector_app.services.classes.task_progress import TaskState


class StudentSerializer(serializers.Serializer[User]):
    student_id = serializers.IntegerField(source="pk")
    username = serializers.CharField()
    name = serializers.SerializerMethodField()

    def get_name(self, student: User) -> str:
        return users.name_of(student)


class ClassSerializer(serializers.Serializer[Classroom]):
    class_id = serializers.CharField(source="pk", read_only=True)
    name = serializers.CharField(max_length=100)
    teaching = serializers.SerializerMethodField()
    join_code = serializers.SerializerMethodField(help_text="Null while the class is closed, and for a student.")
    links = serializers.SerializerMethodField()

    def get_teaching(self, classroom: Classroom) -> bool:
        return classroom_service.teaches(self.context["request"].user, classroom)

    def get_join_code(self, classroom: Classroom) -> str | None:
        return classroom.join_code if self.get_teaching(classroom) else None

    def get_links(self, classroom: Classroom) -> dict[str, str]:
        routes = {"page": "class", "detail": "class-detail", "assignments": "class-assignments"}
        if self.get_teaching(classroom):
            routes |= {name: f"class-{name}" for name in ("code", "students", "gradebook")}
        return {name: reverse(route, [classroom.pk], request=self.context["request"]) for name, route in routes.items()}


class StandingSerializer(ScoresSerializer):
    student = StudentSerializer()
    state = serializers.ChoiceField(State.choices)
    hints = serializers.ListField(child=serializers.CharField(), help_text="The tasks whose hints were taken.")
    last_activity = serializers.DateTimeField(allow_null=True)


class AssignmentSerializer(serializers.Serializer[Assignment]):
    assignment_id = serializers.CharField(source="pk", read_only=True)
    class_id = serializers.CharField(source="classroom_id", read_only=True)
    title = serializers.CharField(read_only=True)
    due_at = serializers.DateTimeField(allow_null=True)
    variants = serializers.BooleanField(source="varied", read_only=True)
    assistant_enabled = serializers.BooleanField(read_only=True)
    links = serializers.SerializerMethodField()

    def get_links(self, assignment: Assignment) -> dict[str, str]:
        request = self.context["request"]
        teaching = classroom_service.teaches(request.user, assignment.classroom)
        names = ("detail", "progress", "gradebook", "marks", "retry") if teaching else ("detail", "open")
        routes = {"page": "assignment", **{name: f"assignment-{name}" for name in names}}
        return {name: reverse(route, [assignment.pk], request=request) for name, route in routes.items()}


class AssignmentDetailSerializer(AssignmentSerializer):
    standing = serializers.SerializerMethodField(help_text="Your own. Null for the instructor.")

    @extend_schema_field(StandingSerializer(allow_null=True))
    def get_standing(self, assignment: Assignment) -> dict[str, Any] | None:
        user = self.context["request"].user
        if classroom_service.teaches(user, assignment.classroom):
            return None
        return StandingSerializer(student_progress.standing_of(assignment, user)).data


class TaskStandingSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    state = serializers.ChoiceField(TaskState.choices)
    hint_taken = serializers.BooleanField()
    title = serializers.CharField(help_text="In the student's own lab.")
    points = serializers.FloatField(allow_null=True, help_text="In the grade that gives the score.")
    possible = serializers.FloatField()


class ProgressRowSerializer(serializers.Serializer[Any]):
    standing = StandingSerializer()
    tasks = TaskStandingSerializer(many=True)
    variant_error = serializers.CharField(source="standing.variant.error", default="")
    grading_error = serializers.CharField(source="standing.grading_error")


class ConfigSerializer(serializers.Serializer[Any]):
    device = serializers.CharField()
    lines = serializers.ListField(child=serializers.CharField())
    changed = serializers.BooleanField()


class FullGradingSerializer(serializers.Serializer[Any]):
    score = serializers.IntegerField()
    graded_at = serializers.DateTimeField(source="created_at")
    worked_at = serializers.DateTimeField(source="dated", help_text="The time of the last change that it saw.")
    occasion = serializers.ChoiceField(Occasion.choices)
    checks = GradedCheckSerializer(source="grade.checks", many=True)
    questions = QuestionGradeSerializer(source="grade.questions", many=True)


class StudentWorkSerializer(serializers.Serializer[Any]):
    standing = StandingSerializer()
    configs = ConfigSerializer(many=True)
    gradings = FullGradingSerializer(many=True)
    answers = GivenAnswerSerializer(many=True, help_text="Each that was given, oldest first.")
    solution = serializers.CharField(help_text="Of the lab that this student has, in Markdown.")
