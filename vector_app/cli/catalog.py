"""`vector-labs catalog`."""

import click

from vector_app.cli.catalog_files import COMMANDS
from vector_app.cli.catalog_search import search


@click.group(commands=COMMANDS)
def catalog() -> None:
    """Import catalogues of products, and search them."""


catalog.add_command(search)
