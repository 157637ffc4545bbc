"""`vector-labs mcp`. Django is imported late, because the command decides part of its settings."""

import os
from importlib import import_module

import anyio
import click

from vector_app.assistant.mcp.serving import serve
from vector_app.assistant.tools import Tool
from vector_app.cli.database import open_database
from vector_app.cli.exits import BadInput


@click.command()
@click.option("--user", "username", metavar="NAME", help="On a site with logins, the instructor to act as.")
def mcp(username: str | None) -> None:
    """Serve the product's tools to an MCP client, on standard input and output."""
    os.environ["VECTOR_AUTH"] = "required" if username else "off"
    open_database("internal_apps.standalone_settings")
    import_module("vector_app.tasks")
    anyio.run(serve, _tools_of(username))
    # A proof or a ping that is under way would hold up the exit. Every lab ends with this process.
    os._exit(0)


def _tools_of(username: str | None) -> list[Tool]:
    from django.contrib.auth.models import AnonymousUser, User

    from vector_app.services.accounts import users
    from vector_app.services.tools import built_in
    from vector_app.services.tools.definition import Caller
    from vector_app.services.tools.live_labs import InThisProcess

    user = User.objects.filter(username__iexact=username, is_active=True).first() if username else AnonymousUser()
    if user is None or users.is_learner(user):
        raise BadInput(f"No instructor has the username {username}.")
    return built_in(Caller(user, is_learner=False, labs=InThisProcess()))
