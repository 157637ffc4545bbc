"""Makes and proves each student's variant. A try is one run, and only a proof that passed gives a revision."""

import secrets
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import capfirst

from vector_app.generation.designer.design import Design
from vector_app.generation.pipeline import Pipeline, Work
from vector_app.generation.variants import CannotVary, draw, fingerprint
from vector_app.models import Assignment, Revision, Run, Variant
from vector_app.models.lab import Source
from vector_app.network.lab.results import Verdict
from vector_app.services import run_service
from vector_app.services.errors import Refused
from vector_app.services.labs import revisions
from vector_app.services.run_service import ClaimLost, RunFailed

MOST_TRIES = 3
SEEDS_FOR_A_TRY = 8


def require_variable(revision: Revision) -> None:
    try:
        draw(_finished_work(revision), range(1, SEEDS_FOR_A_TRY + 1))
    except CannotVary as reason:
        raise Refused(f"This lab cannot vary: {reason}. Assign it without variants.") from None


@transaction.atomic
def prepare(assignment: Assignment, student: User) -> None:
    variant, is_new = assignment.variants.get_or_create(student=student)
    if is_new:
        _try(variant)


@transaction.atomic
def retry_failed(assignment: Assignment) -> None:
    for variant in assignment.variants.exclude(error="").select_for_update():
        variant.tries = 0
        _try(variant)


def discard(variants: QuerySet[Variant]) -> None:
    """A worker that is on one of them finds its run gone."""
    runs = list(variants.values_list("run", flat=True))
    Revision.objects.filter(variant__in=variants).delete()
    variants.delete()
    Run.objects.filter(pk__in=runs).delete()


def execute(run_id: str, pipeline: Pipeline) -> None:
    """A try that is restarted proves the variant that it had drawn."""
    run_service.carry_out(run_id, partial(_prove, pipeline), _fail)


def _try(variant: Variant) -> None:
    variant.run = run_service.enqueue("vector_app.tasks.prove_variant", {})
    variant.tries, variant.error = variant.tries + 1, ""
    variant.save()


def _prove(pipeline: Pipeline, run: Run) -> None:
    try:
        *_, work = pipeline.stages(Work.model_validate(run.checkpoint) if run.checkpoint else _draw(run))
        assert work.lab and work.proof
        if work.proof.verdict is not Verdict.PASSED:
            problems = "; ".join(problem.message for problem in work.proof.problems)
            raise RunFailed(work.proof.cure or problems or "it was not proven.")
        _hand_out(run, work)
    except CannotVary as reason:
        raise RunFailed(f"the lab did not vary: {reason}.") from None
    except Variant.DoesNotExist:
        raise ClaimLost(run.pk) from None


def _draw(run: Run) -> Work:
    """The seeds are secret: with the Blueprint, a seed gives the solution."""
    variant = Variant.objects.select_related("assignment__revision").get(run=run)
    taken = set(variant.assignment.variants.values_list("fingerprint", flat=True))
    seeds = (1 + secrets.randbelow(2**31 - 1) for _ in range(SEEDS_FOR_A_TRY))
    work = draw(_finished_work(variant.assignment.revision), seeds, taken)
    assert work.lab
    drawn = fingerprint(work.lab)
    with transaction.atomic():
        Variant.objects.filter(run=run).update(fingerprint=drawn)
        run_service.save(run, checkpoint=work.model_dump(mode="json"))
    return work


def _finished_work(revision: Revision) -> Work:
    if revision.blueprint is None:
        raise CannotVary("it was not generated from a spec")
    design = Design.model_validate(revision.design_json) if revision.design_json else None
    return Work(blueprint=revision.blueprint, design=design, lab=revision.content, seed=revision.content.seed)


@run_service.storing()
def _hand_out(run: Run, work: Work) -> None:
    variant = Variant.objects.select_for_update().get(run=run)
    original = variant.assignment.revision
    variant.revision = Revision.objects.create(
        variant_of=original, number=original.number, source=Source.VARIANT, **revisions.columns_of(work)
    )
    variant.save()
    run_service.save(run, state=Run.State.FINISHED, revision=variant.revision)


@transaction.atomic
def _fail(run: Run, cause: str) -> None:
    error = capfirst(cause)
    variant = Variant.objects.select_for_update().get(run=run)
    run_service.save(run, state=Run.State.FAILED)
    run_service.append_event(run, "status", status="failed", message=error)
    if variant.tries < MOST_TRIES:
        _try(variant)
    else:
        variant.error = error
        variant.save()
