from django.contrib import admin
from django.utils.html import format_html

from vector_app.admin.reading import ReadOnlyAdmin
from vector_app.models import Draft


@admin.register(Draft)
class DraftAdmin(ReadOnlyAdmin):
    list_display = ["name", "owner", "node_count", "connection_count", "updated_at"]
    list_select_related = ["owner"]
    search_fields = ["id", "name", "owner__username"]
    fields = [
        "id",
        "name",
        "owner",
        "collaborators",
        "lab",
        "devices",
        "links",
        "lint",
        "content_hash",
        "version",
        "created_at",
        "updated_at",
    ]

    def devices(self, draft: Draft) -> str:
        return _lines([f"{node.title} ({node.template})" for node in draft.graph.nodes.values()])

    def links(self, draft: Draft) -> str:
        graph = draft.graph
        ends = ([f"{graph.label(end)} {end.address}".strip() for end in c.ends] for c in graph.connections.values())
        return _lines([" -- ".join(pair) for pair in ends])

    def lint(self, draft: Draft) -> str:
        return _lines([problem.message for problem in draft.findings])


def _lines(lines: list[str]) -> str:
    return format_html("<pre>{}</pre>", "\n".join(lines)) if lines else "None"
