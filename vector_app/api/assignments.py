"""The routes of assignments. To a student, those that are the instructor's do not exist."""

from datetime import datetime
from typing import Any, cast

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from vector_app.api import class_replies as replies
from vector_app.api.accounts import LoginsView
from vector_app.api.attempts import SUMMARISED, AttemptSummarySerializer
from vector_app.api.classes import CSV, ClassView, gradebook
from vector_app.api.requests import LARGEST_NUMBER, NoBodySerializer, flag, validated
from vector_app.api.views import NO_CONTENT, REFUSED, FormOnGet, RefuseInJSON
from vector_app.models import Assignment
from vector_app.services.classes import (
    assignment_service,
    classroom_service,
    gradebooks,
    task_progress,
    work_review,
)
from vector_app.services.labs import lab_service
from vector_app.services.live_labs.attempt_service import REMOVED

ONE_ASSIGNMENT = {"200": replies.AssignmentDetailSerializer, **REFUSED}
YEARS = range(1970, 3000)


class DueDateField(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        if (due := super().to_internal_value(value)).year not in YEARS:
            raise serializers.ValidationError(f"The year must be from {YEARS[0]} to {YEARS[-1]}.")
        return due


class AssignSerializer(serializers.Serializer[Any]):
    lab_id = serializers.SlugField(max_length=32)
    revision = serializers.IntegerField(
        min_value=1, max_value=LARGEST_NUMBER, default=None, allow_null=True, help_text="The latest, when left out."
    )
    due_at = DueDateField(default=None, allow_null=True, help_text="UTC, unless it has an offset.")
    variants = flag(False, "Give each student other addresses and faults.")
    assistant_enabled = flag(True, "Let students ask the assistant about this lab.")


class AssignmentChangeSerializer(serializers.Serializer[Any]):
    due_at = DueDateField(required=False, allow_null=True, help_text="UTC, unless it has an offset.")
    assistant_enabled = serializers.BooleanField(required=False, allow_null=True, help_text="Null leaves it as it is.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "due_at" not in attrs and attrs.get("assistant_enabled") is None:
            raise serializers.ValidationError("Give due_at or assistant_enabled.")
        return attrs


class ClassAssignments(ClassView):
    """The class's assignments. Its instructor can add one, from a proven lab."""

    serializer_class = AssignSerializer
    students_may_read = True

    @extend_schema(
        operation_id="assignments_list", responses={"200": replies.AssignmentSerializer(many=True), **REFUSED}
    )
    def get(self, request: Request, id: str) -> Response:
        assignments = self.get_object().assignments.all()
        return Response(replies.AssignmentSerializer(assignments, many=True, context={"request": request}).data)

    @extend_schema(operation_id="assignments_create", responses={"200": replies.AssignmentSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        classroom, asked = self.get_object(), validated(AssignSerializer, request.data)
        lab = get_object_or_404(lab_service.visible_to(self.user), pk=asked["lab_id"])
        assignment = assignment_service.create(
            classroom, lab, asked["revision"], asked["due_at"], asked["variants"], asked["assistant_enabled"]
        )
        return Response(dict(replies.AssignmentSerializer(assignment, context={"request": request}).data))


class AssignmentView(LoginsView):
    lookup_url_kwarg = "id"
    students_may: tuple[str, ...] = ()

    def get_queryset(self) -> QuerySet[Assignment]:
        if self.request.method in self.students_may:
            return assignment_service.visible_to(self.user)
        return assignment_service.taught_by(self.user)

    def get_object(self) -> Assignment:
        try:
            return cast(Assignment, super().get_object())
        except Http404:
            if assignment_service.was_removed_from(self.user, self.kwargs["id"]):
                raise NotFound(REMOVED) from None
            raise

    def describe(self, assignment: Assignment) -> Response:
        return Response(replies.AssignmentDetailSerializer(assignment, context={"request": self.request}).data)


class AssignmentAction(FormOnGet, AssignmentView):
    serializer_class = NoBodySerializer

    def above_form(self) -> dict[str, Any]:
        return dict(self.describe(self.get_object()).data)


class AssignmentDetail(AssignmentView):
    """One assignment. Its instructor can move its due date, switch the assistant, or delete it with all work on it."""

    serializer_class = AssignmentChangeSerializer
    students_may = tuple(SAFE_METHODS)

    @extend_schema(responses=ONE_ASSIGNMENT)
    def get(self, request: Request, id: str) -> Response:
        return self.describe(self.get_object())

    @extend_schema(responses=ONE_ASSIGNMENT)
    def patch(self, request: Request, id: str) -> Response:
        assignment, asked = self.get_object(), validated(self.serializer_class, request.data)
        if "due_at" in asked:
            assignment_service.move_due_date(assignment, asked["due_at"])
        if asked.get("assistant_enabled") is not None:
            assignment_service.switch_assistant(assignment, asked["assistant_enabled"])
        return self.describe(assignment)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        assignment_service.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class OpenAssignment(AssignmentAction):
    """Get your one attempt at the assignment. The first call starts it."""

    students_may = (*SAFE_METHODS, "POST")

    @extend_schema(operation_id="assignments_open", request=None, responses=SUMMARISED)
    def post(self, request: Request, id: str) -> Response:
        attempt = assignment_service.open_for(self.get_object(), self.user)
        body = AttemptSummarySerializer(attempt, context={"request": request}).data
        return Response(
            {**body, "links": {**body["links"], "page": reverse("workbench", [attempt.pk], request=request)}}
        )


class Retry(AssignmentAction):
    """Try again to make the variants that could not be proven, and to grade the work that could not be graded."""

    @extend_schema(operation_id="assignments_retry", request=None, responses=ONE_ASSIGNMENT)
    def post(self, request: Request, id: str) -> Response:
        assignment_service.retry_failed(assignment := self.get_object())
        return self.describe(assignment)


class Progress(AssignmentView):
    """Each student's state, scores and hints, task by task."""

    serializer_class = replies.ProgressRowSerializer

    @extend_schema(operation_id="assignments_progress", responses={"200": serializer_class(many=True), **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        assignment = self.get_object()
        rows = task_progress.of(assignment, classroom_service.students_of(assignment.classroom)).rows
        return Response(self.get_serializer(rows, many=True).data)


class StudentWork(AssignmentView):
    """A student's configs, what each check observed each time, and the solution of the lab that they have."""

    serializer_class = replies.StudentWorkSerializer

    @extend_schema(operation_id="assignments_student", responses={"200": serializer_class, **REFUSED})
    def get(self, request: Request, id: str, student_id: int) -> Response:
        assignment = self.get_object()
        student = get_object_or_404(assignment.classroom.students.all(), pk=student_id)
        return Response(self.get_serializer(work_review.of(assignment, student)).data)


class AssignmentGradebook(AssignmentView):
    """Every student's score and tasks, as CSV."""

    content_negotiation_class = RefuseInJSON

    @extend_schema(operation_id="assignments_gradebook", responses=CSV)
    def get(self, request: Request, id: str) -> HttpResponse:
        assignment = self.get_object()
        return gradebook(assignment.title, gradebooks.of_assignment(assignment))
