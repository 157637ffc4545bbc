"""Publishes a draft as a lab, and makes a draft of a lab.

The draft's topology becomes statements of the lab's Blueprint. Everything that makes the lab again reads that, so
a restarted run, a repair, a follow-up and a variant all stay on it.
"""

from dataclasses import dataclass

from django.db import transaction

from vector_app.ai.client import get_llm_client
from vector_app.editor import publishing
from vector_app.editor.document import Graph
from vector_app.generation.status import Status
from vector_app.models import Draft, Lab, QuestioningSession, Revision
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning import Turn
from vector_app.planning.consultation import TURN_SECONDS
from vector_app.planning.drawn import plan_on
from vector_app.planning.understanding import Understanding
from vector_app.services import model_call_service
from vector_app.services.accounts import ownership, quotas
from vector_app.services.accounts.ownership import Person
from vector_app.services.drafts import draft_service
from vector_app.services.errors import Busy, Forbidden, Refused
from vector_app.services.labs import lab_service, revisions

PUBLISHED = "Publish the topology from the editor."


@dataclass(frozen=True)
class Standing:
    """A lab's draft, and whether it has been changed since the latest revision was made."""

    draft: Draft
    is_changed: bool


def publish(draft: Draft, user: Person, prompt: str = "") -> Lab:
    """Starts the generation of a new revision. A refusal leaves the draft's lab as it was, and makes none."""
    if not ownership.sees_all(user) and user != (draft.lab or draft).owner:
        raise Forbidden("Only its owner can publish this draft, since the lab is theirs.")
    if draft.lab and Status(draft.lab.status).is_generating:
        raise Busy("This draft's lab is being generated. Publish when it has finished, or cancel it first.")
    prompt = get_llm_client().without_keys(prompt)
    graph = draft_service.read(draft)
    if draft.lab:
        turn = _plan(draft.lab.session, graph, prompt, draft.lab)
        lab_service.restate(draft.lab, prompt or PUBLISHED, turn, draft_hash=graph.content_hash())
        return draft.lab
    session = QuestioningSession.objects.create(initial_request=prompt or PUBLISHED, owner=draft.owner)
    try:
        return _first_lab(draft, session, _plan(session, graph, prompt), graph.content_hash())
    except Refused:
        model_call_service.forget_words(session.model_calls.all())
        session.delete()
        raise


def _plan(session: QuestioningSession, graph: Graph, prompt: str, lab: Lab | None = None) -> Turn:
    try:
        drawing = publishing.blueprint_of(graph)
    except ImpossibleSpec as reason:
        raise Refused(str(reason)) from None
    earlier = revisions.dialogue_of(lab).understanding if lab else Understanding()
    with model_call_service.ledger_for(session, seconds=TURN_SECONDS):
        turn = plan_on(drawing, prompt, earlier, publishing.suited_topics(graph))
    if not turn.done:
        raise Refused(" ".join(filter(None, [turn.notice, turn.response])))
    return turn


@transaction.atomic
def _first_lab(draft: Draft, session: QuestioningSession, turn: Turn, draft_hash: str) -> Lab:
    quotas.require_room_for_lab(draft.owner)
    lab = Lab.objects.create(session=session, owner=draft.owner, title=turn.spec.title)
    if not Draft.objects.filter(pk=draft.pk, lab=None).update(lab=lab):
        raise Busy("This draft has just been published by another request.")
    lab_service.restate(lab, session.initial_request, turn, draft_hash=draft_hash)
    return lab


def draft_from(lab: Lab, user: Person, name: str = "") -> Draft:
    """A new draft with the topology of the lab's latest revision."""
    if (revision := lab.revisions.last()) is None:
        raise Refused("This lab has not been generated yet, so it has no topology to edit.")
    return draft_service.create(user, name, publishing.graph_of(revision.content), lab)


def draft_for(lab: Lab, user: Person) -> Draft:
    """The lab's draft, or a new one if there is none or the lab has left an unedited one behind."""
    draft, revision = draft_service.visible_to(user).filter(lab=lab).first(), lab.revisions.last()
    if draft and revision and (_is_edited(draft) or _matches(draft, revision)):
        return draft
    return draft_from(lab, user)


def standing(lab: Lab) -> Standing | None:
    """Of several drafts, it is about the one edited last."""
    if (draft := Draft.objects.filter(lab=lab).defer("state", "waiting").first()) is None:
        return None
    revision = lab.revisions.last()
    return Standing(draft, revision is not None and _is_edited(draft) and not _matches(draft, revision))


def _is_edited(draft: Draft) -> bool:
    return draft.version > 1


def _matches(draft: Draft, revision: Revision) -> bool:
    """Whether the revision was published from the draft as it is, or a draft made from it now would be the same."""
    if revision.draft_hash == draft.content_hash:
        return True
    return draft.content_hash == publishing.graph_of(revision.content).content_hash()
