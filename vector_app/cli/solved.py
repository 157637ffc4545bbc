"""`convert --solved`: a graded lab from a pair of files."""

from pathlib import Path

import click

from vector_app.cli.exits import BadInput, MachineCannot
from vector_app.cli.lab_argument import read_argument
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.formats.pairs import NotAPair, Pair, derive
from vector_app.network.grading.proof import prove
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof, Verdict

solved_option = click.option(
    "--solved",
    type=click.Path(exists=True, path_type=Path),
    callback=lambda context, parameter, path: path and read_argument(context, parameter, path, "The solved file. "),
    help="The same lab, solved. Tasks and checks are derived from the difference, and the result is proven.",
)


def graded(start: Lab, solved: Lab) -> tuple[Lab, Proof]:
    try:
        derived = derive(Pair.of(start, solved), _tell)
    except NotAPair as reason:
        raise BadInput(str(reason)) from None
    except Unavailable as missing:
        raise MachineCannot(str(missing)) from None
    _tell(f"{derived}\nProving it...")
    proof = prove(derived.lab)
    for problem in proof.problems:
        _tell(f"- {problem.message}")
    _tell("The lab is proven." if proof.verdict is Verdict.PASSED else f"The lab is NOT proven. {proof.cure}".strip())
    return derived.lab, proof


def _tell(message: str) -> None:
    click.echo(message, err=True)
