"""Right answers are pasted and graded, many at once, so that every lab is short of time. Each must score 100."""

import multiprocessing
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from threading import Barrier

import click

from benchmarks.report import Figure, all_of, conclude
from vector_app.network.emulator.network import Network
from vector_app.network.grading.grade import grade
from vector_app.network.lab.lab import Lab
from vector_app.network.topics import compose
from vector_app.planning import Dialogue, built_in_planner

REQUESTS = (
    "VLANs, trunks, spanning tree, router on a stick and DHCP on 3 switches",
    "OSPF on 4 routers in a ring",
    "HSRP",
    "EtherChannel and port security",
    "BGP policy",
    "floating static routes and NAT",
    "inter-VLAN routing on a layer 3 switch, with extended ACLs",
)
PATIENCE = 900


def lab_for(request: str) -> Lab:
    planner = built_in_planner()
    turn = planner.conclude(planner.hear(Dialogue(), request), unattended=True)
    if turn.blueprint is None:
        raise click.BadParameter(turn.response)
    return compose(turn.blueprint).lab


def failures(lab: Lab, times: int, together: Barrier) -> list[str]:
    """For each grading, what failed. The first follows the paste at once."""
    found = []
    with Network(lab.topology, lab.configs) as network:
        together.wait(PATIENCE)
        typist = network.typist()
        for step in lab.solution:
            typist.type(step)
        for number in range(1, times + 1):
            result = grade(lab, network)
            failed = "; ".join(f"{seen.check}: {seen.observed}" for seen in result.checks if not seen.passed)
            found.append("" if result.score == 100 else f"grading {number} scored {result.score}. {failed}")
    return found


def one_class(lab: Lab, learners: int, times: int) -> Iterator[str]:
    with multiprocessing.Manager() as manager, ProcessPoolExecutor(learners) as pool:
        work = partial(failures, lab, times, manager.Barrier(learners))
        for learner in [pool.submit(work) for _ in range(learners)]:
            yield from learner.result()


@click.command(help=__doc__)
@click.option("--gradings", default=1000, type=click.IntRange(min=1), show_default=True)
@click.option("--learners", default=30, type=click.IntRange(1, 100), show_default=True, help="Labs run at once.")
@click.option("--times", default=5, type=click.IntRange(min=1), show_default=True, help="Gradings of each paste.")
@click.option("--request", "requests", multiple=True, default=REQUESTS, help="The labs, which take turns.")
def main(gradings: int, learners: int, times: int, requests: tuple[str, ...]) -> None:
    started, right = time.monotonic(), list[bool]()
    for request in cycle(requests):
        if len(right) >= gradings:
            break
        lab = lab_for(request)
        for failure in one_class(lab, learners, times):
            right.append(not failure)
            if failure:
                click.echo(f"{lab.title}: {failure}")
        click.echo(f"{lab.title}: {sum(right)} of {len(right)} so far, {time.monotonic() - started:.0f} s", err=True)
    conclude(
        all_of(f"Right answers that scored 100, {learners} at once", right),
        Figure("Time", f"{time.monotonic() - started:.0f} s"),
    )


if __name__ == "__main__":
    main()
