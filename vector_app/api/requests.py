"""The fields, bodies and queries that several routes take, and their validation."""

from typing import Any

from django.conf import settings
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

LARGEST_NUMBER = 2**31 - 1


class MessageField(serializers.CharField):
    default_error_messages = {
        "invalid": "Must be a string.",
        "too_long": "Over the limit of {limit:,} characters (VECTOR_MAX_MESSAGE_CHARS).",
    }

    def __init__(self, help_text: str, *, optional: bool = False) -> None:
        style = {"base_template": "textarea.html", "rows": 3}
        super().__init__(
            help_text=help_text, style=style, required=not optional, allow_blank=optional, allow_null=optional
        )

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        if len(data) > settings.VECTOR_MAX_MESSAGE_CHARS:
            self.fail("too_long", limit=settings.VECTOR_MAX_MESSAGE_CHARS)
        return super().to_internal_value(data.replace("\r\n", "\n"))


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(serializers.FileField):
    """The schema would describe a plain `FileField` as the address of a file."""


def flag(default: bool, help_text: str) -> serializers.BooleanField:
    return serializers.BooleanField(
        default=default, initial=default, help_text=help_text, style={"template": "api/flag.html"}
    )


class NoBodySerializer(serializers.Serializer[Any]):
    """Gives the browsable API a form that is only a button."""


class AfterSerializer(serializers.Serializer[Any]):
    after = serializers.IntegerField(
        min_value=0, max_value=LARGEST_NUMBER, default=0, help_text="Leave out all up to this `seq`."
    )


def validated(serializer: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    checked = serializer(data=data)
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)
