"""One learner's go at a revision, its grades, and the runners that keep such labs alive."""

import secrets
from datetime import datetime
from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone

from vector_app.models.classroom import Assignment
from vector_app.models.lab import Revision
from vector_app.network.emulator.saving import Saved, SavedDevice
from vector_app.network.lab.results import Grade


def new_attempt_id() -> str:
    return f"att_{secrets.token_hex(10)}"


def new_runner_id() -> str:
    return f"runner_{secrets.token_hex(10)}"


class Runner(models.Model):
    """A process that owns live labs. Its id is also the channel that wakes it."""

    id = models.CharField(primary_key=True, max_length=32, default=new_runner_id, editable=False)
    host = models.TextField()
    capacity = models.PositiveIntegerField()
    heartbeat_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.id} on {self.host}"


class Attempt(models.Model):
    class State(models.TextChoices):
        STARTING = "starting"
        RUNNING = "running"
        STOPPED = "stopped"
        FAILED = "failed"

    LIVE = (State.STARTING, State.RUNNING)

    id = models.CharField(primary_key=True, max_length=32, default=new_attempt_id, editable=False)
    revision = models.ForeignKey(Revision, on_delete=models.CASCADE, related_name="attempts")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, blank=True, related_name="attempts"
    )
    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, null=True, blank=True, related_name="attempts")
    state = models.CharField(max_length=16, choices=State, default=State.STOPPED, db_index=True)
    detail = models.TextField(blank=True, help_text="Why it is in that state, where the learner did not ask for it.")
    runner = models.ForeignKey(Runner, on_delete=models.SET_NULL, null=True, blank=True, related_name="attempts")
    starts = models.PositiveIntegerField(default=0, help_text="Only the process of the latest start may write.")
    channel = models.CharField(max_length=100, blank=True, help_text="Where the live lab listens.")
    saved_json = models.JSONField("configs", default=dict, blank=True, help_text="Empty until something is changed.")
    hints = models.JSONField(default=list, blank=True, help_text="The tasks whose hints were asked for.")
    created_at = models.DateTimeField(auto_now_add=True)
    used_at = models.DateTimeField(default=timezone.now)
    collected_for = models.DateTimeField(null=True, blank=True, help_text="The due time whose work was last taken.")

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(fields=["assignment", "user"], name="one_attempt_at_an_assignment")]

    def __str__(self) -> str:
        return self.id

    @property
    def saved(self) -> Saved:
        return {name: SavedDevice.model_validate(device) for name, device in self.saved_json.items()}


class Occasion(models.TextChoices):
    CHECK = "check", "Check my work"
    STOP = "stop", "When the lab stopped"
    DUE = "due", "At the due time"


class Grading(models.Model):
    """One grade of an attempt's work."""

    attempt = models.ForeignKey(Attempt, on_delete=models.CASCADE, related_name="gradings")
    score = models.PositiveSmallIntegerField()
    grade_json = models.JSONField("grade")
    created_at = models.DateTimeField(default=timezone.now)
    worked_at = models.DateTimeField(null=True, blank=True, help_text="The time of the last change that it saw.")
    occasion = models.CharField(max_length=16, choices=Occasion, default=Occasion.CHECK)

    class Meta:
        ordering = [Coalesce("worked_at", "created_at").asc(), "id"]

    def __str__(self) -> str:
        return f"{self.score}%"

    @property
    def dated(self) -> datetime:
        """What decides whether it is late. Version 0.1.0 knew only when the check was asked for."""
        return self.worked_at or self.created_at

    @cached_property
    def grade(self) -> Grade:
        return Grade.model_validate(self.grade_json)
