"""Drafts: who may open one, and the one way in which its document changes."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction
from django.db.models import Q, QuerySet

from vector_app.editor import document, edits, lint
from vector_app.editor.document import Document, Graph
from vector_app.models import Draft, Lab
from vector_app.services import account_service

Result = TypeVar("Result")


def visible_to(user: User | AnonymousUser) -> QuerySet[Draft]:
    if settings.VECTOR_AUTH == "off" or user.is_superuser:
        return Draft.objects.all()
    if not isinstance(user, User) or account_service.is_learner(user):
        return Draft.objects.none()
    return Draft.objects.filter(Q(owner=user) | Q(pk__in=user.shared_drafts.values("pk")))


@transaction.atomic
def create(
    user: User | AnonymousUser | None, name: str = "", graph: Graph | None = None, lab: Lab | None = None
) -> Draft:
    owner = user if isinstance(user, User) else None
    if owner:
        account_service.require_instructor(owner, "create drafts")
    start = graph or Graph()
    draft = Draft.objects.create(owner=owner, lab=lab)
    edit(draft, lambda doc: document.fill(doc, Graph(name or start.name, start.nodes, start.connections)))
    return draft


def read(draft: Draft) -> Graph:
    """As it is stored now, whenever the row was fetched."""
    doc = Document()
    doc.apply_update(bytes(Draft.objects.values_list("state", flat=True).get(pk=draft.pk)))
    return document.read(doc)


def apply(draft: Draft, plan: Iterable[edits.Edit]) -> list[edits.Step]:
    """All of the edits, or an EditError and none."""
    return edit(draft, lambda doc: edits.apply(doc, plan))


@transaction.atomic
def edit(draft: Draft, change: Callable[[Document], Result]) -> Result:
    """Runs the change on the stored document, under the row's lock. If it raises, nothing is stored."""
    row = Draft.objects.select_for_update().get(pk=draft.pk)
    doc = Document()
    doc.apply_update(bytes(row.state))
    result = change(doc)
    graph = document.read(doc)
    row.state, row.version, row.name, row.content_hash = (
        doc.get_update(),
        row.version + 1,
        graph.name,
        graph.content_hash(),
    )
    row.node_count, row.connection_count = len(graph.nodes), len(graph.connections)
    row.problems = [asdict(problem) for problem in lint.problems(graph)]
    row.save()
    draft.refresh_from_db()
    return result
