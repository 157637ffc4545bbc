"""Finds the passages that bear on a question, among those that the user may see."""

import hashlib
from collections.abc import Sequence
from functools import cache, partial

from channels.db import database_sync_to_async
from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.urls import reverse

from vector_app.assistant.knowledge import FileManager, Passage, RAGIntegrator, Source, commands, ranking
from vector_app.assistant.knowledge.markdown import read_markdown
from vector_app.assistant.knowledge.sections import Section
from vector_app.models import Attempt, Document, DocumentPassage, Revision
from vector_app.network.formats.guide import render_guide
from vector_app.services.accounts import users
from vector_app.services.accounts.ownership import Person
from vector_app.services.labs import lab_service
from vector_app.services.live_labs import attempt_service
from vector_app.services.search import documents
from vector_app.services.search.indexing import PASSAGES
from vector_app.services.search.search_service import Mode

GUIDES, COMMANDS, DOCUMENTS = "guides", "commands", "documents"
GUIDE_EDITION = "2"
"""Raise it when guides come to withhold more, so that those in the index are written again."""
MOST_PASSAGES = 5
CANDIDATES = 200
"""How many of the index's best are ranked again."""


def sources_for(user: Person) -> list[Source]:
    return [
        Source(GUIDES, "Lab guides", "The guide of the lab that is open, or else those of all your labs"),
        Source(COMMANDS, commands.TITLE, "Every console command with its help, and notes on each topic"),
        Source(DOCUMENTS, "All documents", "Your uploads, and the course material of your classes"),
        *(
            Source(each.pk, each.name, "Your upload" if documents.is_owner(user, each) else "Course material")
            for each in documents.visible_to(user)
        ),
    ]


def retrieve(user: Person, question: str, sources: Sequence[str], attempt: Attempt | None = None) -> list[Passage]:
    """Best first. An attempt narrows the guides to its own. A source that is not the user's gives nothing."""
    uploads = documents.visible_to(user)
    wanted = Q(
        pk__in=uploads if DOCUMENTS in sources else uploads.filter(pk__in=list(filter(str.isprintable, sources)))
    )
    if GUIDES in sources:
        revisions = _revisions(user, attempt)
        _catch_up_guides(revisions)
        wanted |= Q(revision__in=revisions)
    if COMMANDS in sources:
        _catch_up_commands()
        wanted |= Q(pk=COMMANDS)
    rows = DocumentPassage.objects.filter(document__in=Document.objects.filter(wanted)).select_related("document")
    return [as_passage(row) for row in _best(rows, question)]


def integrator_for(user: Person, attempt: Attempt | None = None) -> RAGIntegrator:
    return RAGIntegrator(database_sync_to_async(partial(retrieve, user, attempt=attempt)))


def file_manager_for(user: Person) -> FileManager:
    return FileManager(database_sync_to_async(partial(documents.stored_file, user)))


def passages_for(user: Person) -> QuerySet[DocumentPassage]:
    """Those that a citation may lead the user to, which include the guides of a lab's earlier revisions."""
    readable = Document.objects.filter(
        Q(pk__in=documents.visible_to(user))
        | Q(pk=COMMANDS)
        | Q(revision__in=_revisions(user, None))
        | Q(revision__lab__in=lab_service.visible_to(user))
    )
    return DocumentPassage.objects.filter(document__in=readable).select_related("document")


def as_passage(row: DocumentPassage) -> Passage:
    document = row.document
    return Passage(
        id=f"{document.pk}:{row.number}",
        source=GUIDES if document.kind == Document.Kind.GUIDE else document.pk,
        title=document.name,
        locator=row.locator,
        text=row.text,
        url=reverse("passage", args=[document.pk, row.number]),
    )


def _best(rows: QuerySet[DocumentPassage], question: str) -> list[DocumentPassage]:
    """Labs on one topic share paragraphs word for word, so only one copy of a text is given."""
    ideas = ranking.ideas_in(question)
    found = _without_echoes(list(PASSAGES.search(rows, ranking.query_for(ideas), Mode.ANY_WORDS)[:CANDIDATES]))
    candidates = [ranking.Candidate(" ".join([row.document.name, *row.headings]), row.text) for row in found]
    scores = dict(zip(found, ranking.scores(ideas, candidates, rows.count()), strict=True))
    distinct: dict[str, DocumentPassage] = {}
    for row in sorted(found, key=lambda row: -scores[row]):
        distinct.setdefault(row.text, row)
    return list(distinct.values())[:MOST_PASSAGES]


def _without_echoes(found: list[DocumentPassage]) -> list[DocumentPassage]:
    """The reference's notes on a topic give way to a guide that says the same about the user's own lab."""
    guides = " ".join(row.text for row in found if row.document.kind == Document.Kind.GUIDE)

    def is_echo(row: DocumentPassage) -> bool:
        is_note = row.document.pk == COMMANDS and row.headings[0] == commands.NOTES
        return is_note and any(line.endswith(".") and line in guides for line in row.text.splitlines())

    return [row for row in found if not is_echo(row)]


def _revisions(user: Person, attempt: Attempt | None) -> QuerySet[Revision]:
    """Those of the user's attempts, and the latest of each of their labs."""
    attempts = attempt_service.owned_by(user)
    revisions = Revision.objects.all()
    if users.is_learner(user):
        revisions = revisions.exclude(pk__in=attempts.filter(assignment__assistant_enabled=False).values("revision"))
    if attempt:
        return revisions.filter(pk__in=attempts.filter(pk=attempt.pk).values("revision"))
    newest = Revision.objects.filter(lab=OuterRef("pk")).order_by("-number").values("pk")[:1]
    latest = lab_service.visible_to(user).values(latest=Subquery(newest))
    return revisions.filter(Q(pk__in=attempts.values("revision")) | Q(pk__in=latest))


def _catch_up_guides(revisions: QuerySet[Revision]) -> None:
    """An instructor gets the learner's guide too, so no solution, fault or hint is in the index at all."""
    for revision in revisions.exclude(guide__digest=GUIDE_EDITION):
        sections = read_markdown(render_guide(revision.content, revision.proof, is_live=True))
        untitled = [section.model_copy(update={"headings": section.headings[1:]}) for section in sections]
        with transaction.atomic():
            guide, _ = Document.objects.select_for_update().get_or_create(
                revision=revision, defaults={"kind": Document.Kind.GUIDE, "name": revision.content.title}
            )
            if guide.digest != GUIDE_EDITION:
                guide.digest = GUIDE_EDITION
                documents.fill(guide, untitled)


def _catch_up_commands() -> None:
    sections, digest = _reference()
    if Document.objects.filter(pk=COMMANDS, digest=digest).exists():
        return
    with transaction.atomic():
        reference, _ = Document.objects.select_for_update().get_or_create(
            pk=COMMANDS, defaults={"kind": Document.Kind.COMMANDS, "name": commands.TITLE}
        )
        if reference.digest != digest:
            reference.digest = digest
            documents.fill(reference, sections)


@cache
def _reference() -> tuple[list[Section], str]:
    sections = commands.command_reference()
    return sections, hashlib.sha256(repr(sections).encode()).hexdigest()
