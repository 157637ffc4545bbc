from django.contrib import admin
from django.template.loader import render_to_string

from vector_app.admin.model_calls import render_model_calls
from vector_app.admin.reading import ReadOnlyAdmin, as_json, link_to, wide
from vector_app.models import QuestioningSession


def render_conversation(session: QuestioningSession) -> str:
    return render_to_string("admin/conversation.html", {"conversation": session.messages.all()})


def render_requirements(rows: list[dict[str, str]]) -> str:
    return render_to_string("admin/requirements.html", {"rows": rows})


def render_deltas(session: QuestioningSession) -> str:
    formations = session.formations.filter(delta__isnull=False).defer("found", "result")
    turns = [(formation, as_json((formation.delta or {})["template"])) for formation in formations]
    return render_to_string("admin/deltas.html", {"turns": turns})


@admin.register(QuestioningSession)
class SessionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "state", "question_count", "created_at"]
    list_filter = ["state"]
    search_fields = ["initial_request"]
    fieldsets = [
        (None, {"fields": ["initial_request", "its_lab", "path", "planned_by", "question_count", "created_at"]}),
        wide("Conversation", "conversation"),
        wide("Requirements", "requirement_rows"),
        wide("Facts", "fact_lists"),
        wide("Spec", "spec_json"),
        wide("Searches", "deltas"),
        wide("Latest search", "current_json"),
        wide("Model calls", "calls"),
    ]

    @admin.display(description="Lab")
    def its_lab(self, session: QuestioningSession) -> str:
        return link_to(session.lab) if hasattr(session, "lab") else "None: it is a search"

    @admin.display(description="State path")
    def path(self, session: QuestioningSession) -> str:
        return " → ".join(session.state_path)

    def planned_by(self, session: QuestioningSession) -> str:
        return str((session.dialogue or {}).get("made_by", ""))

    def conversation(self, session: QuestioningSession) -> str:
        return render_conversation(session)

    def requirement_rows(self, session: QuestioningSession) -> str:
        return render_requirements(session.requirements)

    def fact_lists(self, session: QuestioningSession) -> str:
        facts = [(name.replace("_", " "), values) for name, values in session.facts.items()]
        return render_to_string("admin/facts.html", {"facts": facts})

    def deltas(self, session: QuestioningSession) -> str:
        return render_deltas(session)

    def current_json(self, session: QuestioningSession) -> str:
        return as_json(session.current)

    def calls(self, session: QuestioningSession) -> str:
        return render_model_calls(session)

    def spec_json(self, session: QuestioningSession) -> str:
        return as_json(session.spec)
