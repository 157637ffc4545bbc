"""The routes of drafts, their collaborators and the device templates."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from vector_app.api import draft_replies as replies
from vector_app.api.requests import validated
from vector_app.api.views import NO_CONTENT, REFUSED
from vector_app.editor.document import LONGEST_TEXT
from vector_app.models import Draft
from vector_app.services.drafts import device_templates, draft_service, publishing
from vector_app.services.labs import lab_service

ONE_WORKFLOW = {"200": replies.WorkflowSerializer, **REFUSED}
COLLABORATORS = {"200": replies.CollaboratorSerializer(many=True), **REFUSED}


class NewWorkflowSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=LONGEST_TEXT, default="", allow_blank=True)
    lab_id = serializers.CharField(
        max_length=100, default="", allow_blank=True, allow_null=True, help_text="A lab whose topology to start from."
    )


class ShareSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=150, help_text="Another instructor's.")


class TemplateQuerySerializer(serializers.Serializer[Any]):
    q = serializers.CharField(max_length=200, default="", allow_blank=True, help_text="Words, such as: ISP router.")


class DraftView(GenericAPIView[Draft]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Draft]:
        return draft_service.visible_to(self.request.user).select_related("owner")

    def describe(self, draft: Draft) -> Response:
        return Response(replies.WorkflowSerializer(draft, context={"request": self.request}).data)


class WorkflowList(DraftView):
    """Your drafts and those shared with you, the latest changed first. An instructor can start one."""

    serializer_class = NewWorkflowSerializer

    @extend_schema(
        operation_id="workflows_list", responses={"200": replies.WorkflowSummarySerializer(many=True), **REFUSED}
    )
    def get(self, request: Request) -> Response:
        drafts = self.get_queryset().defer("state", "waiting", "problems")
        return Response(replies.WorkflowSummarySerializer(drafts, many=True, context={"request": request}).data)

    @extend_schema(responses=ONE_WORKFLOW)
    def post(self, request: Request) -> Response:
        body = validated(self.serializer_class, request.data)
        if not body["lab_id"]:
            return self.describe(draft_service.create(request.user, body["name"]))
        lab = get_object_or_404(lab_service.visible_to(request.user), pk=body["lab_id"])
        return self.describe(publishing.draft_from(lab, request.user, body["name"]))


class WorkflowDetail(DraftView):
    """A draft as it stands, with what lint found."""

    @extend_schema(responses=ONE_WORKFLOW)
    def get(self, request: Request, id: str) -> Response:
        return self.describe(self.get_object())

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        draft_service.delete(request.user, self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class Collaborators(DraftView):
    """The instructors who may edit a draft beside its owner."""

    serializer_class = ShareSerializer

    @extend_schema(responses=COLLABORATORS)
    def get(self, request: Request, id: str) -> Response:
        people = self.get_object().collaborators.order_by("username")
        return Response(replies.CollaboratorSerializer(people, many=True).data)

    @extend_schema(responses=COLLABORATORS)
    def post(self, request: Request, id: str) -> Response:
        draft = self.get_object()
        draft_service.share(request.user, draft, validated(self.serializer_class, request.data)["username"])
        return self.get(request, id)


class Collaborator(DraftView):
    """The owner can remove anyone, and a collaborator can leave."""

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str, username: str) -> Response:
        draft = self.get_object()
        draft_service.unshare(request.user, draft, get_object_or_404(draft.collaborators, username__iexact=username))
        return Response(status=status.HTTP_204_NO_CONTENT)


class DeviceTemplates(APIView):
    """The kinds of device, or those that match `q`, best first."""

    @extend_schema(
        parameters=[TemplateQuerySerializer], responses={"200": replies.DeviceTemplateSerializer(many=True), **REFUSED}
    )
    def get(self, request: Request) -> Response:
        found = device_templates.search(validated(TemplateQuerySerializer, request.query_params)["q"])
        return Response(replies.DeviceTemplateSerializer(found, many=True).data)
