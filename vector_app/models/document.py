"""What the assistant retrieves from: uploads, guides and the command reference, each kept as passages."""

import secrets

from django.conf import settings
from django.db import models

from vector_app.models.classroom import Classroom
from vector_app.models.lab import Revision


def new_document_id() -> str:
    return f"doc_{secrets.token_hex(10)}"


class Document(models.Model):
    """Only the text of an upload is kept. A guide or the reference that is missing is made by the next question."""

    class Kind(models.TextChoices):
        UPLOAD = "upload"
        GUIDE = "guide"
        COMMANDS = "commands"

    id = models.CharField(primary_key=True, max_length=32, default=new_document_id, editable=False)
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.UPLOAD)
    name = models.TextField()
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, blank=True, related_name="documents"
    )
    classes = models.ManyToManyField(
        Classroom, blank=True, related_name="documents", help_text="Those that have it as course material."
    )
    revision = models.OneToOneField(Revision, on_delete=models.CASCADE, null=True, blank=True, related_name="guide")
    size = models.PositiveBigIntegerField(default=0, help_text="Of the uploaded file, in bytes.")
    count = models.PositiveIntegerField("passages", default=0, help_text="0 until they are all indexed.")
    notes = models.JSONField(default=list, blank=True, help_text="What could not be read.")
    digest = models.CharField(max_length=64, blank=True, help_text="Of the reference, to tell when it is out of date.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_markdown(self) -> bool:
        return self.kind != self.Kind.UPLOAD or self.name.lower().endswith((".md", ".markdown"))


class DocumentPassage(models.Model):
    document = models.ForeignKey(Document, on_delete=models.CASCADE, related_name="passages")
    number = models.PositiveIntegerField(help_text="From 1, in the document's order.")
    headings = models.JSONField(default=list, blank=True, help_text="Outermost first.")
    page = models.PositiveIntegerField(null=True, blank=True)
    text = models.TextField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["document", "number"], name="passage_number_unique")]

    def __str__(self) -> str:
        return self.locator

    @property
    def place(self) -> str:
        """Empty in a document that has neither headings nor pages."""
        return ", ".join(filter(None, [" > ".join(self.headings), f"page {self.page}" if self.page else ""]))

    @property
    def locator(self) -> str:
        return self.place or f"passage {self.number}"
