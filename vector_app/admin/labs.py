from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html_join

from vector_app.admin.model_calls import render_model_calls
from vector_app.admin.reading import ReadOnlyAdmin, as_json, link_to, wide
from vector_app.admin.sessions import render_conversation, render_requirements
from vector_app.api.files import FILES
from vector_app.models import Lab, Revision
from vector_app.services.labs import lab_service


def render_proof(revision: Revision) -> str:
    return render_to_string("admin/proof.html", {"revision": revision, "proof": revision.proof, "files": FILES})


@admin.register(Lab)
class LabAdmin(ReadOnlyAdmin):
    list_display = ["title", "status", "verdict", "owner", "created_at"]
    list_filter = ["status", "run__revision__verdict"]
    search_fields = ["id", "title", "session__initial_request"]
    fieldsets = [
        (None, {"fields": ["id", "owner", "status", "error", "seed", "session", "history"]}),
        wide("Conversation", "conversation"),
        wide("Requirements", "requirement_rows"),
        wide("Proof", "proof"),
        wide("Model calls", "calls"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lab]:
        return Lab.objects.select_related("owner", "run__revision").defer(
            "run__checkpoint", *(f"run__revision__{column}" for column in Revision.LARGE)
        )

    @admin.display(description="Runs")
    def history(self, lab: Lab) -> str:
        runs = lab.runs.select_related("revision").only("lab", "state", "revision__number")
        rows = ((link_to(run), run.state, link_to(run.revision) if run.revision else "") for run in runs)
        return format_html_join("", "<div>{} {} {}</div>", rows) or "None yet"

    def conversation(self, lab: Lab) -> str:
        return render_conversation(lab.session)

    def requirement_rows(self, lab: Lab) -> str:
        return render_requirements(lab_service.requirements_of(lab))

    def calls(self, lab: Lab) -> str:
        return render_model_calls(lab.session)

    def proof(self, lab: Lab) -> str:
        revision = lab.revisions.last()
        return render_proof(revision) if revision else "This lab has not been generated yet."


@admin.register(Revision)
class RevisionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "lab", "summary", "verdict", "made_by", "created_at"]
    list_filter = ["verdict"]
    ordering = ["-created_at"]
    fieldsets = [
        (None, {"fields": ["lab", "source", "what_changed", "created_at"]}),
        wide("Requirements", "requirement_rows"),
        wide("Proof", "its_proof"),
        wide("Blueprint", "its_blueprint"),
    ]

    def what_changed(self, revision: Revision) -> str:
        return format_html_join("", "<div>{}</div>", zip(revision.changes)) or "Nothing"

    def requirement_rows(self, revision: Revision) -> str:
        return render_requirements(revision.requirements)

    def its_blueprint(self, revision: Revision) -> str:
        return as_json(revision.blueprint.model_dump(mode="json", exclude_none=True) if revision.blueprint else None)

    def its_proof(self, revision: Revision) -> str:
        return render_proof(revision)
