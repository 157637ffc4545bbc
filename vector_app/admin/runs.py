from django.contrib import admin
from django.template.loader import render_to_string

from vector_app.admin.reading import ReadOnlyAdmin, wide
from vector_app.models import Run


@admin.register(Run)
class RunAdmin(ReadOnlyAdmin):
    list_display = ["id", "lab", "state", "claims", "created_at", "ended_at"]
    list_select_related = ["lab"]
    list_filter = ["state"]
    ordering = ["-created_at"]
    fieldsets = [
        (None, {"fields": ["lab", "revision", "task", "state", "claims", "created_at", "heartbeat_at", "ended_at"]}),
        wide("Events", "event_log"),
    ]

    def event_log(self, run: Run) -> str:
        return render_to_string("admin/events.html", {"events": run.events.all()})
