"""The shared, editable topology. On the wire it is a workflow."""

import secrets

from django.conf import settings
from django.db import models

from vector_app.editor import document, lint, merging
from vector_app.models.lab import Lab


def new_draft_id() -> str:
    return f"wf_{secrets.token_hex(10)}"


class Draft(models.Model):
    """`state` is the record. The name, counts, problems and hash are read from it at each merge."""

    id = models.CharField(primary_key=True, max_length=32, default=new_draft_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, null=True, blank=True, related_name="drafts"
    )
    collaborators = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="shared_drafts")
    lab = models.ForeignKey(
        Lab,
        on_delete=models.SET_NULL,
        null=True,
        blank=True,
        related_name="drafts",
        help_text="The lab that it was made from, or published as.",
    )
    state = models.BinaryField(default=b"\0\0", help_text="The Yjs document, as one update.")
    waiting = models.BinaryField(default=b"", help_text="Updates whose dependencies have not arrived.")
    version = models.PositiveBigIntegerField(default=0, help_text="Counts merges, so a socket can tell it missed one.")
    name = models.TextField()
    node_count = models.PositiveIntegerField(default=0)
    connection_count = models.PositiveIntegerField(default=0)
    problems = models.JSONField(default=list)
    content_hash = models.CharField(max_length=64)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def graph(self) -> document.Graph:
        """As it was when the row was fetched."""
        return document.read(merging.load(bytes(self.state)))

    @property
    def findings(self) -> list[lint.Problem]:
        return [lint.Problem(**{**problem, "code": lint.Code(problem["code"])}) for problem in self.problems]


class TemplateCard(models.Model):
    """A device template's row in the search index. The next search replaces one that is out of date."""

    template = models.CharField(max_length=40, unique=True)
    words = models.TextField()

    def __str__(self) -> str:
        return self.template
