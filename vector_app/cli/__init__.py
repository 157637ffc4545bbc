"""The `vector-labs` command."""

from importlib import import_module

import click

from vector_app.cli.startup import importing

COMMANDS = (
    "up",
    "migrate",
    "web",
    "worker",
    "beat",
    "runner",
    "sshd",
    "doctor",
    "plan",
    "generate",
    "prove",
    "play",
    "convert",
    "catalog",
    "mcp",
    "evaluate",
)


class LazyGroup(click.Group):
    """Imports a command, from the module of the same name, only when it is used: most never need Django."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with importing():
            command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="vector-labs")
def main() -> None:
    """Networking labs from a short chat, proven by running them on real routing daemons."""
