"""The route that makes a lab of a draft."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.requests import MessageField, validated
from vector_app.api.views import REFUSED, FormOnGet
from vector_app.models import Draft
from vector_app.services.drafts import draft_service, publishing


class PublishSerializer(serializers.Serializer[Any]):
    prompt = MessageField("What to teach on this topology, such as: OSPF, for beginners.", optional=True)


class PublishedSerializer(serializers.Serializer[Any]):
    lab_id = serializers.CharField()


class Publish(FormOnGet, GenericAPIView[Draft]):
    """Write a lab on exactly this topology and prove it, as a new revision. Follow it at the lab's `status` route."""

    serializer_class = PublishSerializer
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Draft]:
        return draft_service.visible_to(self.request.user).defer("state", "waiting")

    def above_form(self) -> dict[str, Any]:
        return {"name": self.get_object().name}

    @extend_schema(operation_id="workflows_publish", responses={"200": PublishedSerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        draft = self.get_object()
        prompt = validated(self.serializer_class, request.data).get("prompt") or ""
        return Response({"lab_id": publishing.publish(draft, request.user, prompt).pk})
