from django.contrib import admin

from vector_app.admin.model_calls import render_model_calls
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
        return render_model_calls(conversation)
