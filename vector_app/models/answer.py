from django.db import models
from django.utils import timezone

from vector_app.models.attempt import Attempt


class Answer(models.Model):
    """What a learner wrote for a question. A change is a new row, so any moment's answers can be told."""

    attempt = models.ForeignKey(Attempt, on_delete=models.CASCADE, related_name="answers")
    question = models.CharField(max_length=64)
    text = models.TextField(blank=True)
    points = models.FloatField(null=True, blank=True, help_text="The instructor's mark, for free text.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.question} in {self.attempt_id}"
