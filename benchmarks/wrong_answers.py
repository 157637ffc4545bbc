"""Tries the wrong answers of every topic's labs, to build and to troubleshoot, and prints each that scores 100."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import NamedTuple, TextIO

import click

from benchmarks.report import Figure, all_of, conclude
from benchmarks.trials import jobs_option, topics_option
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove
from vector_app.network.grading.wrong_answers.trial import try_wrong_answers
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Verdict, WrongAnswers
from vector_app.network.lab.spec import ImpossibleSpec, Kind, Level
from vector_app.network.topics import TOPICS, compose
from vector_app.planning import plan_with_defaults

FEWEST = 2000
"""Wrong answers in a run over every topic."""


class Case(NamedTuple):
    seed: int
    topic: str = ""
    kind: str = ""
    request: str = ""

    def lab(self) -> Lab:
        if self.request:
            return compose(plan_with_defaults(self.request).blueprint, self.seed).lab
        stated = [
            state("lab.topic", "taught", item=self.topic),
            state("lab.kind", self.kind),
            state("lab.level", Level.ADVANCED),
        ]
        return compose(Blueprint(stated=stated), self.seed).lab

    def __str__(self) -> str:
        return f"{self.request or f'{self.topic}, {self.kind}'}, seed {self.seed}"


def tried(case: Case, most: int | None) -> WrongAnswers | str:
    """What became of the case's wrong answers, or why its lab was not proven."""
    try:
        lab = case.lab()
    except ImpossibleSpec as reason:
        return str(reason)
    proof = prove(lab)
    if proof.verdict is not Verdict.PASSED:
        return proof.cure or proof.problems[0].message
    return try_wrong_answers(lab, most)


def account(case: Case, tally: WrongAnswers, *, with_excused: bool) -> str:
    lines = [f"{case}: {tally}; {len(tally.excused)} excused"]
    for answer in [*tally.survivors, *tally.unfair, *(tally.excused if with_excused else [])]:
        lines.append(f"  {answer.outcome.upper()}: {answer}")
    return "\n".join(lines)


@click.command(help=__doc__)
@topics_option
@click.option("--request", "requests", multiple=True, help="Try the lab that these words ask for, and no topic's.")
@click.option("--kind", type=click.Choice([kind.value for kind in Kind]), help="Only labs of this kind.")
@click.option("--seeds", default=1, type=click.IntRange(min=1), show_default=True)
@click.option("--most", type=click.IntRange(min=1), help="Try a sample of this many answers in each lab.")
@click.option("--excused", is_flag=True, help="Print the excused answers too.")
@click.option("--out", type=click.File("w"), help="Write the survivors and the excused answers to this file.")
@jobs_option
def main(
    *,
    topics: list[str],
    requests: tuple[str, ...],
    kind: str | None,
    seeds: int,
    most: int | None,
    excused: bool,
    out: TextIO | None,
    jobs: int,
) -> None:
    numbers = range(1, seeds + 1)
    cases = [Case(seed, request=request) for seed, request in product(numbers, requests)]
    cases = cases or [Case(*each) for each in product(numbers, topics, [kind] if kind else Kind)]
    started, tallies, proven = time.monotonic(), [], []
    with ProcessPoolExecutor(jobs) as pool:
        for case, tally in zip(cases, pool.map(partial(tried, most=most), cases), strict=True):
            proven.append(not isinstance(tally, str))
            if isinstance(tally, str):
                click.echo(f"{case}: not proven: {tally}")
                continue
            tallies.append(tally)
            click.echo(account(case, tally, with_excused=excused))
            if out:
                click.echo(account(case, tally, with_excused=True), out)
    wrong, caught = sum(tally.wrong for tally in tallies), sum(tally.caught for tally in tallies)
    unfair = sum(len(tally.unfair) for tally in tallies)
    fewest = FEWEST if set(topics) == set(TOPICS) and not (requests or kind or most) else 1
    conclude(
        all_of("Labs proven", proven),
        Figure("Wrong answers", f"{wrong:,}", f"at least {fewest:,}", wrong >= fewest),
        Figure("Caught", f"{caught:,} of {wrong:,}", "all", caught == wrong),
        Figure("Other answers, excused as right too", f"{sum(len(tally.excused) for tally in tallies):,}"),
        Figure("Right answers that lost marks", str(unfair), "none", not unfair),
        Figure(f"Time, {jobs} at once", f"{time.monotonic() - started:.0f} s"),
    )


if __name__ == "__main__":
    main()
