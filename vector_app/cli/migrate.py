"""`vector-labs migrate`."""

import click

from vector_app.cli.database import open_database


@click.command()
def migrate() -> None:
    """Create or upgrade the database, and its first admin. It is safe to repeat."""
    prepare_database()
    click.echo("The database is up to date.", err=True)


def prepare_database() -> None:
    open_database()
    from vector_app.services.accounts import users
    from vector_app.services.assistant import mcp_servers

    mcp_servers.move_to_new_key()
    if password := users.create_first_admin():
        click.echo(f"Created the admin account. Its password is shown only this once.\n  user: {users.ADMIN}")
        click.echo(f"  password: {password}")
