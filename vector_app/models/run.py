"""One background execution, and its numbered events."""

import secrets

from django.db import models
from django.utils import timezone

from vector_app.models.lab import Lab, Revision


def new_run_id() -> str:
    return f"run_{secrets.token_hex(10)}"


class Run(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        FINISHED = "finished"
        FAILED = "failed"
        CANCELLED = "cancelled"

    ACTIVE = (State.QUEUED, State.RUNNING)

    id = models.CharField(primary_key=True, max_length=32, default=new_run_id, editable=False)
    task = models.CharField(max_length=100, help_text="The Celery task that carries it out.")
    lab = models.ForeignKey(Lab, on_delete=models.CASCADE, null=True, blank=True, related_name="runs")
    revision = models.OneToOneField(Revision, on_delete=models.SET_NULL, null=True, blank=True, related_name="run")
    state = models.CharField(max_length=16, choices=State, default=State.QUEUED, db_index=True)
    claims = models.PositiveSmallIntegerField(
        default=0, help_text="How often a worker has taken it. Only the latest to do so may write."
    )
    heartbeat_at = models.DateTimeField(default=timezone.now, help_text="When it was last queued or heard from.")
    checkpoint = models.JSONField(default=dict, help_text="All that a worker needs to carry on.")
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.id


class Event(models.Model):
    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="events")
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=32)
    data = models.JSONField(default=dict, blank=True)
    timestamp = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["run", "seq"], name="event_seq_unique_in_run")]

    def __str__(self) -> str:
        return f"{self.seq}: {self.type}"
