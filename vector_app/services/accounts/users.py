"""Who is a learner, and the making of accounts, passwords and tokens."""

import secrets

from axes.utils import reset as reset_lockout
from django.contrib.auth import authenticate, update_session_auth_hash
from django.contrib.auth.models import Group, User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from vector_app.models import Token
from vector_app.services.accounts import ownership
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Forbidden, Refused

ADMIN = "admin"
LEARNERS = "Learners"
"""The group of the accounts that were made with a join code."""


def is_learner(user: Person) -> bool:
    """Everyone else is an instructor."""
    return not ownership.sees_all(user) and user.groups.filter(name=LEARNERS).exists()


def require_instructor(user: User, action: str) -> None:
    if is_learner(user):
        raise Forbidden(f"Only instructors can {action}. Your account was made with a join code, so it is a learner's.")


def name_of(user: User) -> str:
    return user.get_full_name() or user.username


@transaction.atomic
def create_first_admin() -> str | None:
    """The new account's password, or None if the installation already has accounts."""
    if User.objects.exists():
        return None
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser(ADMIN, password=password)
    return password


@transaction.atomic
def create_learner(username: str, name: str, password: str) -> User:
    learner = _create(username, name, password)
    learner.groups.add(Group.objects.get_or_create(name=LEARNERS)[0])
    return learner


@transaction.atomic
def create_instructor(username: str, name: str) -> str:
    """The new account's password."""
    _create(username, name, password := secrets.token_urlsafe(12))
    return password


def change_password(request: HttpRequest, user: User, old: str, new: str) -> None:
    """The old one goes through the login's own check, so that guesses here are throttled too."""
    if authenticate(request, username=user.username, password=old) is None:
        raise Refused("The current password is wrong.")
    _set_password(user, new)
    if request.session.session_key:
        update_session_auth_hash(request, user)


@transaction.atomic
def reset_password(learner: User) -> str:
    """The new password. Whoever had the old one loses their sessions and their token."""
    if learner.is_staff or not is_learner(learner):
        raise Forbidden("That account is not a learner's, so only an admin can set its password.")
    _set_password(learner, password := secrets.token_urlsafe(9))
    revoke_token(learner)
    reset_lockout(username=learner.username)
    return password


@transaction.atomic
def create_token(user: User) -> Token:
    """An account has one, so this revokes any other."""
    revoke_token(user)
    return Token.objects.create(user=user)


def revoke_token(user: User) -> None:
    Token.objects.filter(user=user).delete()


def _create(username: str, name: str, password: str) -> User:
    user = User(username=User.normalize_username(username), first_name=name)
    taken = Refused("That username is taken. If it is yours, log in first.")
    if User.objects.filter(username__iexact=user.username).exists():
        raise taken
    try:
        _set_password(user, password)
    except IntegrityError:
        raise taken from None
    return user


def _set_password(user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refused(" ".join(error.messages)) from None
    user.set_password(password)
    user.save()
