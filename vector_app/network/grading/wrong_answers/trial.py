"""Tries a lab's wrong answers, and says what became of each."""

from collections.abc import Generator
from contextlib import closing, suppress

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observation import observe
from vector_app.network.grading.wrong_answers.answer import say
from vector_app.network.grading.wrong_answers.bench import Bench, Inconclusive
from vector_app.network.grading.wrong_answers.oracle import Oracle
from vector_app.network.grading.wrong_answers.selection import Candidate, Selection
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Outcome, TriedAnswer, WrongAnswers


def try_wrong_answers(lab: Lab, most: int | None = None) -> WrongAnswers:
    """The lab must have passed its proof: a check that the solution fails would catch everything."""
    selection = Selection(lab, most)
    tally = WrongAnswers(sampled_from=selection.sampled_from)
    for answer in try_each(lab, selection):
        tally = tally.plus(answer)
    return tally


def try_each(lab: Lab, selection: Selection, start: int = 0) -> Generator[TriedAnswer, None, None]:
    """Its network runs until it is exhausted or closed."""
    oracle = Oracle(lab, selection.script, selection.solved)
    with closing(Bench(lab, selection.solved)) as bench:
        for candidate in selection.candidates[start:]:
            answer = candidate.answer
            outcome, reason = _judge(lab, candidate, bench, oracle)
            yield TriedAnswer(
                task=answer.task, mistake=answer.mistake, change=str(answer), outcome=outcome, reason=reason
            )


def failed_when_typed(lab: Lab, candidate: Candidate) -> Check | None:
    """As a learner would do it: at the consoles of a network that has just started."""
    with Network(lab.topology, lab.configs) as network:
        typist = network.typist()
        for step in candidate.steps:
            network.settle()
            typist.type(step)
        for check, seen in zip(lab.checks, observe(network, lab.checks), strict=True):
            if not seen.passed:
                return check
    return None


def _judge(lab: Lab, candidate: Candidate, bench: Bench, oracle: Oracle) -> tuple[Outcome, str]:
    """Whatever counts against the lab is first seen again on a network of its own."""
    excuse, must_score_100 = oracle.excuse(candidate), oracle.must_score_100(candidate)
    with suppress(Inconclusive):
        failed = bench.failed_check(candidate)
        if failed and not must_score_100:
            return Outcome.CAUGHT, str(failed)
        if not failed and excuse:
            return Outcome.EXCUSED, excuse
    failed = failed_when_typed(lab, candidate)
    if failed and must_score_100:
        return Outcome.UNFAIR, say("unfair", excuse=excuse, check=failed)
    if failed:
        return Outcome.CAUGHT, str(failed)
    return (Outcome.EXCUSED, excuse) if excuse else (Outcome.SURVIVED, "")
