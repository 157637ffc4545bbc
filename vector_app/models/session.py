"""A conversation: with the Planner about a lab, or a run of searches."""

from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.text import Truncator

from vector_app.planning.states import AgentState


def starting_path() -> list[str]:
    return [AgentState.IDLE.value]


class QuestioningSession(models.Model):
    initial_request = models.TextField()
    question_count = models.PositiveSmallIntegerField(default=0)
    state = models.CharField(
        max_length=16, choices=[(state.value, state.value) for state in AgentState], default=AgentState.IDLE.value
    )
    state_path = models.JSONField(default=starting_path, help_text="Every state entered, in order.")
    facts = models.JSONField(default=dict, blank=True)
    spec = models.JSONField(null=True, blank=True, help_text="What is understood so far; complete once ready.")
    requirements = models.JSONField(default=list, blank=True, help_text="What has become of the request so far.")
    dialogue = models.JSONField(
        default=dict, blank=True, help_text="The Planner's memory: what was stated, and which questions were asked."
    )
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="Who is searching. A lab's session goes by the lab's owner.",
    )
    current = models.JSONField(null=True, blank=True, help_text="The latest search's rows, fields and template.")
    current_step = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return Truncator(self.initial_request).chars(60)

    @property
    def deltas(self) -> list[dict[str, Any]]:
        return [delta for delta in self.formations.values_list("delta", flat=True) if delta]


class Message(models.Model):
    class Role(models.TextChoices):
        USER = "user"
        ASSISTANT = "assistant"

    class Kind(models.TextChoices):
        CHAT = "chat"
        PROGRESS = "progress"

    session = models.ForeignKey(QuestioningSession, on_delete=models.CASCADE, related_name="messages")
    seq = models.PositiveIntegerField()
    role = models.CharField(max_length=16, choices=Role)
    content = models.TextField()
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.CHAT)
    data = models.JSONField(default=dict, blank=True, help_text="Such as a question's choices.")
    timestamp = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["session", "seq"], name="message_seq_unique_in_session")]

    def __str__(self) -> str:
        return f"{self.role}: {Truncator(self.content).chars(60)}"
