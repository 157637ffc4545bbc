"""The assistant's routes: what a user can choose from, their conversations, and their custom prompts."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from vector_app.api.requests import MessageField, validated
from vector_app.api.views import NO_CONTENT, REFUSED
from vector_app.models import Conversation, CustomPrompt, Exchange
from vector_app.services.assistant import admission, conversation_store, custom_prompts


class PromptSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField(max_length=100)
    content = MessageField("How the assistant should answer, such as: Reply in Spanish.")


class ToolOptionSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    description = serializers.CharField()
    changes = serializers.BooleanField(help_text="Whether it waits for approval.")


class SourceOptionSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()


class AssistantOptionsSerializer(serializers.Serializer[Any]):
    has_model = serializers.BooleanField()
    switched_off = serializers.BooleanField(help_text="For the attempt that was named.")
    tools = ToolOptionSerializer(many=True)
    sources = SourceOptionSerializer(many=True)
    prompts = PromptSerializer(many=True)
    problems = serializers.ListField(
        child=serializers.CharField(), help_text="Why an outside server's tools are missing."
    )
    default_steps = serializers.IntegerField()
    max_steps = serializers.IntegerField()


class AttemptQuerySerializer(serializers.Serializer[Any]):
    attempt_id = serializers.CharField(max_length=200, default="", allow_blank=True)


class ExchangeSerializer(serializers.ModelSerializer[Exchange]):
    exchange = serializers.IntegerField(source="number")
    content = serializers.CharField(source="request.content", help_text="The question.")

    class Meta:
        model = Exchange
        fields = ["exchange", "content", "request", "frames", "answering", "created_at"]


class AssistantConversationSummarySerializer(serializers.ModelSerializer[Conversation]):
    conversation_id = serializers.CharField(source="pk")
    attempt_id = serializers.CharField(allow_null=True)

    class Meta:
        model = Conversation
        fields = ["conversation_id", "title", "attempt_id", "created_at", "updated_at"]


class AssistantConversationSerializer(AssistantConversationSummarySerializer):
    exchanges = ExchangeSerializer(many=True)

    class Meta(AssistantConversationSummarySerializer.Meta):
        fields = [*AssistantConversationSummarySerializer.Meta.fields, "exchanges"]


class AssistantOptions(APIView):
    """What you can select in a `chat` frame."""

    @extend_schema(parameters=[AttemptQuerySerializer], responses={"200": AssistantOptionsSerializer, **REFUSED})
    def get(self, request: Request) -> Response:
        attempt_id = validated(AttemptQuerySerializer, request.query_params)["attempt_id"]
        return Response(AssistantOptionsSerializer(admission.options(request.user, attempt_id)).data)


class ConversationView(GenericAPIView[Conversation]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Conversation]:
        return conversation_store.conversations_of(self.request.user)


class ConversationList(ConversationView):
    """Your conversations, the latest used first: all of them, or those about one attempt."""

    serializer_class = AssistantConversationSummarySerializer

    @extend_schema(
        operation_id="conversations_list",
        parameters=[AttemptQuerySerializer],
        responses={"200": serializer_class(many=True), **REFUSED},
    )
    def get(self, request: Request) -> Response:
        conversations = self.get_queryset()
        if attempt_id := validated(AttemptQuerySerializer, request.query_params)["attempt_id"]:
            conversations = conversations.filter(attempt=attempt_id)
        return Response(self.get_serializer(conversations, many=True).data)


class ConversationDetail(ConversationView):
    """Each question, with the frames that answered it."""

    serializer_class = AssistantConversationSerializer

    @extend_schema(responses={"200": serializer_class, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        conversation_store.close_abandoned(conversation := self.get_object())
        return Response(self.get_serializer(conversation).data)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        conversation_store.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class PromptView(GenericAPIView[CustomPrompt]):
    lookup_url_kwarg = "id"
    serializer_class = PromptSerializer

    def get_queryset(self) -> QuerySet[CustomPrompt]:
        return custom_prompts.owned_by(self.request.user)


class PromptList(PromptView):
    """Your custom prompts."""

    @extend_schema(operation_id="prompts_list", responses={"200": PromptSerializer(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        return Response(PromptSerializer(self.get_queryset(), many=True).data)

    @extend_schema(responses={"200": PromptSerializer, **REFUSED})
    def post(self, request: Request) -> Response:
        prompt = custom_prompts.create(request.user, **validated(PromptSerializer, request.data))
        return Response(PromptSerializer(prompt).data)


class PromptDetail(PromptView):
    """One custom prompt."""

    @extend_schema(responses={"200": PromptSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(PromptSerializer(self.get_object()).data)

    @extend_schema(responses={"200": PromptSerializer, **REFUSED})
    def put(self, request: Request, id: str) -> Response:
        custom_prompts.change(prompt := self.get_object(), **validated(PromptSerializer, request.data))
        return Response(PromptSerializer(prompt).data)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        custom_prompts.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
