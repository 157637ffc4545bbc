"""`vector-labs catalog`."""

import click


@click.group()
def catalog() -> None:
    """Import catalogues of products, and search them."""
