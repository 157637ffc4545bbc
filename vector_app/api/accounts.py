"""The routes of accounts: passwords, tokens and new instructors."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.exceptions import PermissionDenied
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.requests import NoBodySerializer, validated
from vector_app.api.views import NO_CONTENT, REFUSED, FormOnGet
from vector_app.services.accounts import ownership, users
from vector_app.services.errors import Forbidden


def password_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=200, trim_whitespace=False, write_only=True, style={"input_type": "password"}
    )


class UsernameField(serializers.CharField):
    """It is checked in the form in which it is stored, where one character can have become eighteen."""

    def __init__(self) -> None:
        super().__init__(max_length=150, validators=[UnicodeUsernameValidator()])

    def to_internal_value(self, data: Any) -> str:
        return User.normalize_username(super().to_internal_value(data))


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    name = serializers.CharField()
    is_learner = serializers.BooleanField()
    has_token = serializers.BooleanField()


class PasswordChangeSerializer(serializers.Serializer[Any]):
    current_password = password_field()
    new_password = password_field()


class TokenSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(read_only=True, help_text="Shown this once.")


class InstructorSerializer(serializers.Serializer[Any]):
    username = UsernameField()
    name = serializers.CharField(max_length=150, allow_blank=True, default="")
    password = serializers.CharField(read_only=True, help_text="Shown this once.")


class LoginsView(GenericAPIView[Any]):
    """A route that means nothing while there is only one user."""

    def check_permissions(self, request: Request) -> None:
        if ownership.logins_are_off():
            raise PermissionDenied("Accounts and classes need logins. Start the server with VECTOR_AUTH=required.")
        super().check_permissions(request)

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class Account(LoginsView):
    """Who you are."""

    @extend_schema(operation_id="account", responses={"200": AccountSerializer, **REFUSED})
    def get(self, request: Request) -> Response:
        user = self.user
        body = {"username": user.username, "name": users.name_of(user)}
        return Response(body | {"is_learner": users.is_learner(user), "has_token": hasattr(user, "auth_token")})


class Password(FormOnGet, LoginsView):
    """Change your password. Your other browsers are logged out."""

    serializer_class = PasswordChangeSerializer

    @extend_schema(operation_id="account_password", responses=NO_CONTENT)
    def post(self, request: Request) -> Response:
        typed = validated(self.serializer_class, request.data)
        users.change_password(request._request, self.user, typed["current_password"], typed["new_password"])
        return Response(status=status.HTTP_204_NO_CONTENT)


class ApiToken(FormOnGet, LoginsView):
    """Make your API token, in place of any that you had, or revoke it."""

    serializer_class = NoBodySerializer

    @extend_schema(operation_id="account_token_create", request=None, responses={"200": TokenSerializer, **REFUSED})
    def post(self, request: Request) -> Response:
        return Response({"token": users.create_token(self.user).key})

    @extend_schema(operation_id="account_token_revoke", responses=NO_CONTENT)
    def delete(self, request: Request) -> Response:
        users.revoke_token(self.user)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Instructors(FormOnGet, LoginsView):
    """Add an instructor, if you are an admin. The reply has their first password."""

    serializer_class = InstructorSerializer

    @extend_schema(operation_id="instructors_create", responses={"200": serializer_class, **REFUSED})
    def post(self, request: Request) -> Response:
        if not self.user.is_superuser:
            raise Forbidden("Only an admin can add instructors.")
        typed = validated(self.serializer_class, request.data)
        return Response({**typed, "password": users.create_instructor(**typed)})
