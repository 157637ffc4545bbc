"""The routes of catalogues."""

from pathlib import PurePath
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from vector_app.api.requests import UploadField, validated
from vector_app.api.views import NO_CONTENT, REFUSED
from vector_app.formation.catalogs.numbers import MARKS
from vector_app.formation.catalogs.table import Options, TooLarge
from vector_app.models import Catalog
from vector_app.services.errors import Refused
from vector_app.services.search import catalog_service


def choice(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=100, required=False, allow_blank=True, help_text=help_text)


class ChoicesSerializer(serializers.Serializer[Any]):
    mapping = serializers.JSONField(
        required=False, initial={}, help_text='Fields and their columns, such as {"price": "Cost", "rating": ""}.'
    )
    decimal = serializers.ChoiceField(
        list(MARKS), required=False, allow_blank=True, help_text="The decimal mark of a number such as 1,299."
    )
    currency = choice("For prices that name none, such as USD.")
    encoding = choice("Of text that is not UTF-8, such as windows-1251.")
    sheet = choice("The workbook's sheet.")

    def validate_mapping(self, mapping: object) -> dict[str, str]:
        if not isinstance(mapping, dict) or not all(isinstance(header, str | None) for header in mapping.values()):
            raise serializers.ValidationError("Must be an object that gives each field a column's header.")
        return {field: header or "" for field, header in mapping.items()}


class UploadSerializer(ChoicesSerializer):
    file = UploadField(help_text="CSV, XLSX or JSON.")
    name = choice("The file's name, when left out. It replaces your catalogue of that name.")


class CatalogColumnSerializer(serializers.Serializer[Any]):
    header = serializers.CharField()
    key = serializers.CharField(help_text="The product field, or else the column's name in a template.")
    type = serializers.CharField(help_text="text, number or boolean.")
    example = serializers.CharField()


class CatalogSerializer(serializers.Serializer[Any]):
    catalog_id = serializers.CharField(source="key")
    name = serializers.CharField()
    shared = serializers.BooleanField(source="is_shared")
    file_name = serializers.CharField()
    count = serializers.IntegerField()
    mapping = serializers.DictField(child=serializers.CharField())
    columns = CatalogColumnSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField())
    created_at = serializers.DateTimeField()
    links = serializers.SerializerMethodField()

    def get_links(self, catalog: Catalog) -> dict[str, str]:
        routes = {"self": "catalog-detail", "page": "catalog"}
        return {name: reverse(route, [catalog.key], request=self.context["request"]) for name, route in routes.items()}


ONE_CATALOG = {"200": CatalogSerializer, **REFUSED}


class CatalogView(GenericAPIView[Catalog]):
    lookup_field = "key"
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Catalog]:
        return catalog_service.visible_to(self.request.user)

    def describe(self, found: Catalog | QuerySet[Catalog]) -> Response:
        many = not isinstance(found, Catalog)
        return Response(CatalogSerializer(found, many=many, context={"request": self.request}).data)


class CatalogList(CatalogView):
    """Your catalogues and the shared ones. An instructor can upload one."""

    serializer_class = UploadSerializer

    @extend_schema(operation_id="catalogs_list", responses={"200": CatalogSerializer(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        return self.describe(self.get_queryset())

    @extend_schema(
        operation_id="catalogs_import", request={"multipart/form-data": UploadSerializer}, responses=ONE_CATALOG
    )
    def post(self, request: Request) -> Response:
        owner = catalog_service.owner_for(request.user)
        choices = validated(self.serializer_class, request.data)
        file = choices.pop("file")
        if file.size > settings.VECTOR_MAX_CATALOG_BYTES:
            # The service takes any stream, and would have to read it all to know.
            raise Refused(str(TooLarge(settings.VECTOR_MAX_CATALOG_BYTES)))
        name = choices.pop("name", "") or PurePath(file.name).stem[: catalog_service.LONGEST_NAME]
        return self.describe(catalog_service.import_file(file, file.name, name, owner, Options(**choices)))


class CatalogDetail(CatalogView):
    """One catalogue and its mapping. PATCH corrects that, by reading the stored file again."""

    serializer_class = ChoicesSerializer

    @extend_schema(responses=ONE_CATALOG)
    def get(self, request: Request, id: str) -> Response:
        return self.describe(self.get_object())

    @extend_schema(responses=ONE_CATALOG)
    def patch(self, request: Request, id: str) -> Response:
        catalog_service.require_control(request.user, catalog := self.get_object())
        return self.describe(catalog_service.correct(catalog, **validated(self.serializer_class, request.data)))

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        catalog_service.require_control(request.user, catalog := self.get_object())
        catalog_service.delete(catalog)
        return Response(status=status.HTTP_204_NO_CONTENT)
