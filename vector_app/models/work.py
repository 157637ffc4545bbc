"""An attempt's work through time, and the moments of it that are graded."""

from django.db import models
from django.utils import timezone

from vector_app.models.attempt import Attempt, Occasion
from vector_app.models.run import Run


class Change(models.Model):
    """The work at any moment is what the changes until then add up to."""

    attempt = models.ForeignKey(Attempt, on_delete=models.CASCADE, related_name="changes")
    made_at = models.DateTimeField(default=timezone.now)
    starts_afresh = models.BooleanField(default=False, help_text="Whether earlier changes are thrown away.")
    devices_json = models.JSONField("devices", default=dict, blank=True, help_text="The whole of each that changed.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.attempt_id} at {self.made_at}"


class Snapshot(models.Model):
    """The work as one change left it, which is graded or is to be. There is one row for it, so that happens once."""

    class State(models.TextChoices):
        WAITING = "waiting"
        GRADED = "graded"
        FAILED = "failed"

    attempt = models.ForeignKey(Attempt, on_delete=models.CASCADE, related_name="snapshots")
    worked_at = models.DateTimeField()
    occasion = models.CharField(max_length=16, choices=Occasion)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    run = models.OneToOneField(Run, on_delete=models.SET_NULL, null=True, blank=True, related_name="snapshot")
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["attempt", "worked_at"], name="one_snapshot_of_a_moment")]

    def __str__(self) -> str:
        return f"{self.attempt_id} at {self.worked_at}"
