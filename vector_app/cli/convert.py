from pathlib import Path

import click
from pydantic import ValidationError

from vector_app.cli.exits import EXIT_STATUS, BadInput, MachineCannot
from vector_app.cli.lab_argument import read_argument, root_option
from vector_app.cli.solved import graded, solved_option
from vector_app.network.formats.exporting import FORMATS, CannotExport, Export, MissingLibrary
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof

PROOF = "vector.proof"


def _read_with_proof(context: click.Context, parameter: click.Parameter, path: Path) -> Lab:
    """The proof that `generate` left beside a lab gives its handouts their sample output."""
    beside = (path if path.is_dir() else path.parent) / "proof.json"
    if beside.is_file():
        try:
            context.meta[PROOF] = Proof.model_validate_json(beside.read_bytes())
        except (OSError, ValidationError):
            click.echo(f"{click.format_filename(beside)} cannot be read as a proof, so it is not used.", err=True)
    return read_argument(context, parameter, path)


@click.command()
@click.argument("lab", type=click.Path(exists=True, path_type=Path), callback=_read_with_proof)
@root_option
@solved_option
@click.option("--to", required=True, type=click.Choice(list(FORMATS)), help="The format to write.")
@click.option("--out", required=True, type=click.Path(file_okay=False, writable=True, path_type=Path), metavar="DIR")
@click.pass_context
def convert(context: click.Context, lab: Lab, solved: Lab | None, to: str, out: Path) -> None:
    """Write LAB for another tool, or as handouts. LAB is a lab.yaml, a CML file or a containerlab topology."""
    lab, proof = graded(lab, solved) if solved else (lab, context.meta.get(PROOF))
    try:
        export = FORMATS[to].write(lab, proof)
    except CannotExport as reason:
        raise BadInput(str(reason)) from reason
    except MissingLibrary as reason:
        raise MachineCannot(str(reason)) from reason
    for limit in export.limits:
        click.echo(f"  - {limit}", err=True)
    _write(export, out)
    if solved and proof:
        _write(Export({"proof.json": proof.model_dump_json(indent=2) + "\n"}), out)
        raise SystemExit(EXIT_STATUS[proof.verdict])


def _write(export: Export, out: Path) -> None:
    try:
        for name in export.files:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(export.content(name))
            click.echo(click.format_filename(out / name))
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or out}: {error.strerror}.") from error
