"""The admin reads labs, sessions and runs. It changes none of them: services are the only writers."""

from django.contrib import admin

from vector_app.admin import (
    attempts,
    catalogs,
    classes,
    conversations,
    documents,
    drafts,
    formations,
    labs,
    mcp_servers,
    model_calls,
    runs,
    sessions,
    tokens,
)

__all__ = [
    "attempts",
    "catalogs",
    "classes",
    "conversations",
    "documents",
    "drafts",
    "formations",
    "labs",
    "mcp_servers",
    "model_calls",
    "runs",
    "sessions",
    "tokens",
]

admin.site.site_header = admin.site.site_title = "Vector Labs"
admin.site.index_title = "Admin"
