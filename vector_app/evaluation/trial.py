"""One request, from its text to a verdict."""

import time
from dataclasses import dataclass, field

from vector_app.ai.client import get_llm_client
from vector_app.ai.ledger import Ledger
from vector_app.evaluation.interview import interview
from vector_app.evaluation.requests import Request
from vector_app.evaluation.results import Outcome, Result
from vector_app.evaluation.scoring import misreadings
from vector_app.generation.pipeline import NeedsModel, Pipeline, Work, outage_in_planning
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning import Turn, built_in_planner


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    reason: str = ""
    repairs: int = 0
    made_by: str | None = None
    fallbacks: list[str] = field(default_factory=list)


def try_request(request: Request, dry_run: bool) -> Result:
    client, supported = get_llm_client(), built_in_planner().catalogue.supported
    started = time.monotonic()
    with Ledger() as ledger:
        turns = interview(request.prompt, client)
        ending = _generate(turns[-1], client.without_keys(request.prompt), dry_run)
    seconds = time.monotonic() - started

    # The built-in rules claim only English.
    is_scored = request.is_labelled and (request.in_english or client.is_configured)
    misread = misreadings(request, turns[0], supported) if is_scored else {}
    return Result(
        id=request.id,
        prompt=client.without_keys(request.prompt),
        understood=not misread if is_scored else None,
        misread=misread,
        outcome=ending.outcome,
        reason=ending.reason,
        repairs=ending.repairs,
        questions=sum(turn.asks for turn in turns),
        seconds=round(seconds, 2),
        model_calls=ledger.calls,
        tokens=ledger.tokens,
        planned_by=turns[0].made_by,
        made_by=ending.made_by,
        fallbacks=[*(turn.notice for turn in turns if turn.notice), *ending.fallbacks],
    )


def _generate(turn: Turn, request: str, dry_run: bool) -> Ending:
    if not turn.done:
        question = turn.dialogue.pending
        return Ending(Outcome.REFUSED, question.problem if question and question.problem else turn.response)
    outage = outage_in_planning(turn.blueprint, turn.dialogue.failures_told)
    start = Work(blueprint=turn.blueprint, request=request, spec=turn.spec, dry_run=dry_run, outage=outage)
    try:
        *stages, work = Pipeline().stages(start)
    except (ImpossibleSpec, NeedsModel) as error:
        return Ending(Outcome.FAILED, str(error))
    assert work.lab and work.proof
    # The last stage's notices are the diagnosis, which is no fallback.
    fallbacks = [notice for stage in stages for notice in stage.notices]
    if work.outage and not any(work.outage in notice for notice in fallbacks):
        fallbacks.append(work.outage)
    outcome = {
        Verdict.PASSED: Outcome.PROVEN_AFTER_REPAIR if work.retry_count else Outcome.PROVEN_FIRST_TRY,
        Verdict.SKIPPED: Outcome.WRITTEN,
    }.get(work.proof.verdict, Outcome.FAILED)
    reason = next((problem.message for problem in work.proof.problems), work.proof.cure)
    return Ending(outcome, reason, work.retry_count, work.lab.made_by, fallbacks)
