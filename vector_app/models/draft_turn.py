"""One message or set of answers to the editor agent, and what its run did."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver

from vector_app.models.draft import Draft
from vector_app.models.run import Run


class DraftTurn(models.Model):
    """A draft's turns run one at a time in the order of their ids, and their events share one numbering."""

    run = models.OneToOneField(Run, on_delete=models.DO_NOTHING, related_name="turn")
    draft = models.ForeignKey(
        Draft,
        on_delete=models.CASCADE,
        null=True,
        blank=True,
        related_name="turns",
        help_text="Empty until the run has created it.",
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.SET_NULL, null=True, blank=True, related_name="+"
    )
    message = models.TextField(blank=True)
    answers = models.JSONField(default=list, blank=True)
    follows = models.ForeignKey(
        "self",
        on_delete=models.CASCADE,
        null=True,
        blank=True,
        related_name="followers",
        help_text="The turn whose questions this answers. They are undone together.",
    )
    changes = models.JSONField(null=True, blank=True, help_text="What undoing takes back. Empty once it has.")
    pause = models.JSONField(null=True, blank=True, help_text="What is left to do, while its question is open.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.run_id


@receiver(post_delete, sender=DraftTurn)
def _delete_its_run(instance: DraftTurn, **_: Any) -> None:
    Run.objects.filter(pk=instance.run_id).delete()
