"""A finished lab in other tools' formats, and as handouts."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.exceptions import APIException, NotFound
from rest_framework.request import Request

from vector_app.api.labs import RevisionDownload, RevisionQuerySerializer
from vector_app.api.views import REFUSED, attachment
from vector_app.models import Revision
from vector_app.network.formats.exporting import FORMATS, CannotExport, MissingLibrary
from vector_app.network.formats.exporting.export import slug
from vector_app.network.formats.exporting.handouts import INSTRUCTOR, STUDENT, handout, typeset
from vector_app.services.errors import Refused

MEDIA_TYPES = {"zip": "application/zip", "pdf": "application/pdf", "html": "text/html; charset=utf-8"}
HANDOUTS = {
    f"{reader}.{kind}": f"{reader.capitalize()} handout ({kind.upper()})"
    for kind in ("pdf", "html")
    for reader in (STUDENT, INSTRUCTOR)
}
MENU = HANDOUTS | {name: each.label for name, each in FORMATS.items() if name not in ("lab", "html", "pdf")}
NAMES = [*FORMATS, *HANDOUTS]


class CannotTypeset(APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE


class LabExport(RevisionDownload):
    """A format's files as a zip, or one handout. In a zip for another tool, README.md names what is left out."""

    @extend_schema(
        operation_id="labs_export",
        parameters=[RevisionQuerySerializer, OpenApiParameter("name", location="path", enum=NAMES)],
        responses={**{("200", kind.partition(";")[0]): bytes for kind in MEDIA_TYPES.values()}, **REFUSED},
    )
    def get(self, request: Request, id: str, name: str) -> HttpResponse:
        revision = self.revision()
        if name not in NAMES:
            raise NotFound(f"A lab's exports are {', '.join(NAMES)}.")
        stem, _, extension = f"{slug(revision.content.title)}-{name}".partition(".")
        try:
            content = _handout(revision, name) if extension else _archive(revision, name, stem)
        except CannotExport as reason:
            raise Refused(str(reason)) from reason
        except MissingLibrary as reason:
            raise CannotTypeset(str(reason)) from reason
        extension = extension or "zip"
        return attachment(content, MEDIA_TYPES[extension], f"{stem}.{extension}")


def _archive(revision: Revision, name: str, folder: str) -> bytes:
    return FORMATS[name].write(revision.content, revision.proof).zipped(folder)


def _handout(revision: Revision, name: str) -> bytes:
    reader, _, kind = name.partition(".")
    html = handout(revision.content, revision.proof, reader)
    return typeset(html) if kind == "pdf" else html.encode()
