from django.contrib import admin
from django.template.loader import render_to_string

from vector_app.admin.reading import ReadOnlyAdmin, wide
from vector_app.models import Conversation


@admin.register(Conversation)
class ConversationAdmin(ReadOnlyAdmin):
    list_display = ["title", "owner", "updated_at"]
    list_select_related = ["owner"]
    search_fields = ["id", "title", "owner__username"]
    fieldsets = [
        (None, {"fields": ["id", "title", "owner", "attempt", "created_at", "updated_at"]}),
        wide("Model calls", "calls"),
    ]

    def calls(self, conversation: Conversation) -> str:
        calls = conversation.model_calls.defer("system_prompt", "messages", "reply")
        return render_to_string("admin/model_calls.html", {"calls": calls, "tokens": sum(c.tokens for c in calls)})
