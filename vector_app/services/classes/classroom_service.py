"""Classes, their join codes and their students."""

import re

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from vector_app.models import Attempt, Classroom, Variant
from vector_app.models.classroom import new_join_code
from vector_app.services.accounts import quotas, users
from vector_app.services.classes import variant_service
from vector_app.services.errors import Refused
from vector_app.services.live_labs import runners
from vector_app.services.runs.channel_layer import wake_after_commit


def taught_by(user: User) -> QuerySet[Classroom]:
    return Classroom.objects.all() if user.is_superuser else Classroom.objects.filter(instructor=user)


def visible_to(user: User) -> QuerySet[Classroom]:
    return Classroom.objects.filter(Q(pk__in=taught_by(user)) | Q(pk__in=user.classes_joined.all()))


def teaches(user: User, classroom: Classroom) -> bool:
    return user.is_superuser or classroom.instructor_id == user.pk


def students_of(classroom: Classroom) -> list[User]:
    return sorted(classroom.students.all(), key=lambda student: users.name_of(student).casefold())


@transaction.atomic
def create(instructor: User, name: str) -> Classroom:
    users.require_instructor(instructor, "create classes")
    quotas.CLASSES.require_room(instructor, Classroom.objects.filter(instructor=instructor))
    return Classroom.objects.create(instructor=instructor, name=name)


def rename(classroom: Classroom, name: str) -> None:
    classroom.name = name
    classroom.save(update_fields=["name"])


def renew_code(classroom: Classroom) -> None:
    classroom.code = new_join_code()
    classroom.save(update_fields=["code"])


def close(classroom: Classroom) -> None:
    classroom.code = None
    classroom.save(update_fields=["code"])


def with_code(typed: str) -> Classroom | None:
    return Classroom.objects.filter(code=re.sub(r"[\W_]", "", typed).upper()).first()


@transaction.atomic
def sign_up(classroom: Classroom, username: str, name: str, password: str) -> User:
    learner = users.create_learner(username, name, password)
    join(classroom, learner)
    return learner


@transaction.atomic
def join(classroom: Classroom, user: User) -> None:
    if teaches(user, classroom):
        raise Refused("You teach this class. The code is for your students.")
    lock(classroom)
    classroom.students.add(user)
    for assignment in classroom.assignments.filter(varied=True):
        variant_service.prepare(assignment, user)


@transaction.atomic
def remove(classroom: Classroom, student: User) -> None:
    """Their work is kept, and counts again if they come back."""
    lock(classroom)
    classroom.students.remove(student)
    attempts = Attempt.objects.filter(assignment__classroom=classroom, user=student)
    runners.stop(attempts)
    for attempt_id in attempts.values_list("pk", flat=True):
        wake_after_commit(group=attempt_id)
    variant_service.discard(Variant.objects.filter(assignment__classroom=classroom, student=student, revision=None))


@transaction.atomic
def delete(classroom: Classroom) -> None:
    lock(classroom)
    runners.stop(Attempt.objects.filter(assignment__classroom=classroom))
    variant_service.discard(Variant.objects.filter(assignment__classroom=classroom))
    classroom.delete()


def lock(classroom: Classroom) -> None:
    """So that a student who joins just as a lab is assigned gets a variant from one of the two."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
