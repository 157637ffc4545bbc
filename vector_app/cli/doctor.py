import os
import shutil

import click

from internal_apps.data_dir import data_dir
from vector_app.cli.exits import MachineCannot
from vector_app.cli.model_path import checked_model_path
from vector_app.network.emulator.machine import Finding, findings


@click.command()
def doctor() -> None:
    """Say what this machine lacks, and how to get it."""
    for_labs, for_server = findings(), [_redis(), _data_folder()]
    for finding in (*for_labs, *for_server):
        mark = click.style("ok     ", fg="green") if finding.ok else click.style("MISSING", fg="red")
        click.echo(f"{mark} {finding.name}: {finding.detail}")
        if not finding.ok:
            click.echo(f"        {finding.cure}")
    click.echo(checked_model_path())
    if not all(finding.ok for finding in for_labs):
        raise MachineCannot("This machine can write labs, but cannot prove or play them.")
    if not all(finding.ok for finding in for_server):
        raise MachineCannot("This machine can run labs, but not `vector-labs up`.")
    click.echo("This machine has all that Vector Labs needs.")


def _redis() -> Finding:
    found = "the server in REDIS_URL (not contacted)" if os.environ.get("REDIS_URL") else shutil.which("redis-server")
    return Finding(
        name="Redis",
        ok=bool(found),
        detail=found or "redis-server is not installed",
        cure="Run `sudo apt install redis-server`, or set REDIS_URL.",
    )


def _data_folder() -> Finding:
    directory = data_dir()
    nearest = next(path for path in (directory, *directory.parents) if path.exists())
    return Finding(
        name="Data folder",
        ok=nearest.is_dir() and os.access(nearest, os.W_OK),
        detail=str(directory),
        cure="Set VECTOR_DATA_DIR to a folder that you can write to.",
    )
