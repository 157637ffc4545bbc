"""A user's conversations with the assistant, and their custom prompts."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from vector_app.models.attempt import Attempt


def new_conversation_id() -> str:
    return f"conv_{secrets.token_hex(10)}"


def new_prompt_id() -> str:
    return f"prompt_{secrets.token_hex(10)}"


class Conversation(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=new_conversation_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, blank=True, related_name="conversations"
    )
    attempt = models.ForeignKey(Attempt, on_delete=models.SET_NULL, null=True, blank=True, related_name="conversations")
    title = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.title


class Exchange(models.Model):
    """A question, and all that answered it."""

    conversation = models.ForeignKey(Conversation, on_delete=models.CASCADE, related_name="exchanges")
    number = models.PositiveIntegerField()
    request = models.JSONField(help_text="The chat frame.")
    frames = models.JSONField(default=list, help_text="What the user was sent.")
    turns = models.JSONField(default=list, help_text="What the model was sent, and what it said.")
    passages = models.JSONField(default=list, help_text="Those that it could cite.")
    answering = models.BooleanField(default=True, db_index=True)
    heartbeat_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["conversation", "number"], name="exchanges_are_numbered")]

    def __str__(self) -> str:
        return f"{self.conversation_id} #{self.number}"


class CustomPrompt(models.Model):
    """Standing instructions that a user can add to a question."""

    id = models.CharField(primary_key=True, max_length=32, default=new_prompt_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, blank=True, related_name="custom_prompts"
    )
    name = models.CharField(max_length=100)
    content = models.TextField()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name
