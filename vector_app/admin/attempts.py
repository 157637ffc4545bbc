from django.contrib import admin

from vector_app.admin.reading import ReadOnlyAdmin, as_json, wide
from vector_app.models import Attempt, Runner


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "state", "runner", "created_at", "used_at"]
    list_select_related = ["user", "runner"]
    list_filter = ["state"]
    fieldsets = [
        (None, {"fields": ["lab", "revision", "user", "state", "detail", "runner", "scores", "created_at", "used_at"]}),
        wide("Configs", "configs"),
    ]

    def lab(self, attempt: Attempt) -> str:
        return attempt.revision.content.title

    def scores(self, attempt: Attempt) -> str:
        return ", ".join(map(str, attempt.gradings.all()))

    def configs(self, attempt: Attempt) -> str:
        return as_json({name: device.running for name, device in attempt.saved.items()})


@admin.register(Runner)
class RunnerAdmin(ReadOnlyAdmin):
    list_display = ["id", "host", "live_labs", "capacity", "heartbeat_at"]

    def live_labs(self, runner: Runner) -> int:
        return runner.attempts.count()
