"""Proves every topic thoroughly, as a build and as a troubleshooting lab, on several seeds and several times over."""

import time
from itertools import product
from typing import NamedTuple

import click

from benchmarks.report import Figure, all_of, conclude
from benchmarks.trials import jobs_option, outcomes, topics_option
from vector_app.network.grading.proof import prove
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import Kind, Spec, TopicId
from vector_app.network.topics import compose


class Case(NamedTuple):
    topic: TopicId
    kind: Kind
    seed: int


def failure(case: Case) -> str:
    """Why the case's lab was not proven, or nothing if it was."""
    try:
        proof = prove(compose(Spec(topics=[case.topic], kind=case.kind), case.seed), thorough=True)
    except Exception as error:
        return repr(error)
    return "" if proof.verdict is Verdict.PASSED else proof.cure or proof.problems[0].message


@click.command(help=__doc__)
@topics_option
@click.option("--seeds", default=3, type=click.IntRange(min=1), show_default=True)
@click.option("--runs", default=3, type=click.IntRange(min=1), show_default=True)
@jobs_option
def main(topics: list[TopicId], seeds: int, runs: int, jobs: int) -> None:
    cases = [Case(topic, kind, seed) for seed, topic, kind in product(range(1, seeds + 1), topics, Kind)] * runs
    started = time.monotonic()
    proven = all_of("Proven", outcomes(failure, cases, jobs))
    conclude(proven, Figure(f"Time, {jobs} at once", f"{time.monotonic() - started:.0f} s"))


if __name__ == "__main__":
    main()
