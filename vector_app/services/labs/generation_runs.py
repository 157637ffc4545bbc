"""Runs the pipeline for a lab, and stores each stage. A transaction here locks the lab's row before the run's."""

from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from vector_app.generation import messages
from vector_app.generation.pipeline import NeedsModel, Pipeline, Work, outage_in_planning
from vector_app.generation.status import Status
from vector_app.models import Lab, Message, QuestioningSession, Run
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.services import model_call_service, run_service
from vector_app.services.accounts import quotas
from vector_app.services.errors import Busy, Refused
from vector_app.services.labs import revisions, session_messages
from vector_app.services.run_service import ClaimLost, RunFailed

STARTS_FROM = (Status.PLANNER_COMPLETE, Status.COMPLETED, Status.FAILED)
MODEL_SHARE_OF_A_RUN = 0.8
"""The rest of a run's time is kept for falling back and proving."""


@transaction.atomic
def start(lab: Lab) -> None:
    startable = Lab.objects.filter(pk=lab.pk, status__in=STARTS_FROM, blueprint__isnull=False)
    claimed = startable.update(status=Status.GENERATION_STARTING, start_at=None, retry_count=0)
    if claimed:
        quotas.require_room_to_generate(lab)
    lab.refresh_from_db()
    if not claimed and Status(lab.status).is_generating:
        raise Busy("This lab is already being generated.")
    if not claimed and lab.is_imported:
        raise Refused(messages.IMPORTED)
    if not claimed:
        raise Refused("This lab has no finished spec yet. Finish the chat with the Planner first.")
    blueprint = Blueprint.model_validate(lab.blueprint)
    said = lab.session.messages.filter(role=Message.Role.USER)
    work = Work(
        blueprint=blueprint,
        request="\n\n".join(said.exclude(data__has_key="dropped").values_list("content", flat=True)),
        spec=Spec(assumptions=(lab.spec or {}).get("assumptions", [])),
        seed=lab.seed,
        dry_run=lab.dry_run,
        enable_rca=lab.enable_rca,
        max_retries=lab.max_retries,
        outage=_outage(lab, blueprint),
    )
    lab.run = run_service.enqueue("vector_app.tasks.generate_lab", work.model_dump(mode="json"), lab)
    lab.save(update_fields=["run"])
    announce(lab, work.status, work.message)


def execute(run_id: str, pipeline: Pipeline) -> None:
    """Carries a run on from its last stored stage."""
    run_service.carry_out(run_id, partial(_generate, pipeline), fail)


@transaction.atomic
def cancel(lab: Lab) -> bool:
    """Whether there was anything to stop. A worker learns of it when it next tries to store a stage.

    A lab that has a revision is left complete, as that revision is.
    """
    lab.refresh_from_db(from_queryset=Lab.objects.select_for_update())
    if lab.status in (Status.COMPLETED, Status.FAILED):
        return False
    stopped_a_run = lab.run is not None and run_service.cancel(lab.run)
    Lab.objects.filter(pk=lab.pk).update(start_at=None)
    announce(lab, Status.FAILED, messages.CANCELLED, "Cancelled.", log=stopped_a_run)
    revisions.return_to_current(lab)
    return True


@transaction.atomic
def fail(run: Run, cause: str) -> None:
    lab = lock_lab(run)
    run_service.save(run, state=Run.State.FAILED)
    announce(lab, Status.FAILED, messages.ERROR.format(error_message=cause), cause)


def lock_lab(run: Run) -> Lab:
    lab = Lab.objects.select_for_update().filter(run=run).first()
    if lab is None:
        raise ClaimLost(run.pk)
    lab.run = run
    return lab


def announce(lab: Lab, status: Status, message: str | None, error: str = "", *, log: bool = True) -> None:
    Lab.objects.filter(pk=lab.pk).update(status=status, error=error, updated_at=timezone.now())
    if message:
        session_messages.report_progress(lab.session_id, message)
    if log and lab.run:
        run_service.append_event(lab.run, "status", status=status, message=message)


def _generate(pipeline: Pipeline, run: Run) -> None:
    session = QuestioningSession.objects.get(lab__runs=run)
    try:
        with model_call_service.ledger_for(session, seconds=settings.VECTOR_RUN_MAX_SECONDS * MODEL_SHARE_OF_A_RUN):
            for work in pipeline.stages(Work.model_validate(run.checkpoint)):
                _store(run, work)
    except (ImpossibleSpec, NeedsModel) as reason:
        raise RunFailed(reason) from None


def _outage(lab: Lab, blueprint: Blueprint) -> str:
    """What the Planner has just met. Generating again gives the model another chance."""
    last_call = lab.session.model_calls.last()
    if lab.run_id or (last_call and not last_call.error):
        return ""
    return outage_in_planning(blueprint, lab.session.dialogue.get("failures_told", []))


@run_service.storing()
def _store(run: Run, work: Work) -> None:
    lab = lock_lab(run)
    run_service.save(run, checkpoint=work.model_dump(mode="json"))
    if work.status is Status.COMPLETED:
        run_service.save(run, state=Run.State.FINISHED, revision=revisions.freeze_work(lab, work))
    Lab.objects.filter(pk=lab.pk).update(retry_count=work.retry_count)
    for notice in work.notices:
        session_messages.report_progress(lab.session_id, notice)
    announce(lab, work.status, work.message)
