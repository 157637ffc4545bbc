"""The form: reading the Blueprint of a lab in the making, and changing it cell by cell."""

from dataclasses import dataclass, replace
from hashlib import sha256

from django.db import transaction

from vector_app.generation import messages
from vector_app.generation.status import Status
from vector_app.models import Lab, Message
from vector_app.models.lab import Source
from vector_app.planning import Dialogue, Turn, built_in_planner
from vector_app.planning.catalogue import Preview
from vector_app.planning.form import Form, fill_in
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say
from vector_app.services.errors import Busy, Refused
from vector_app.services.labs import lab_service, revisions, session_messages
from vector_app.services.labs.turns import GENERATING, lock, turn, update
from vector_app.services.main_agent_service import get_main_agent_service


@dataclass(frozen=True)
class Sheet:
    """What the form shows."""

    known: Understanding
    preview: Preview

    @property
    def version(self) -> str:
        return _version(self.known)


def read(lab: Lab) -> Sheet:
    known = _dialogue(lab).understanding
    return Sheet(known, built_in_planner().catalogue.preview(known))


def change(lab: Lab, form: Form, *, generate: bool, version: str = "") -> Turn:
    """Raises BadCells, and then stores nothing. Without `generate`, the change waits for the user."""
    with turn(lab):
        _require_idle(lab)
        dialogue = _dialogue(lab)
        if version and version != _version(dialogue.understanding):
            raise Busy(say("form_stale"))
        known, lines = fill_in(dialogue.understanding, form, built_in_planner().catalogue)
        planned = _plan(dialogue.but(understanding=known, previous=dialogue.understanding), generate)
        status = lab.status
        with transaction.atomic():
            lock(lab)
            if lab.status != status:
                raise Busy(GENERATING)
            if lines:
                session_messages.append(lab.session_id, Message.Role.USER, say("on_the_form", lines="\n".join(lines)))
            return _store(lab, planned, dialogue, generate)


def _plan(dialogue: Dialogue, generate: bool) -> Turn:
    """An open question is made again, since its choices stood for the Blueprint as it was."""
    planner, known = built_in_planner(), dialogue.understanding
    question = planner.interviewer.question(known)
    if question and not (generate and known.has_lesson):
        return replace(planner.ask(dialogue, question), asks=False)
    return planner.conclude(dialogue)


def _store(lab: Lab, planned: Turn, before: Dialogue, generate: bool) -> Turn:
    current = planned.dialogue.current
    if current and planned.blueprint == current.blueprint:
        revisions.return_to_current(lab)
        return replace(planned, response=say("unchanged"), leaves_lab=True)
    decision = get_main_agent_service().adopt(lab.session, planned)
    update(lab, start_at=None)
    if not planned.done:
        pending = planned.dialogue.pending
        if before.pending and pending and before.pending.text == pending.text:
            update(lab, status=Status.PLANNER_RUNNING, error="")
        else:
            lab_service.ask(lab, decision, Status.PLANNER_RUNNING)
        return planned
    if generate:
        lab_service.generate(lab, Source.FORM)
        return planned
    lab_service.hold(lab, Source.FORM)
    return replace(planned, response=say("form_held"))


def _dialogue(lab: Lab) -> Dialogue:
    if lab.is_imported:
        raise Refused(messages.IMPORTED)
    dialogue = revisions.dialogue_of(lab)
    return dialogue.but(understanding=dialogue.understanding.but(seed=lab.seed))


def _require_idle(lab: Lab) -> None:
    if Status(lab.status).is_generating:
        raise Busy(GENERATING)


def _version(known: Understanding) -> str:
    return sha256(known.blueprint.model_dump_json().encode()).hexdigest()[:16]
