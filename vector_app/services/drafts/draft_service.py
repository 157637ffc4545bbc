"""Drafts: who may open one, and the two ways in which its document changes."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from vector_app.editor import document, edits, lint, merging
from vector_app.editor.document import Document, Graph
from vector_app.editor.encoding import BadFrame, Update
from vector_app.models import Draft, Lab
from vector_app.services.accounts import ownership, quotas, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Forbidden, Refused
from vector_app.services.runs.channel_layer import wake_after_commit

Result = TypeVar("Result")

MERGED = ["state", "version", "name", "node_count", "connection_count", "problems", "content_hash", "updated_at"]


def visible_to(user: Person) -> QuerySet[Draft]:
    """Whoever can see a draft can edit it."""
    if ownership.sees_all(user):
        return Draft.objects.all()
    if not isinstance(user, User) or users.is_learner(user):
        return Draft.objects.none()
    return Draft.objects.filter(Q(owner=user) | Q(pk__in=Draft.objects.filter(collaborators=user)))


def is_owner(user: Person, draft: Draft) -> bool:
    return ownership.sees_all(user) or draft.owner_id == user.pk


@transaction.atomic
def create(user: Person, name: str = "", graph: Graph | None = None, lab: Lab | None = None) -> Draft:
    owner = ownership.account_of(user)
    if owner:
        users.require_instructor(owner, "create drafts")
    quotas.DRAFTS.require_room(owner, Draft.objects.filter(owner=owner))
    start = graph or Graph()
    draft = Draft.objects.create(owner=owner, lab=lab)
    edit(draft, lambda doc: document.fill(doc, replace(start, name=name or start.name)))
    return draft


@transaction.atomic
def delete(user: Person, draft: Draft) -> None:
    """Its lab stays."""
    _require_owner(user, draft, "delete it")
    wake_after_commit(group=draft.pk)
    draft.delete()


def share(user: Person, draft: Draft, username: str) -> None:
    _require_owner(user, draft, "share it")
    colleague = User.objects.filter(username__iexact=username, is_active=True).first()
    if colleague is None or users.is_learner(colleague):
        raise Refused(f"No instructor has the username {username}.")
    if colleague.pk == draft.owner_id:
        raise Refused(f"{colleague.username} owns this draft.")
    draft.collaborators.add(colleague)


@transaction.atomic
def unshare(user: Person, draft: Draft, colleague: User) -> None:
    """A collaborator may leave. Their open sockets close."""
    if colleague != user:
        _require_owner(user, draft, "remove a collaborator")
    draft.collaborators.remove(colleague)
    wake_after_commit(group=draft.pk)


def read(draft: Draft) -> Graph:
    """As it is stored now, whenever the row was fetched."""
    return document.read(merging.load(stored_state(draft)))


def stored_state(draft: Draft) -> bytes:
    return bytes(Draft.objects.values_list("state", flat=True).get(pk=draft.pk))


def apply(draft: Draft, plan: Iterable[edits.Edit]) -> list[edits.Step]:
    """All of the edits, or an EditError and none."""
    return edit(draft, lambda doc: edits.apply(doc, plan))


@transaction.atomic
def edit(draft: Draft, change: Callable[[Document], Result]) -> Result:
    """Runs the change on the stored document, and brings `draft` up to date. If it raises, nothing is stored."""
    row = _locked(draft)
    doc = merging.load(bytes(row.state))
    result = change(doc)
    if excess := _excess(row, state := doc.get_update()):
        raise edits.EditError(f"Nothing was changed: {excess}.")
    _store(row, state, document.read(doc))
    for name in MERGED:
        setattr(draft, name, getattr(row, name))
    return result


@transaction.atomic
def merge(draft: Draft, update: Update) -> bool:
    """Takes in a client's update. False if it has to wait for others. Raises BadFrame, and then stores nothing."""
    row = _locked(draft)
    merged = merging.merge(bytes(row.state), bytes(row.waiting), update)
    if excess := _excess(row, merged.state):
        raise BadFrame(excess)
    if merged.waiting != bytes(row.waiting):
        Draft.objects.filter(pk=row.pk).update(waiting=merged.waiting)
    _store(row, merged.state, merged.graph)
    return merged.was_applied


def _locked(draft: Draft) -> Draft:
    """Writers in every process take turns here, so each starts from what the last one stored."""
    return Draft.objects.select_for_update().get(pk=draft.pk)


def _excess(row: Draft, state: bytes) -> str:
    """A draft that is over the limit may still shrink."""
    if len(state) <= max(settings.VECTOR_MAX_DRAFT_BYTES, len(row.state)):
        return ""
    return f"the draft would pass the limit of {settings.VECTOR_MAX_DRAFT_BYTES:,} bytes (VECTOR_MAX_DRAFT_BYTES)"


def _store(row: Draft, state: bytes, graph: Graph) -> None:
    if state == bytes(row.state):
        return
    row.state, row.version = state, row.version + 1
    row.name, row.content_hash = graph.name, graph.content_hash()
    row.node_count, row.connection_count = len(graph.nodes), len(graph.connections)
    row.problems = [asdict(problem) for problem in lint.problems(graph)]
    row.save(update_fields=MERGED)
    wake_after_commit(group=row.pk)


def _require_owner(user: Person, draft: Draft, action: str) -> None:
    if not is_owner(user, draft):
        raise Forbidden(f"Only the draft's owner can {action}.")
