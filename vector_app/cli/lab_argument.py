from pathlib import Path

import click

from vector_app.cli.exits import BadInput
from vector_app.network.lab.file import LabFileError, load_lab
from vector_app.network.lab.lab import Lab


def _load(context: click.Context, parameter: click.Parameter, path: Path) -> Lab:
    try:
        return load_lab(path / "lab.yaml" if path.is_dir() else path)
    except LabFileError as error:
        raise BadInput(str(error)) from error


lab_argument = click.argument("lab", type=click.Path(exists=True, path_type=Path), callback=_load)
"""A lab file, or the folder that `generate` wrote."""
