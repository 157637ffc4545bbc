"""How an assigned revision's checks did against wrong answers. It is kept beside the revision, which never changes."""

from functools import cached_property

from django.db import models

from vector_app.models.lab import Revision
from vector_app.models.run import Run
from vector_app.network.lab.results import WrongAnswers


class GradingProof(models.Model):
    class State(models.TextChoices):
        UNDER_WAY = "under_way"
        FINISHED = "finished"
        FAILED = "failed"

    revision = models.OneToOneField(Revision, on_delete=models.CASCADE, related_name="grading_proof")
    state = models.CharField(max_length=16, choices=State, default=State.UNDER_WAY, db_index=True)
    run = models.OneToOneField(
        Run,
        on_delete=models.SET_NULL,
        null=True,
        blank=True,
        related_name="grading_proof",
        help_text="The latest. A run ends when other work is waiting, and the next carries on.",
    )
    total = models.PositiveIntegerField(null=True, blank=True, help_text="How many answers there are to try.")
    fingerprint = models.CharField(max_length=64, blank=True, help_text="Of those answers, which an upgrade can alter.")
    result_json = models.JSONField("result", default=dict, blank=True)
    error = models.TextField(blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        if self.state == self.State.FINISHED:
            return str(self.result)
        if self.state == self.State.FAILED:
            return f"Wrong answers could not be tried: {self.error}"
        if self.total is None:
            return "Wrong answers are waiting to be tried"
        return f"Wrong answers are being tried: {self.result.tried} of {self.total} so far"

    @cached_property
    def result(self) -> WrongAnswers:
        """So far."""
        return WrongAnswers.model_validate(self.result_json)

    @classmethod
    def of(cls, revision: Revision | None) -> "GradingProof | None":
        """A revision has one from when it is first assigned."""
        return getattr(revision, "grading_proof", None)
