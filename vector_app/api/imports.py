"""The route that makes a lab of an uploaded file."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.lab_replies import AcknowledgementSerializer
from vector_app.api.labs import LabAction
from vector_app.api.requests import UploadField, validated
from vector_app.api.views import REFUSED
from vector_app.services.labs import imports


class LabUploadSerializer(serializers.Serializer[Any]):
    file = UploadField(
        allow_empty_file=True, help_text="A lab.yaml, a CML file, a containerlab topology, or a zip archive with one."
    )
    solved = UploadField(
        allow_empty_file=True, required=False, allow_null=True, help_text="The same lab, solved, to derive tasks from."
    )
    path = serializers.CharField(
        max_length=500, required=False, allow_blank=True, help_text="Which lab file, in an archive with several."
    )
    solved_path = serializers.CharField(
        max_length=500,
        required=False,
        allow_blank=True,
        help_text="The same for the solved archive. With no solved file, it is looked for in the first archive.",
    )


class ImportedSerializer(AcknowledgementSerializer):
    report = serializers.CharField(allow_blank=True, help_text="What was emulated, kept without effect, or dropped.")


class ImportLab(LabAction):
    """Upload a lab. With a solved file too, tasks are derived and proven: follow the reply's `status` link."""

    serializer_class = LabUploadSerializer

    def above_form(self) -> dict[str, Any]:
        return {"detail": "Choose a file in the form below."}

    @extend_schema(
        operation_id="labs_import",
        request={"multipart/form-data": LabUploadSerializer},
        responses={"200": ImportedSerializer, **REFUSED},
    )
    def post(self, request: Request) -> Response:
        lab = imports.upload(request.user, **validated(self.serializer_class, request.data))
        reply = self.acknowledge(lab, "Lab imported")
        reply.data["report"] = imports.report_of(lab.runs.all())
        return reply
