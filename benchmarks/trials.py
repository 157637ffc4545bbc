"""For the benchmarks that try every topic, and count the cases that hold."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import click

from vector_app.network.topics import TOPICS

Case = TypeVar("Case", bound=tuple[object, ...])


def _topic_ids(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    if unknown := [name for name in text.split(",") if name not in TOPICS]:
        raise click.BadParameter(f"{unknown[0]!r} is not one of {', '.join(TOPICS)}.")
    return text.split(",")


topics_option = click.option(
    "--topics", default=",".join(TOPICS), callback=_topic_ids, help="Topic ids, with commas between them."
)
jobs_option = click.option("--jobs", default=2, type=click.IntRange(min=1), show_default=True, help="Labs run at once.")


def outcomes(failure: Callable[[Case], str], cases: Sequence[Case], jobs: int) -> list[bool]:
    """`failure` says why a case failed, or nothing. Failures are printed as results, and the rest as progress."""
    held = []
    with ProcessPoolExecutor(jobs) as pool:
        for case, reason in zip(cases, pool.map(failure, cases), strict=True):
            click.echo(f"{', '.join(map(str, case))}: {reason or 'ok'}", err=not reason)
            held.append(not reason)
    return held
