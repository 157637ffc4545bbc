"""What the routes of every subject share. A view's docstring is shown in the browsable API and the schema."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from vector_app.api.errors import ErrorSerializer

REFUSED = {"4XX": ErrorSerializer}
NO_CONTENT = {"204": None, **REFUSED}


class FormOnGet(APIView):
    """A route that takes only POST. A browser that opens it gets its form, under what there is to act on."""

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        if request.method == "GET" and request.accepted_renderer.format == "api":
            return Response(self.above_form())
        return super().http_method_not_allowed(request, *args, **kwargs)

    def above_form(self) -> dict[str, Any]:
        return {"detail": "Fill in the form below."}


class RefuseInJSON(DefaultContentNegotiation):
    """For a file or a stream, which has one type whatever the client accepts. Only a refusal is rendered."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return JSONRenderer(), JSONRenderer.media_type


def attachment(content: str | bytes, content_type: str, name: str) -> HttpResponse:
    return HttpResponse(content, content_type, headers={"Content-Disposition": content_disposition_header(True, name)})
