"""The API's front page, and the server's health."""

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers, status
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse
from rest_framework.views import APIView

from vector_app.api import outages
from vector_app.services.runs import health

HEALTH = inline_serializer(
    "Health", {"ok": serializers.BooleanField(), "problems": serializers.ListField(child=serializers.CharField())}
)


class VectorLabs(APIView):
    """Start at `create`."""

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        routes = {
            "create": "lab-create",
            "labs": "lab-list",
            "search": "pipeline",
            "classes": "class-list",
            "account": "account-detail",
            "attempts": "attempt-list",
            "catalogs": "catalog-list",
            "workflows": "workflow-list",
            "schema": "schema",
            "health": "health",
        }
        return Response({name: reverse(route, request=request) for name, route in routes.items()})


class Health(APIView):
    """200 once labs can be made, and 503 with the causes until then."""

    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="health", responses={"200": HEALTH, "503": HEALTH})
    def get(self, request: Request) -> Response:
        problems = health.problems()
        if not problems:
            return Response({"ok": True, "problems": []})
        response = Response({"ok": False, "problems": problems}, status.HTTP_503_SERVICE_UNAVAILABLE)
        outages.warn_of(request._request, response, " ".join(problems))
        return response
