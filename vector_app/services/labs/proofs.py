"""Proves a lab that is not to be saved. A worker does it, since the web process may have no right to start labs."""

from django.conf import settings

from vector_app.models import Run
from vector_app.network.grading.proof import prove
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof
from vector_app.services import run_service
from vector_app.services.errors import Busy, Refused

TASK = "vector_app.tasks.prove_lab"


def start(lab: Lab, *, thorough: bool) -> Run:
    return run_service.enqueue(TASK, {"lab": lab.model_dump(mode="json"), "thorough": thorough})


def has_ended(run: Run) -> bool:
    return not Run.objects.filter(pk=run.pk, state__in=Run.ACTIVE).exists()


def collect(run: Run) -> Proof:
    """Deletes the run, which also ends one that is still waiting or under way."""
    run.refresh_from_db()
    state, result = run.state, run.checkpoint
    run.delete()
    if state == Run.State.FAILED:
        raise Refused(f"The lab could not be proven: {result['error']}")
    if state != Run.State.FINISHED:
        raise Busy("Other labs are being proven (VECTOR_GENERATION_WORKERS). Try again in a moment.")
    return Proof.model_validate(result["proof"])


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _prove, _fail)


def _prove(run: Run) -> None:
    """Someone is waiting, so it tries only the wrong answers that fit in a run, at a second each for each device."""
    lab = Lab.model_validate(run.checkpoint["lab"])
    most_answers = settings.VECTOR_RUN_MAX_SECONDS // len(lab.topology.devices)
    proof = prove(lab, thorough=run.checkpoint["thorough"], most_answers=max(most_answers, 1))
    with run_service.storing():
        run_service.save(run, state=Run.State.FINISHED, checkpoint={"proof": proof.model_dump(mode="json")})


def _fail(run: Run, cause: str) -> None:
    run_service.save(run, state=Run.State.FAILED, checkpoint={"error": cause})
