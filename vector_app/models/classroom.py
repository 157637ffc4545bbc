"""A class, what it is set, and each student's own variant of that."""

import secrets
import textwrap

from django.conf import settings
from django.db import models
from django.utils import timezone

from vector_app.models.lab import Revision
from vector_app.models.run import Run

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""With no 0, O, 1, I or L, which are misread from a projector."""
CODE_LENGTH = 9


def new_classroom_id() -> str:
    return f"class_{secrets.token_hex(10)}"


def new_assignment_id() -> str:
    return f"asg_{secrets.token_hex(10)}"


def new_join_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Classroom(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=new_classroom_id, editable=False)
    name = models.CharField(max_length=100)
    instructor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="classes_taught")
    students = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="classes_joined")
    code = models.CharField(
        max_length=CODE_LENGTH, unique=True, null=True, default=new_join_code, help_text="Empty while it is closed."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        verbose_name = "class"
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name

    @property
    def join_code(self) -> str | None:
        """As people read it."""
        return "-".join(textwrap.wrap(self.code, 3)) if self.code else None


class Assignment(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=new_assignment_id, editable=False)
    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="assignments")
    revision = models.ForeignKey(Revision, on_delete=models.PROTECT, related_name="assignments")
    title = models.TextField()
    due_at = models.DateTimeField(null=True, blank=True)
    varied = models.BooleanField(default=False, help_text="Whether each student gets a variant.")
    assistant_enabled = models.BooleanField(default=True, help_text="Whether students may ask the assistant about it.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and self.due_at < timezone.now()


class Variant(models.Model):
    """It is being made until it has a revision, which is always a proven one, or an error."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="variants")
    student = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="variants")
    run = models.OneToOneField(Run, on_delete=models.SET_NULL, null=True, blank=True, related_name="variant")
    tries = models.PositiveSmallIntegerField(default=0, help_text="Each is a run with another seed.")
    fingerprint = models.CharField(max_length=64, blank=True, help_text="A hash of its addresses and faults.")
    revision = models.OneToOneField(Revision, on_delete=models.CASCADE, null=True, blank=True, related_name="variant")
    error = models.TextField(blank=True, help_text="For the instructor alone, since it may name a fault.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_variant_for_a_student")]

    def __str__(self) -> str:
        return f"Variant {self.pk}"
