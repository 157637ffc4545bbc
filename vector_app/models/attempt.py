"""One learner's go at a revision, its grades, and the runners that keep such labs alive."""

import secrets
from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from vector_app.models.classroom import Assignment
from vector_app.models.lab import Revision
from vector_app.network.lab.results import Grade
from vector_app.runner.live_lab import Saved, SavedDevice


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

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(fields=["assignment", "user"], name="one_attempt_at_an_assignment")]

    def __str__(self) -> str:
        return self.id

    @property
    def saved(self) -> Saved:
        return {name: SavedDevice.model_validate(device) for name, device in self.saved_json.items()}


class Grading(models.Model):
    """One press of "Check my work"."""

    attempt = models.ForeignKey(Attempt, on_delete=models.CASCADE, related_name="gradings")
    score = models.PositiveSmallIntegerField()
    grade_json = models.JSONField("grade")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.score}%"

    @cached_property
    def grade(self) -> Grade:
        return Grade.model_validate(self.grade_json)
