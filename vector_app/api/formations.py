"""Search in plain words."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from vector_app.api.labs import LabView
from vector_app.api.requests import MessageField, validated
from vector_app.api.views import REFUSED, FormOnGet
from vector_app.formation.agent1.rules import hint_named
from vector_app.formation.state import Status
from vector_app.formation.types import Hint
from vector_app.models import Formation
from vector_app.services.formations import queries

RESULT = "Has `mode`, `grid`, `widgets` and `meta`."


def _optional(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, allow_null=True, allow_blank=True, max_length=200, help_text=help_text)


class QuerySerializer(serializers.Serializer[Any]):
    query = MessageField("What to find, such as: beginner OSPF labs under 30 minutes, or: покажи ноутбуки.")
    session_id = _optional("From an earlier reply, to follow it up with: cheaper ones, as a list, go back.")
    catalog = _optional("The name of the one catalogue to search.")
    layout_hint = _optional(f"One of: {', '.join(Hint)}.")

    def validate_layout_hint(self, name: str | None) -> Hint | None:
        hint = hint_named(name) if name else None
        if name and not hint:
            raise serializers.ValidationError(f"Must be one of: {', '.join(Hint)}.")
        return hint


class FormationSerializer(serializers.Serializer[Any]):
    session_id = serializers.CharField()
    formation_id = serializers.CharField()
    status = serializers.CharField(help_text=f"One of: {', '.join(Status)}.")
    formation = serializers.DictField(allow_null=True, help_text=RESULT)
    delta = serializers.DictField(allow_null=True)
    messages = serializers.ListField(child=serializers.CharField())
    made_by = serializers.CharField()
    notices = serializers.ListField(child=serializers.CharField())
    error = serializers.CharField(allow_null=True)
    agent1_ms = serializers.IntegerField()
    agent2_ms = serializers.IntegerField()
    total_ms = serializers.IntegerField()


class DevicesSerializer(serializers.Serializer[Any]):
    formation = serializers.DictField(help_text=RESULT)


class Pipeline(FormOnGet, GenericAPIView[Formation]):
    """Search labs and catalogues in plain words. On a 202, poll the address in `Location`."""

    serializer_class = QuerySerializer

    @extend_schema(
        operation_id="pipeline", responses={"200": FormationSerializer, "202": FormationSerializer, **REFUSED}
    )
    def post(self, request: Request) -> Response:
        body = validated(self.serializer_class, request.data)
        sessions = queries.sessions_of(request.user).only("pk")
        formation = queries.query(
            request.user,
            body["query"],
            session_id=get_object_or_404(sessions, pk=body["session_id"]).pk if body.get("session_id") else None,
            catalog=body.get("catalog") or "",
            layout_hint=body.get("layout_hint"),
        )
        queries.wait_for(formation, settings.VECTOR_FORMATION_WAIT_SECONDS)
        if formation.has_ended:
            return Response(queries.reply(formation))
        location = reverse("formation-detail", [formation.pk], request=request)
        return Response(queries.reply(formation), status.HTTP_202_ACCEPTED, headers={"Location": location})


class FormationDetail(GenericAPIView[Formation]):
    """One query's answer. `formation` is null until `status` is `completed`."""

    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Formation]:
        return queries.visible_to(self.request.user)

    @extend_schema(responses={"200": FormationSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(queries.reply(self.get_object()))


class LabFormation(LabView):
    """A lab's devices as widgets. There are none until it is finished."""

    @extend_schema(operation_id="labs_formation", responses={"200": DevicesSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response({"formation": queries.of_devices(self.get_object()).model_dump(mode="json")})
