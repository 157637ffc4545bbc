from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

from vector_app.admin.model_calls import render_model_calls
from vector_app.admin.reading import ReadOnlyAdmin, as_json, link_to, wide
from vector_app.admin.sessions import render_conversation, render_deltas
from vector_app.models import CachedTemplate, Formation


@admin.register(Formation)
class FormationAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "status", "step", "read_by", "laid_out_by", "created_at"]
    list_filter = ["status"]
    search_fields = ["query"]
    ordering = ["-created_at"]
    fieldsets = [
        (None, {"fields": ["query", "its_session", "step", "status", "error", "run", "created_at", "ended_at"]}),
        ("Agents", {"fields": ["read_by", "agent1_ms", "laid_out_by", "agent2_ms"]}),
        wide("The session's messages", "conversation"),
        wide("The session's deltas", "deltas"),
        wide("Result", "result_json"),
        wide("Model calls", "calls"),
    ]

    @admin.display(description="Session")
    def its_session(self, formation: Formation) -> str:
        return link_to(formation.session)

    def conversation(self, formation: Formation) -> str:
        return render_conversation(formation.session)

    def deltas(self, formation: Formation) -> str:
        return render_deltas(formation.session)

    def result_json(self, formation: Formation) -> str:
        return as_json(formation.result)

    def calls(self, formation: Formation) -> str:
        return render_model_calls(formation.session)


@admin.register(CachedTemplate)
class CachedTemplateAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "made_by", "created_at"]
    fieldsets = [(None, {"fields": ["key", "made_by", "created_at"]}), wide("Template", "template_json")]

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        """Claude is then asked again."""
        return request.user.is_superuser

    def template_json(self, cached: CachedTemplate) -> str:
        return as_json(cached.template)
