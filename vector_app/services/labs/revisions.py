"""A lab's revisions: freezing one, starting a change from the current one, and going back.

While a lab's status is `completed`, its row says what its newest revision says, and no change is open.
"""

from typing import Any

from django.utils import timezone

from vector_app.generation.progress import DesignOutput, DraftGuide, ValidationResult
from vector_app.generation.status import Status
from vector_app.generation.work import Work
from vector_app.models import Lab, Message, Revision, Run
from vector_app.models.lab import Source
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import State
from vector_app.network.lab.lab import Lab as LabContent
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Proof, Verdict
from vector_app.planning import Dialogue, built_in_planner
from vector_app.planning.requirements import open_rows
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say
from vector_app.services import run_service
from vector_app.services.errors import Refused
from vector_app.services.labs import session_messages
from vector_app.services.search import indexing

RESTORING = "restore"
"""In place of a task's name, on a run that is over as soon as it begins."""
COPIED = ("blueprint_json", "design_json", "spec", "requirements", "draft_hash")


def freeze(lab: Lab, content: LabContent, proof: Proof, **columns: Any) -> Revision:
    count = lab.revisions.count()
    columns = {"undo_to": count or None} | Revision.columns(content, proof) | columns
    revision = lab.revisions.create(number=count + 1, **columns)
    indexing.index_revision(revision)
    return revision


def freeze_work(lab: Lab, work: Work) -> Revision:
    assert work.lab and work.proof
    changes = _changes(lab.revisions.last(), work.blueprint)
    origin = {"changes": changes, "source": lab.source, "draft_hash": lab.draft_hash}
    revision = freeze(lab, work.lab, work.proof, **columns_of(work), **origin)
    Lab.objects.filter(pk=lab.pk).update(blueprint=revision.blueprint_json, source=Source.AGAIN)
    return revision


def columns_of(work: Work) -> dict[str, Any]:
    assert work.lab and work.proof
    plain = work.model_dump(mode="json", include={"blueprint", "design", "spec", "requirements"})
    return Revision.columns(work.lab, work.proof) | {
        "blueprint_json": plain["blueprint"],
        "design_json": plain["design"],
        "spec": plain["spec"],
        "requirements": plain["requirements"],
    }


def current_understanding(lab: Lab) -> Understanding | None:
    """What the newest revision missed has been told already, so a change is not asked about it."""
    revision = lab.revisions.defer("content_json", "proof_json").last()
    if revision is None or revision.blueprint is None:
        return None
    # The rows of earlier removals were true of that revision, and nothing would look for them again.
    remarks = [row for row in revision.blueprint.remarks if row.state is not State.KEPT]
    first = revision.blueprint.as_first_asked.stated
    blueprint = revision.blueprint.model_copy(update={"remarks": remarks, "first_stated": first})
    known = Understanding(blueprint=blueprint, seed=lab.seed, about_networking=True, is_change=True)
    missed = [*revision.missed, *open_rows(known, built_in_planner().catalogue)]
    return known.but(waived=list(dict.fromkeys(row.quote for row in missed)))


def dialogue_of(lab: Lab) -> Dialogue:
    """What the next message, or the form, acts on."""
    dialogue = Dialogue.model_validate(lab.session.dialogue or {})
    if lab.status == Status.COMPLETED and (current := current_understanding(lab)):
        return dialogue.about(current)
    return dialogue


def start_from_current(lab: Lab) -> None:
    """Sets the session up for a new change, if the lab is complete. The turn that follows saves it."""
    if lab.status == Status.COMPLETED:
        lab.session.dialogue = dialogue_of(lab).model_dump(mode="json")
        lab.session.question_count = 0


def return_to_current(lab: Lab) -> None:
    """Drops whatever change was open or being made, if there is a revision to return to."""
    revision = lab.revisions.defer("content_json", "proof_json").last()
    if revision is None or revision.blueprint_json is None:
        return
    session_messages.drop_since_last_revision(lab.session)
    columns = {
        "status": Status.COMPLETED,
        "error": "",
        "start_at": None,
        "run": Run.objects.filter(revision=revision).only("pk").first(),
        "spec": revision.spec,
        "title": (revision.spec or {}).get("title") or lab.title,
        "blueprint": revision.blueprint_json,
        "source": Source.AGAIN,
        "draft_hash": revision.draft_hash,
    }
    Lab.objects.filter(pk=lab.pk).update(updated_at=timezone.now(), **columns)
    lab.refresh_from_db(fields=columns)


def undo(lab: Lab) -> Revision:
    """Each undo goes one step further back."""
    number = lab.revisions.values_list("undo_to", flat=True).last()
    if number is None:
        raise Refused(say("nothing_to_undo"))
    old = lab.revisions.get(number=number)
    return _bring_back(lab, old, undo_to=old.undo_to)


def restore(lab: Lab, number: int) -> Revision:
    old = lab.revisions.filter(number=number).first()
    if old is None:
        raise Refused(say("no_such_revision", number=number))
    count = lab.revisions.count()
    if number == count:
        return_to_current(lab)
        session_messages.append(
            lab.session_id, Message.Role.ASSISTANT, say("already_current", number=number), done=True
        )
        return old
    return _bring_back(lab, old, undo_to=count)


def bulleted(changes: list[str]) -> str:
    return "\n".join(say("change", change=change) for change in changes)


def _bring_back(lab: Lab, old: Revision, undo_to: int | None) -> Revision:
    """The proof is tied to the content, so the copy needs no new one."""
    session_messages.drop_since_last_revision(lab.session)
    changes = _changes(lab.revisions.last(), old.blueprint)
    copied = {name: getattr(old, name) for name in COPIED}
    revision = freeze(lab, old.content, old.proof, **copied, changes=changes, source=Source.RESTORE, undo_to=undo_to)
    run = run_service.begin(RESTORING, _progress(old), lab)
    run_service.save(run, state=Run.State.FINISHED, revision=revision)
    said = say("restored", number=old.number, new_number=revision.number, changes=bulleted(changes)).strip()
    run_service.append_event(run, "status", status=Status.COMPLETED, message=said)
    return_to_current(lab)
    session_messages.append(lab.session_id, Message.Role.ASSISTANT, said, done=True, changes=changes)
    return revision


def _progress(revision: Revision) -> dict[str, Any]:
    """What the status route reads of a run."""
    content, proof = revision.content, revision.proof
    made: dict[str, Record] = {
        "lab": content,
        "design_output": DesignOutput.of(content),
        "draft_lab_guide": DraftGuide.of(content, proof),
    }
    if proof.verdict is not Verdict.SKIPPED:
        made["validation_result"] = ValidationResult.of(content, proof)
    return {name: record.model_dump(mode="json") for name, record in made.items()}


def _changes(before: Revision | None, after: Blueprint | None) -> list[str]:
    if before is None or before.blueprint is None or after is None:
        return []
    return built_in_planner().changes_between(before.blueprint, after)
