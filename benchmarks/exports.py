"""Exports every topic to CML, imports it again, and grades the result on a running lab."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from vector_app.network.emulator.network import Network
from vector_app.network.formats.exporting.cml import as_cml, cml_renaming
from vector_app.network.formats.exporting.export import SOLVED, STARTING
from vector_app.network.formats.importing import read_lab
from vector_app.network.grading.grade import grade
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Kind, Spec, TopicId
from vector_app.network.topics import TOPICS, compose


def failed_checks(lab: Lab, *, typed: bool = False) -> list[str]:
    """The lab's checks, observed on its solved CML file, or on its starting one once the solution is `typed`."""
    renamed = cml_renaming(lab).lab(lab)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{STARTING if typed else SOLVED}.cml.yaml")
        path.write_bytes(as_cml(lab).content(path.name))
        back = read_lab(path).lab
    with Network(back.topology, back.configs) as network:
        typist = Typist(renamed.topology, network.nodes)
        for step in renamed.solution if typed else ():
            network.settle()
            typist.type(step)
        return [f"{seen.check}: {seen.observed}" for seen in grade(renamed, network).checks if not seen.passed]


def failure(case: tuple[TopicId, Kind], typed: bool) -> str:
    return "; ".join(failed_checks(compose(Spec(topics=[case[0]], kind=case[1]), 1), typed=typed))


@click.command(help=__doc__)
@click.option("--topics", default=",".join(TOPICS), help="Topic ids, with commas between them.")
@click.option(
    "--kind", "kinds", multiple=True, default=[Kind.BUILD.value], type=click.Choice([kind.value for kind in Kind])
)
@click.option("--jobs", default=2, type=click.IntRange(min=1), show_default=True, help="Labs run at once.")
@click.option(
    "--typed/--solved-file", default=True, help="Type the solution into the starting file, or boot the solved."
)
def main(topics: str, kinds: list[str], jobs: int, typed: bool) -> None:
    cases = list(product(map(TopicId, topics.split(",")), map(Kind, kinds)))
    started, failed = time.monotonic(), 0
    with ProcessPoolExecutor(jobs) as pool:
        for (topic, kind), reason in zip(cases, pool.map(partial(failure, typed=typed), cases), strict=True):
            failed += bool(reason)
            click.echo(f"{topic}, {kind}: {reason or 'passes'}", err=not reason)
    click.echo(f"{len(cases) - failed} of {len(cases)} pass in {time.monotonic() - started:.0f} s, {jobs} at a time")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
