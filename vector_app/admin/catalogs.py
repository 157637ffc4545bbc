from django.contrib import admin

from vector_app.admin.reading import ReadOnlyAdmin, as_json
from vector_app.models import Catalog


@admin.register(Catalog)
class CatalogAdmin(ReadOnlyAdmin):
    list_display = ["name", "owner", "state", "count", "file_name", "created_at"]
    list_filter = ["state"]
    list_select_related = ["owner"]
    search_fields = ["key", "name", "owner__username"]
    fields = ["key", "name", "owner", "state", "file_name", "count", "created_at", "how_it_was_read"]

    def how_it_was_read(self, catalog: Catalog) -> str:
        return as_json({"notes": catalog.notes, "options": catalog.options, "columns": catalog.columns})
