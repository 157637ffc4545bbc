from django.contrib import admin
from django.http import HttpRequest

from vector_app.models import Token


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    """A token can be revoked here. Only its owner makes one, since it can be shown just once."""

    list_display = fields = readonly_fields = ("user", "created")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
