"""The routes of the assistant's documents, and of the passages that its answers cite."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from vector_app.api.requests import UploadField, validated
from vector_app.api.views import NO_CONTENT, REFUSED
from vector_app.models import Document
from vector_app.services.assistant import retrieval
from vector_app.services.search import documents


class DocumentUploadSerializer(serializers.Serializer[Any]):
    file = UploadField(allow_empty_file=True, help_text="PDF, Word (.docx), Markdown or text.")
    encoding = serializers.CharField(
        max_length=40, required=False, allow_blank=True, help_text="Of text that is not UTF-8, such as windows-1252."
    )


class DocumentSharingSerializer(serializers.Serializer[Any]):
    class_ids = serializers.ListField(
        child=serializers.CharField(max_length=40), max_length=200, help_text="All the classes that are to have it."
    )


class DocumentSerializer(serializers.Serializer[Any]):
    document_id = serializers.CharField(source="pk", help_text="For a chat's `files` or `selected_data_sources`.")
    name = serializers.CharField()
    size = serializers.IntegerField(help_text="In bytes.")
    passages = serializers.IntegerField(source="count", help_text="They are numbered from 1.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What could not be read.")
    is_yours = serializers.SerializerMethodField()
    class_ids = serializers.SerializerMethodField(help_text="The classes that it is shared with, for its owner alone.")
    created_at = serializers.DateTimeField()

    def get_is_yours(self, document: Document) -> bool:
        return documents.is_owner(self.context["request"].user, document)

    def get_class_ids(self, document: Document) -> list[str]:
        return [classroom.pk for classroom in document.classes.all()] if self.get_is_yours(document) else []


class PassageSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    source = serializers.CharField(help_text="`guides`, `commands` or a document's id.")  # type: ignore[assignment]
    title = serializers.CharField()
    locator = serializers.CharField(help_text="Its headings and its page.")
    text = serializers.CharField()
    url = serializers.CharField(help_text="The page that shows it.")


ONE_DOCUMENT = {"200": DocumentSerializer, **REFUSED}


class DocumentView(GenericAPIView[Document]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Document]:
        return documents.visible_to(self.request.user).prefetch_related("classes")

    def describe(self, document: Document) -> Response:
        # A plain dict, or the browsable API would try to fill its form in from the document.
        return Response(dict(DocumentSerializer(document, context={"request": self.request}).data))


class DocumentList(DocumentView):
    """Your documents, and the course material of your classes. Anyone can upload one."""

    serializer_class = DocumentUploadSerializer

    @extend_schema(operation_id="documents_list", responses={"200": DocumentSerializer(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        return Response(DocumentSerializer(self.get_queryset(), many=True, context={"request": request}).data)

    @extend_schema(
        operation_id="documents_upload",
        request={"multipart/form-data": DocumentUploadSerializer},
        responses=ONE_DOCUMENT,
    )
    def post(self, request: Request) -> Response:
        return self.describe(documents.upload(request.user, **validated(self.serializer_class, request.data)))


class DocumentDetail(DocumentView):
    """One document. With PUT, an instructor shares it with classes as course material."""

    serializer_class = DocumentSharingSerializer

    @extend_schema(responses=ONE_DOCUMENT)
    def get(self, request: Request, id: str) -> Response:
        return self.describe(self.get_object())

    @extend_schema(operation_id="documents_share", responses=ONE_DOCUMENT)
    def put(self, request: Request, id: str) -> Response:
        document = self.get_object()
        documents.share(request.user, document, **validated(self.serializer_class, request.data))
        return self.describe(document)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        documents.delete(request.user, self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class PassageDetail(APIView):
    """A passage of a document, a guide or the command reference."""

    @extend_schema(responses={"200": PassageSerializer, **REFUSED})
    def get(self, request: Request, id: str, number: int) -> Response:
        row = get_object_or_404(retrieval.passages_for(request.user), document=id, number=number)
        return Response(PassageSerializer(retrieval.as_passage(row)).data)
