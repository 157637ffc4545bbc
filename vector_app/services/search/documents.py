"""Uploaded documents: whose they are, who else may read them, and their passages in the index."""

from collections.abc import Sequence
from itertools import groupby

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import Q, QuerySet

from vector_app.assistant.knowledge import StoredFile
from vector_app.assistant.knowledge.reading import read_document
from vector_app.assistant.knowledge.sections import BadDocument, Section
from vector_app.models import Classroom, Document, DocumentPassage
from vector_app.services.accounts import ownership, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.classes import classroom_service
from vector_app.services.errors import Forbidden, Refused
from vector_app.services.search.indexing import PASSAGES
from vector_app.services.search.search_service import BATCH, Entry


def owned_by(user: Person) -> QuerySet[Document]:
    return ownership.own(user, Document.objects.filter(kind=Document.Kind.UPLOAD, count__gt=0))


def visible_to(user: Person) -> QuerySet[Document]:
    """The user's own, and the course material of the classes that they are in."""
    if not isinstance(user, User):
        return owned_by(user)
    material = Document.objects.filter(classes__students=user)
    return Document.objects.filter(Q(pk__in=owned_by(user)) | Q(pk__in=material))


def too_large() -> str:
    most = settings.VECTOR_MAX_DOCUMENT_BYTES
    return f"The document is over the limit of {most:,} bytes (VECTOR_MAX_DOCUMENT_BYTES)."


def upload(user: Person, file: "UploadedFile[bytes]", encoding: str = "") -> Document:
    name, size = file.name or "document", file.size or 0
    if size > settings.VECTOR_MAX_DOCUMENT_BYTES:
        raise Refused(too_large())
    if owned_by(user).count() >= (most := settings.VECTOR_MAX_DOCUMENTS):
        raise Refused(f"You have {most:,} documents, which is the limit (VECTOR_MAX_DOCUMENTS). Delete one first.")
    try:
        reading = read_document(name, file.read(), encoding)
    except BadDocument as error:
        raise Refused(f"{name}: {error}") from error
    owner = ownership.account_of(user)
    document = Document.objects.create(name=name, owner=owner, size=size, notes=reading.notes)
    try:
        fill(document, reading.passages)
    except BaseException:
        document.delete()
        raise
    return document


def fill(document: Document, sections: Sequence[Section]) -> None:
    """It needs no transaction, which a long upload would hold for seconds: nobody sees a document with no count."""
    document.passages.all().delete()
    passages = DocumentPassage.objects.bulk_create(
        (
            DocumentPassage(document=document, number=number, **section.model_dump())
            for number, section in enumerate(sections, start=1)
        ),
        batch_size=BATCH,
    )
    PASSAGES.index(document, (_entry(document, passage) for passage in passages))
    document.count = len(passages)
    document.save()


@transaction.atomic
def share(user: Person, document: Document, class_ids: Sequence[str]) -> None:
    """With exactly these classes."""
    _require_owner(user, document)
    taught = Classroom.objects.none()
    if isinstance(user, User):
        users.require_instructor(user, "share course material")
        taught = classroom_service.taught_by(user)
    classes = taught.in_bulk(class_ids)
    if unknown := [id for id in class_ids if id not in classes]:
        raise Refused(f"You teach no class with the id {unknown[0]}.")
    document.classes.set(classes.values())


def delete(user: Person, document: Document) -> None:
    _require_owner(user, document)
    document.delete()


def stored_file(user: Person, id: str) -> StoredFile | None:
    """The whole text, for a `FileManager`."""
    if "\0" in id or not (document := visible_to(user).filter(pk=id).first()):
        return None
    parts = []
    for place, passages in groupby(document.passages.all(), key=lambda passage: passage.place):
        parts += [f"[{place}]"] if place else []
        parts += (passage.text for passage in passages)
    return StoredFile(document.pk, document.name, "\n\n".join(parts))


def is_owner(user: Person, document: Document) -> bool:
    return ownership.owns(user, document.owner_id)


def _require_owner(user: Person, document: Document) -> None:
    if not is_owner(user, document):
        raise Forbidden("This is course material, so only the instructor who shared it can change it.")


def _entry(document: Document, passage: DocumentPassage) -> Entry:
    """With no title, since at ten times the weight any word of a heading would outscore an answer."""
    return Entry(passage.pk, "", "\n".join([document.name, *passage.headings, passage.text]))
