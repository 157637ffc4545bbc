from django.contrib import admin

from vector_app.admin.reading import ReadOnlyAdmin
from vector_app.models import Document


@admin.register(Document)
class DocumentAdmin(ReadOnlyAdmin):
    list_display = ["name", "kind", "owner", "count", "size", "created_at"]
    list_filter = ["kind"]
    list_select_related = ["owner"]
    search_fields = ["id", "name", "owner__username"]
    fields = ["id", "name", "kind", "owner", "classes", "revision", "size", "count", "notes", "created_at"]
