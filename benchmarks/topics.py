"""Proves every topic thoroughly, as a build and as a troubleshooting lab, on several seeds and several times over."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

import click

from vector_app.network.grading.proof import prove
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import Kind, Spec, TopicId
from vector_app.network.topics import TOPICS, compose


class Case(NamedTuple):
    run: int
    seed: int
    topic: TopicId
    kind: Kind


def failure(case: Case) -> str:
    """Why the case's lab was not proven, or nothing if it was."""
    try:
        proof = prove(compose(Spec(topics=[case.topic], kind=case.kind), case.seed), thorough=True)
    except Exception as error:
        return repr(error)
    return "" if proof.verdict is Verdict.PASSED else proof.cure or proof.problems[0].message


@click.command(help=__doc__)
@click.option("--topics", default=",".join(TOPICS), help="Topic ids, with commas between them.")
@click.option("--seeds", default=3, type=click.IntRange(min=1), show_default=True)
@click.option("--runs", default=3, type=click.IntRange(min=1), show_default=True)
@click.option("--jobs", default=2, type=click.IntRange(min=1), show_default=True, help="Labs proven at once.")
def main(topics: str, seeds: int, runs: int, jobs: int) -> None:
    chosen = [TopicId(topic) for topic in topics.split(",")]
    cases = [Case(*each) for each in product(range(1, runs + 1), range(1, seeds + 1), chosen, Kind)]
    started, failed = time.monotonic(), 0
    with ProcessPoolExecutor(jobs) as pool:
        for case, reason in zip(cases, pool.map(failure, cases), strict=True):
            failed += bool(reason)
            click.echo(
                f"run {case.run}, seed {case.seed}, {case.topic}, {case.kind}: {reason or 'proven'}", err=not reason
            )
    click.echo(f"{len(cases) - failed} of {len(cases)} proven in {time.monotonic() - started:.0f} s, {jobs} at a time")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
