"""The authored thing, and its frozen versions."""

import secrets
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from vector_app.generation.status import Status
from vector_app.models.session import QuestioningSession
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.lab import Lab as LabContent
from vector_app.network.lab.results import Proof, Verdict

CHANGES_IN_A_SUMMARY = 2


def new_lab_id() -> str:
    return f"lab_{secrets.token_hex(10)}"


def status_choices() -> list[tuple[str, str]]:
    return [(status.value, status.value) for status in Status]


class Source(models.TextChoices):
    """Where a revision came from."""

    REQUEST = "request", "Made from the request"
    CHAT = "chat", "Changed in the chat"
    FORM = "form", "Changed on the form"
    EDITOR = "editor", "Published from the editor"
    AGAIN = "again", "Generated again"
    RESTORE = "restore", "Restored"
    IMPORT = "import", "Imported"
    VARIANT = "variant", "A student's variant"


class Lab(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=new_lab_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, null=True, blank=True, related_name="labs"
    )
    session = models.OneToOneField(QuestioningSession, on_delete=models.CASCADE, related_name="lab")
    title = models.TextField()
    status = models.CharField(max_length=32, choices=status_choices, default=Status.PLANNER_RUNNING.value)
    error = models.TextField(blank=True)
    spec = models.JSONField(null=True, blank=True, help_text="The last spec that the Planner finished.")
    blueprint = models.JSONField(null=True, blank=True, help_text="What the next generation makes.")
    draft_hash = models.CharField(max_length=64, blank=True, help_text="Of the draft that it is being published from.")
    source = models.CharField(max_length=16, choices=Source, default=Source.REQUEST, help_text="Of that Blueprint.")
    seed = models.PositiveIntegerField(default=0)
    dry_run = models.BooleanField(default=False)
    enable_rca = models.BooleanField("enable RCA", default=True)
    retry_count = models.PositiveSmallIntegerField(default=0)
    max_retries = models.PositiveSmallIntegerField(default=2)
    run = models.OneToOneField(
        "Run", on_delete=models.SET_NULL, null=True, blank=True, related_name="+", help_text="The latest generation."
    )
    start_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When generation starts unless the user writes first."
    )
    turn_until = models.DateTimeField(
        default=timezone.now, help_text="Until when one request has the Planner's attention to itself."
    )
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_imported(self) -> bool:
        """Any other lab has a spec before its first run."""
        return self.spec is None and self.run_id is not None

    @property
    def verdict(self) -> str | None:
        """Of the latest generation, so a lab that is being made again is not shown as proven."""
        return self.run.revision.verdict if self.run and self.run.revision else None


class Revision(models.Model):
    """Written once, when a run completes, and never changed. A lab's newest one is its current one."""

    LARGE = ("content_json", "proof_json", "blueprint_json", "design_json")
    """The columns that a list has no use for."""

    lab = models.ForeignKey(
        Lab,
        on_delete=models.CASCADE,
        null=True,
        blank=True,
        related_name="revisions",
        help_text="Empty for a student's variant, which is no part of the lab's history.",
    )
    variant_of = models.ForeignKey("self", on_delete=models.CASCADE, null=True, blank=True, related_name="+")
    number = models.PositiveIntegerField()
    content_json = models.JSONField("content")
    proof_json = models.JSONField("proof")
    blueprint_json = models.JSONField("blueprint", null=True, blank=True, help_text="Empty for an import.")
    design_json = models.JSONField("design", null=True, blank=True, help_text="What a model added to the topics.")
    spec = models.JSONField(null=True, blank=True)
    requirements = models.JSONField(default=list, blank=True)
    changes = models.JSONField(default=list, blank=True, help_text="How it differs from the revision before it.")
    source = models.CharField(max_length=16, choices=Source, default=Source.REQUEST)
    draft_hash = models.CharField(max_length=64, blank=True, help_text="Of the draft that it was published from.")
    undo_to = models.PositiveIntegerField(null=True, blank=True, help_text="The revision that undoing it brings back.")
    content_hash = models.CharField(max_length=64)
    verdict = models.CharField(max_length=16, choices=[(verdict.value, verdict.value) for verdict in Verdict])
    made_by = models.CharField(max_length=100)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["lab", "number"], name="revision_number_unique_in_lab")]

    def __str__(self) -> str:
        return f"Variant of revision {self.number}" if self.variant_of_id else f"Revision {self.number}"

    @staticmethod
    def columns(content: LabContent, proof: Proof) -> dict[str, Any]:
        return {
            "content_json": content.model_dump(mode="json"),
            "content_hash": content.content_hash(),
            "proof_json": proof.model_dump(mode="json"),
            "verdict": proof.verdict,
            "made_by": content.made_by,
        }

    @property
    def summary(self) -> str:
        """One line, for a list of revisions."""
        if not self.changes:
            return self.get_source_display()
        more = len(self.changes) - CHANGES_IN_A_SUMMARY
        return " ".join(self.changes[:CHANGES_IN_A_SUMMARY]) + (f" And {more} more." if more > 0 else "")

    @property
    def missed(self) -> list[Requirement]:
        """The requirements that were not read or not kept."""
        return [row for row in map(Requirement.model_validate, self.requirements) if row.is_missed]

    @cached_property
    def blueprint(self) -> Blueprint | None:
        return None if self.blueprint_json is None else Blueprint.model_validate(self.blueprint_json)

    @cached_property
    def content(self) -> LabContent:
        return LabContent.model_validate(self.content_json)

    @cached_property
    def proof(self) -> Proof:
        return Proof.model_validate(self.proof_json)
