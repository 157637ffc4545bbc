"""One request to the language model, kept so that it can be read in the admin and counted against a budget."""

from django.conf import settings
from django.db import models

from vector_app.models.conversation import Conversation
from vector_app.models.session import QuestioningSession


class ModelCall(models.Model):
    session = models.ForeignKey(QuestioningSession, on_delete=models.CASCADE, null=True, related_name="model_calls")
    conversation = models.ForeignKey(Conversation, on_delete=models.SET_NULL, null=True, related_name="model_calls")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.CASCADE,
        null=True,
        related_name="model_calls",
        help_text="Whose daily budget it counts against.",
    )
    purpose = models.TextField()
    model = models.TextField()
    system_prompt = models.TextField(blank=True)
    messages = models.JSONField(help_text="The turns that were sent.")
    reply = models.JSONField(blank=True, help_text="The content blocks that came back.")
    stop_reason = models.TextField(blank=True)
    error = models.TextField(blank=True)
    input_tokens = models.PositiveIntegerField()
    output_tokens = models.PositiveIntegerField()
    cache_read_tokens = models.PositiveIntegerField()
    cache_write_tokens = models.PositiveIntegerField()
    seconds = models.FloatField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.purpose} ({self.model})"

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens
