"""`vector-labs web`. Django is imported late, because the address decides part of its settings."""

import os
from ipaddress import ip_address

import click

from vector_app.cli.database import join_site
from vector_app.cli.listening import free_address
from vector_app.cli.model_path import checked_model_path

STOP_SECONDS = 3

host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any address but loopback requires logins."
)
port_option = click.option("--port", default=8081, show_default=True, type=click.IntRange(1, 65535))


@click.command()
@host_option
@port_option
def web(host: str, port: int) -> None:
    """Serve a site's pages, API and sockets.

    The X-Forwarded headers are believed from loopback, or from the addresses in FORWARDED_ALLOW_IPS.
    """
    import uvicorn

    address = web_address(host, port)
    checked_model_path()
    join_site()
    uvicorn.run(
        "internal_apps.asgi:application",
        host=address,
        port=port,
        workers=1,
        lifespan="off",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=STOP_SECONDS,
    )


def web_address(host: str, port: int) -> str:
    """Turns logins on if other machines can reach it."""
    address = free_address(host, port, "--port or --host")
    if not ip_address(address).is_loopback:
        os.environ["VECTOR_AUTH"] = "required"
    return address
