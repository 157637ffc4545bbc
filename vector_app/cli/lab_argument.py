import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from vector_app.cli.exits import BadInput
from vector_app.network.formats.importing import read_lab
from vector_app.network.lab.file import LabFileError
from vector_app.network.lab.lab import Lab

Command = TypeVar("Command", bound=Callable[..., Any])

ROOT = "vector.root"


def read_argument(context: click.Context, parameter: click.Parameter, path: Path, label: str = "") -> Lab:
    try:
        imported = read_lab(path / "lab.yaml" if path.is_dir() else path, context.meta.get(ROOT))
    except LabFileError as error:
        raise BadInput(str(error)) from error
    if report := str(imported.report):
        click.echo(label + report, err=True)
    if imported.wider_root:
        root = shlex.quote(click.format_filename(imported.wider_root))
        click.echo(f"Some of this lab's files were not read. To read them, add: --root {root}", err=True)
    return imported.lab


def _remember_root(context: click.Context, parameter: click.Parameter, root: Path | None) -> None:
    context.meta[ROOT] = root


root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    is_eager=True,
    expose_value=False,
    callback=_remember_root,
    help="Read the files that a containerlab topology names only from under this folder. By default it is the working "
    "directory if LAB is inside it, and otherwise LAB's folder.",
)


def lab_argument(command: Command) -> Command:
    """A lab.yaml, a CML file, a containerlab topology, or the folder that `generate` wrote."""
    argument = click.argument("lab", type=click.Path(exists=True, path_type=Path), callback=read_argument)
    return argument(root_option(command))
