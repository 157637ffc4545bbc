"""What the read-only pages share."""

import json
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import quote
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    class Media:
        css = {"all": ["vector_app/admin.css"]}

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        """The admin has taken the `_23` of an id such as `lab_23ab` for an escaped `#`."""
        return super().get_object(request, quote(object_id).replace("_5F", "_"), from_field)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


def wide(title: str, field: str) -> tuple[str, Any]:
    """A fieldset that gives its whole width to one field."""
    return title, {"fields": [field], "classes": ["whole-width"]}


def as_json(value: object) -> str:
    return format_html("<pre>{}</pre>", json.dumps(value, indent=2, ensure_ascii=False))


def link_to(row: Model, text: str | None = None) -> str:
    url = reverse(f"admin:vector_app_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}">{}</a>', url, text or row)
