"""Proves every topic, as a build and as a troubleshooting lab, on several seeds and several times over."""

import time
from itertools import product
from typing import NamedTuple

import click

from benchmarks.report import Figure, all_of, conclude
from benchmarks.trials import jobs_option, outcomes, topics_option
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import Kind
from vector_app.network.topics import compose


class Case(NamedTuple):
    topic: str
    kind: Kind
    seed: int


def failure(case: Case) -> str:
    """Why the case's lab was not proven, or nothing if it was."""
    blueprint = Blueprint(stated=[state("lab.topic", "taught", item=case.topic), state("lab.kind", case.kind)])
    try:
        proof = prove(compose(blueprint, case.seed).lab)
    except Exception as error:
        return repr(error)
    return "" if proof.verdict is Verdict.PASSED else proof.cure or proof.problems[0].message


@click.command(help=__doc__)
@topics_option
@click.option("--seeds", default=3, type=click.IntRange(min=1), show_default=True)
@click.option("--runs", default=3, type=click.IntRange(min=1), show_default=True)
@jobs_option
def main(topics: list[str], seeds: int, runs: int, jobs: int) -> None:
    cases = [Case(topic, kind, seed) for seed, topic, kind in product(range(1, seeds + 1), topics, Kind)] * runs
    started = time.monotonic()
    proven = all_of("Proven", outcomes(failure, cases, jobs))
    conclude(proven, Figure(f"Time, {jobs} at once", f"{time.monotonic() - started:.0f} s"))


if __name__ == "__main__":
    main()
