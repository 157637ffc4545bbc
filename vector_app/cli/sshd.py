"""`vector-labs sshd`. Django and asyncssh are imported late, because `--help` needs neither."""

import asyncio

import click

from vector_app.cli.database import join_site
from vector_app.cli.listening import host_key, listen, stop_signal

LOOK_SECONDS = 0.25


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", required=True, envvar="VECTOR_SSH_PORT", type=click.IntRange(1, 65535))
def sshd(host: str, port: int) -> None:
    """Serve a site's attempts by SSH. `up --ssh-port` starts this."""
    join_site()
    from vector_app.runner.ssh.door import open_door
    from vector_app.services.live_labs import ssh_logins

    stop = stop_signal()

    async def serve() -> None:
        async with open_door(listen(host, port, "--port or --host"), host_key(), ssh_logins.admit):
            while not stop.is_set():
                await asyncio.sleep(LOOK_SECONDS)

    asyncio.run(serve())
