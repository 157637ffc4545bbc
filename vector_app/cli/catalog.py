"""`vector-labs catalog`."""

import click

from vector_app.cli.catalog_files import delete_catalog, import_file, list_catalogs, map_columns
from vector_app.cli.catalog_search import search


@click.group(commands=[import_file, map_columns, list_catalogs, delete_catalog, search])
def catalog() -> None:
    """Import catalogues of products, and search them."""
