"""The full-text index, and what is kept of a revision so that it can be found."""

from django.db import models

from vector_app.models.lab import Revision


class SearchEntry(models.Model):
    """One row's place in the index. `services.search.full_text` keeps its words in each database's own way.

    SQLite drops a table's triggers when a migration rebuilds it, so one that alters this model must restore them.
    """

    collection = models.CharField(max_length=40, help_text="The model of the row.")
    scope = models.CharField(max_length=40, help_text="The key of what the row is indexed and removed with.")
    key = models.BigIntegerField(help_text="The row's primary key.")

    class Meta:
        indexes = [models.Index(fields=["scope", "collection"], name="search_entry_scope")]
        verbose_name_plural = "search entries"

    def __str__(self) -> str:
        return f"{self.collection} {self.key}"


class LabCard(models.Model):
    """Nothing here is secret from a learner. A card that is missing is made again by the next search."""

    revision = models.OneToOneField(Revision, on_delete=models.CASCADE, primary_key=True, related_name="card")
    title = models.TextField()
    summary = models.TextField(blank=True)
    topics = models.TextField(blank=True, help_text="Their ids, each with a space on both sides.")
    level = models.CharField(max_length=16)
    kind = models.CharField(max_length=16)
    minutes = models.PositiveBigIntegerField()
    devices = models.PositiveIntegerField()
    tasks = models.PositiveIntegerField()
    verdict = models.CharField(max_length=16)

    def __str__(self) -> str:
        return self.title
