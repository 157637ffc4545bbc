"""`vector-labs catalog`."""

import click

from vector_app.cli.catalog_files import COMMANDS


@click.group(commands=COMMANDS)
def catalog() -> None:
    """Import catalogues of products, and search them."""
