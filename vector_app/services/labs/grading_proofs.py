"""Tries the wrong answers of each assigned revision, once, with what time the generation workers have to spare.

One run works at a time. It stores each answer, and ends when another run is waiting; beat then starts the next.
"""

import time
from contextlib import closing
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from vector_app.models import GradingProof, Revision, Run
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.grading.proof import prove
from vector_app.network.grading.wrong_answers.selection import Selection
from vector_app.network.grading.wrong_answers.trial import try_each
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Verdict, WrongAnswers
from vector_app.services import run_service
from vector_app.services.run_service import ClaimLost, RunFailed
from vector_app.services.runs import queueing

TASK = "vector_app.tasks.prove_grading"
RETRY_AFTER = timedelta(hours=1)

State = GradingProof.State


def request(revision: Revision) -> None:
    GradingProof.objects.get_or_create(revision=revision)


def start_next() -> None:
    """The revision that was assigned last goes first: after an upgrade there may be many old ones."""
    if not settings.VECTOR_PROVE_GRADING:
        return
    to_retry = Q(state=State.FAILED, updated_at__lt=timezone.now() - RETRY_AFTER)
    proof = GradingProof.objects.filter(Q(state=State.UNDER_WAY) | to_retry).order_by("pk").last()
    if not proof or Run.objects.filter(task=TASK, state__in=Run.ACTIVE).exists() or _is_other_work_waiting():
        return
    with transaction.atomic():
        run = run_service.enqueue(TASK, {})
        if GradingProof.objects.filter(pk=proof.pk, run=proof.run_id).update(run=run):
            Run.objects.filter(pk=proof.run_id).delete()
        else:
            transaction.set_rollback(True)


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _carry_on, _fail)


def _carry_on(run: Run) -> None:
    give_way_at = time.monotonic() + settings.VECTOR_RUN_MAX_SECONDS / 2
    proof = GradingProof.objects.select_related("revision").filter(run=run).first()
    if proof is None:
        raise ClaimLost(run.pk)
    lab, tally = proof.revision.content, proof.result
    selection = Selection(lab)
    total = len(selection.candidates)
    if proof.fingerprint != selection.fingerprint():
        _require_solution_passes(lab)
        tally = WrongAnswers(sampled_from=selection.sampled_from)
        _store(run, tally, total=total, fingerprint=selection.fingerprint())
    try:
        with closing(try_each(lab, selection, start=tally.tried)) as answers:
            for answer in answers:
                tally = tally.plus(answer)
                _store(run, tally)
                if time.monotonic() > give_way_at or _is_other_work_waiting():
                    break
    except Unavailable as missing:
        raise RunFailed(str(missing)) from None
    with run_service.storing():
        _update(run, state=State.FINISHED if tally.tried == total else State.UNDER_WAY)
        run_service.save(run, state=Run.State.FINISHED)


def _require_solution_passes(lab: Lab) -> None:
    """Its proof may be from another version or machine, and a check that always fails would catch everything."""
    proof = prove(lab)
    if proof.verdict is not Verdict.PASSED:
        raise RunFailed(proof.cure or f"the lab no longer passes its proof. {proof.problems[0].message}")


def _is_other_work_waiting() -> bool:
    tasks = Run.objects.filter(state=Run.State.QUEUED).exclude(task=TASK).values_list("task", flat=True)
    return queueing.queue_of(TASK) in map(queueing.queue_of, set(tasks))


@run_service.storing()
def _store(run: Run, tally: WrongAnswers, **columns: Any) -> None:
    run_service.save(run)
    _update(run, state=State.UNDER_WAY, error="", result_json=tally.model_dump(mode="json"), **columns)


@transaction.atomic
def _fail(run: Run, cause: str) -> None:
    run_service.save(run, state=Run.State.FAILED)
    _update(run, state=State.FAILED, error=cause)


def _update(run: Run, **columns: Any) -> None:
    if not GradingProof.objects.filter(run=run).update(updated_at=timezone.now(), **columns):
        raise ClaimLost(run.pk)
