"""One query and its answer, and the templates that Claude has made."""

import secrets

from django.db import models
from django.utils.text import Truncator

from vector_app.formation.state import Status
from vector_app.models.run import Run
from vector_app.models.session import QuestioningSession
from vector_app.network.lab.lab import BUILT_IN


def new_formation_id() -> str:
    return f"frm_{secrets.token_hex(10)}"


def status_choices() -> list[tuple[str, str]]:
    return [(status.value, status.value) for status in Status]


class Formation(models.Model):
    """It keeps its own rows and template, so queries that overlap in one session cannot mix theirs."""

    id = models.CharField(primary_key=True, max_length=32, default=new_formation_id, editable=False)
    session = models.ForeignKey(QuestioningSession, on_delete=models.CASCADE, related_name="formations")
    step = models.PositiveIntegerField()
    query = models.TextField()
    status = models.CharField(max_length=16, choices=status_choices, default=Status.SEARCHING.value)
    found = models.JSONField(null=True, blank=True, help_text="The count, the fields and the page of rows.")
    delta = models.JSONField(null=True, blank=True, help_text="The turn: what was searched for, and the template.")
    result = models.JSONField(null=True, blank=True, help_text="The widgets.")
    run = models.OneToOneField(Run, on_delete=models.SET_NULL, null=True, blank=True, related_name="formation")
    read_by = models.CharField(max_length=100, default=BUILT_IN, help_text="Agent 1.")
    laid_out_by = models.CharField(max_length=100, default=BUILT_IN, help_text="Agent 2.")
    notices = models.JSONField(default=list, blank=True, help_text="Why a built-in agent took Claude's place.")
    error = models.TextField(blank=True)
    agent1_ms = models.PositiveIntegerField("Agent 1, ms", default=0)
    agent2_ms = models.PositiveIntegerField("Agent 2, ms", default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["step"]
        constraints = [models.UniqueConstraint(fields=["session", "step"], name="formation_step_unique_in_session")]

    def __str__(self) -> str:
        return Truncator(self.query).chars(60)

    @property
    def has_ended(self) -> bool:
        return self.status in (Status.COMPLETED, Status.FAILED)

    @property
    def made_by(self) -> str:
        """The model, if it did either agent's job."""
        return self.laid_out_by if self.read_by == BUILT_IN else self.read_by


class CachedTemplate(models.Model):
    """It holds no value of any row, so everyone shares it."""

    key = models.CharField(primary_key=True, max_length=64, help_text="A hash of the fields, count band and hint.")
    template = models.JSONField()
    made_by = models.CharField(max_length=100)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.key[:12]
