"""The routes of classes. To a student, those that are the instructor's do not exist."""

from typing import Any

from django.contrib.auth import login
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import get_object_or_404
from rest_framework.permissions import SAFE_METHODS, AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.accounts import LoginsView, UsernameField, password_field
from vector_app.api.class_replies import ClassSerializer, StudentSerializer
from vector_app.api.requests import NoBodySerializer, validated
from vector_app.api.views import NO_CONTENT, REFUSED, FormOnGet, RefuseInJSON, attachment
from vector_app.models import Classroom
from vector_app.services.accounts import throttling, users
from vector_app.services.classes import classroom_service, gradebooks

ONE_CLASS = {"200": ClassSerializer, **REFUSED}
CSV: dict[Any, Any] = {("200", "text/csv"): str, **REFUSED}


class JoinSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=100, help_text="Case, spaces and dashes do not matter.")


class SignUpSerializer(JoinSerializer):
    name = serializers.CharField(max_length=150, help_text="As the instructor knows you.")
    username = UsernameField()
    password = password_field()


class NewPasswordSerializer(serializers.Serializer[Any]):
    password = serializers.CharField(help_text="Shown this once.")


def gradebook(name: str, content: bytes) -> HttpResponse:
    stem = slugify(f"{name[:80]} gradebook", allow_unicode=True)
    return attachment(content, "text/csv; charset=utf-8", f"{stem}.csv")


class ClassView(LoginsView):
    lookup_url_kwarg = "id"
    students_may_read = False

    def get_queryset(self) -> QuerySet[Classroom]:
        if self.students_may_read and self.request.method in SAFE_METHODS:
            return classroom_service.visible_to(self.user)
        return classroom_service.taught_by(self.user)

    def describe(self, classroom: Classroom) -> Response:
        return Response(ClassSerializer(classroom, context={"request": self.request}).data)


class ClassAction(FormOnGet, ClassView):
    serializer_class = NoBodySerializer

    def above_form(self) -> dict[str, Any]:
        return dict(self.describe(self.get_object()).data)


class ClassList(ClassView):
    """The classes that you teach or have joined. An instructor can add one."""

    serializer_class = ClassSerializer
    students_may_read = True

    @extend_schema(operation_id="classes_list", responses={"200": serializer_class(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        return Response(self.get_serializer(self.get_queryset(), many=True).data)

    @extend_schema(operation_id="classes_create", responses=ONE_CLASS)
    def post(self, request: Request) -> Response:
        return self.describe(classroom_service.create(self.user, **validated(self.serializer_class, request.data)))


class ClassDetail(ClassView):
    """One class. Deleting it deletes its assignments and all work on them."""

    serializer_class = ClassSerializer
    students_may_read = True

    @extend_schema(responses=ONE_CLASS)
    def get(self, request: Request, id: str) -> Response:
        return self.describe(self.get_object())

    @extend_schema(responses=ONE_CLASS)
    def patch(self, request: Request, id: str) -> Response:
        classroom_service.rename(classroom := self.get_object(), **validated(self.serializer_class, request.data))
        return self.describe(classroom)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        classroom_service.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class JoinCode(ClassAction):
    """POST makes a new join code, and DELETE closes the class to newcomers. Either way the old code stops working."""

    @extend_schema(operation_id="classes_code_renew", request=None, responses=ONE_CLASS)
    def post(self, request: Request, id: str) -> Response:
        classroom_service.renew_code(classroom := self.get_object())
        return self.describe(classroom)

    @extend_schema(operation_id="classes_code_close", responses=ONE_CLASS)
    def delete(self, request: Request, id: str) -> Response:
        classroom_service.close(classroom := self.get_object())
        return self.describe(classroom)


class Join(FormOnGet, ClassView):
    """Join a class with its code."""

    serializer_class = JoinSerializer

    @extend_schema(operation_id="classes_join", responses=ONE_CLASS)
    def post(self, request: Request) -> Response:
        classroom = throttling.class_with_code(request._request, **validated(JoinSerializer, request.data))
        classroom_service.join(classroom, self.user)
        return self.describe(classroom)


class SignUp(FormOnGet, ClassView):
    """Make a learner's account with a class's code. The reply logs you in, by a session cookie."""

    serializer_class = SignUpSerializer
    permission_classes = (AllowAny,)

    def get_queryset(self) -> QuerySet[Classroom]:
        return Classroom.objects.none()

    @extend_schema(operation_id="classes_sign_up", responses=ONE_CLASS)
    def post(self, request: Request) -> Response:
        typed = validated(SignUpSerializer, request.data)
        classroom = throttling.class_with_code(request._request, typed.pop("code"))
        request.user = classroom_service.sign_up(classroom, **typed)
        login(request._request, request.user, "django.contrib.auth.backends.ModelBackend")
        return self.describe(classroom)


class StudentList(ClassView):
    """The class's students, by name."""

    serializer_class = StudentSerializer

    @extend_schema(operation_id="classes_students", responses={"200": serializer_class(many=True), **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(self.get_serializer(classroom_service.students_of(self.get_object()), many=True).data)


class StudentAction(ClassAction):
    def get_student(self) -> User:
        student: User = get_object_or_404(self.get_object().students.all(), pk=self.kwargs["student_id"])
        return student

    def above_form(self) -> dict[str, Any]:
        return StudentSerializer(self.get_student()).data


class RemoveStudent(StudentAction):
    """Remove a student from the class. Their work is kept, and counts again if they come back."""

    @extend_schema(operation_id="classes_student_remove", responses=NO_CONTENT)
    def delete(self, request: Request, id: str, student_id: int) -> Response:
        classroom_service.remove(self.get_object(), self.get_student())
        return Response(status=status.HTTP_204_NO_CONTENT)


class ResetPassword(StudentAction):
    """Give a learner a new password. It logs them out, revokes their token and ends a lockout."""

    @extend_schema(
        operation_id="classes_student_password", request=None, responses={"200": NewPasswordSerializer, **REFUSED}
    )
    def post(self, request: Request, id: str, student_id: int) -> Response:
        return Response({"password": users.reset_password(self.get_student())})


class ClassGradebook(ClassView):
    """Every student's score on every assignment, as CSV."""

    content_negotiation_class = RefuseInJSON

    @extend_schema(operation_id="classes_gradebook", responses=CSV)
    def get(self, request: Request, id: str) -> HttpResponse:
        classroom = self.get_object()
        return gradebook(classroom.name, gradebooks.of_class(classroom))
