"""Every refusal has one shape: `detail` gives the cause, and `fields` splits it up for a form."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.defaults import page_not_found
from rest_framework import exceptions, serializers, status
from rest_framework.response import Response
from rest_framework.utils.serializer_helpers import ReturnDict
from rest_framework.views import exception_handler

from vector_app.api import outages
from vector_app.services.errors import Busy, Forbidden, Refused
from vector_app.services.runs.outages import DATABASE_ERRORS


class ErrorSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()


def reply_with_cause(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case Busy():
            return Response({"detail": str(error)}, status.HTTP_409_CONFLICT)
        case Forbidden():
            return Response({"detail": str(error)}, status.HTTP_403_FORBIDDEN)
        case Refused():
            return Response({"detail": str(error)}, status.HTTP_400_BAD_REQUEST)
        case ObjectDoesNotExist():
            return Response({"detail": "It has just been deleted."}, status.HTTP_404_NOT_FOUND)
        case exceptions.UnsupportedMediaType():
            detail = "Send JSON with the header 'Content-Type: application/json', or a file as multipart/form-data."
            return Response({"detail": detail}, error.status_code)
        case exceptions.ValidationError(detail=ReturnDict() as fields):
            detail = " ".join(f"{name}: {cause}" for name, causes in fields.items() for cause in causes)
            body = {"detail": detail, "fields": fields}
            if context["request"].content_type.startswith("multipart/"):
                # With its serializer, the browsable API shows the form again as it was filled in.
                body = ReturnDict(body, serializer=fields.serializer)
            return Response(body, error.status_code)
    return exception_handler(error, context)


def no_such_route(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route. /api/schema lists them."}, status=404)
    try:
        return page_not_found(request, exception)
    except DATABASE_ERRORS as error:
        # Django calls this from outside the middleware that would catch it.
        return outages.unavailable(request, error)
