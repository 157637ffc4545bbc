"""Exports every topic to CML, imports it again, and grades the result on a running lab."""

from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.report import all_of, conclude
from benchmarks.trials import jobs_option, outcomes, topics_option
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.emulator.network import Network
from vector_app.network.formats.exporting.cml import as_cml, cml_renaming
from vector_app.network.formats.exporting.export import SOLVED, STARTING
from vector_app.network.formats.importing import read_lab
from vector_app.network.grading.grade import grade
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Kind
from vector_app.network.topics import compose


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


def failure(case: tuple[str, Kind], typed: bool) -> str:
    topic, kind = case
    blueprint = Blueprint(stated=[state("lab.topic", "taught", item=topic), state("lab.kind", kind)])
    return "; ".join(failed_checks(compose(blueprint, 1).lab, typed=typed))


@click.command(help=__doc__)
@topics_option
@click.option(
    "--kind", "kinds", multiple=True, default=[Kind.BUILD.value], type=click.Choice([kind.value for kind in Kind])
)
@jobs_option
@click.option(
    "--typed/--solved-file", default=True, help="Type the solution into the starting file, or boot the solved."
)
def main(topics: list[str], kinds: list[str], jobs: int, typed: bool) -> None:
    cases = list(product(topics, map(Kind, kinds)))
    conclude(all_of("Pass after a round trip through CML", outcomes(partial(failure, typed=typed), cases, jobs)))


if __name__ == "__main__":
    main()
