from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html_join

from vector_app.admin.model_calls import render_model_calls
from vector_app.admin.reading import ReadOnlyAdmin, link_to, wide
from vector_app.admin.sessions import render_conversation
from vector_app.api.files import FILES
from vector_app.models import Lab, Revision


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
        wide("Proof", "proof"),
        wide("Model calls", "calls"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lab]:
        return Lab.objects.select_related("owner", "run__revision").defer(
            "run__checkpoint", "run__revision__content_json", "run__revision__proof_json"
        )

    @admin.display(description="Runs")
    def history(self, lab: Lab) -> str:
        runs = lab.runs.select_related("revision").only("lab", "state", "revision__number")
        rows = ((link_to(run), run.state, link_to(run.revision) if run.revision else "") for run in runs)
        return format_html_join("", "<div>{} {} {}</div>", rows) or "None yet"

    def conversation(self, lab: Lab) -> str:
        return render_conversation(lab.session)

    def calls(self, lab: Lab) -> str:
        return render_model_calls(lab.session)

    def proof(self, lab: Lab) -> str:
        revision = lab.revisions.last()
        return render_proof(revision) if revision else "This lab has not been generated yet."


@admin.register(Revision)
class RevisionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "lab", "verdict", "made_by", "created_at"]
    list_filter = ["verdict"]
    ordering = ["-created_at"]
    fieldsets = [(None, {"fields": ["lab", "created_at"]}), wide("Proof", "its_proof")]

    def its_proof(self, revision: Revision) -> str:
        return render_proof(revision)
