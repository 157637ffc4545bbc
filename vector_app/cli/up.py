"""`vector-labs up`. Django is imported late, because the command decides part of its settings."""

import fcntl
import os
import shutil
import socket
import tempfile
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path

import click

from internal_apps.data_dir import data_dir
from vector_app.cli.exits import BadInput, MachineCannot
from vector_app.cli.listening import listen, stop_signal
from vector_app.cli.migrate import prepare_database
from vector_app.cli.model_path import checked_model_path
from vector_app.cli.startup import importing
from vector_app.cli.supervisor import PYTHON_M, Child, Supervisor
from vector_app.cli.web import host_option, port_option, web_address
from vector_app.cli.worker import QUEUES

LONGEST_SOCKET_PATH = 100


@click.command()
@host_option
@port_option
@click.option(
    "--ssh-port",
    envvar="VECTOR_SSH_PORT",
    type=click.IntRange(1, 65535),
    help="Also serve learners' consoles by SSH, on this port of the same address.",
)
def up(host: str, port: int, ssh_port: int | None) -> None:
    """Run the app: web server, workers, beat, a runner and Redis."""
    stop = stop_signal()
    address = web_address(host, port)
    if ssh_port:
        _check_ssh_port(address, port, ssh_port)
    ports = [port, ssh_port] if ssh_port else [port]
    os.environ["VECTOR_SSH_PORT"] = str(ssh_port or "")
    _say(checked_model_path())
    with ExitStack() as stack:
        directory = _lock_data_dir(stack)
        broker = [] if os.environ.get("REDIS_URL") else [_private_redis(directory, stack)]
        prepare_database()
        _prepare_to_fork()
        supervisor = stack.enter_context(Supervisor([broker, _app_processes(address, port, ssh_port)], _say))
        while not stop.is_set() and not _is_ready(address, ports):
            if dead := supervisor.tend():
                raise click.ClickException(f"The {dead[0]} could not start. Its own message is above.")
            stop.wait(0.1)
        if not stop.is_set():
            _greet(host, port, directory)
        while not stop.wait(0.25):
            supervisor.tend()
        _say("Stopping.")


def _say(text: str) -> None:
    click.echo(text, err=True)


def _check_ssh_port(address: str, web_port: int, ssh_port: int) -> None:
    """The web server's port is held meanwhile, so that the same port given twice is refused."""
    with listen(address, web_port, "--port or --host"):
        listen(address, ssh_port, "--ssh-port").close()


def _lock_data_dir(stack: ExitStack) -> Path:
    directory = data_dir()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        fcntl.lockf(stack.enter_context((directory / "up.lock").open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise BadInput(f"Vector Labs is already running on {directory}. Stop it, or set VECTOR_DATA_DIR.") from error
    except OSError as error:
        raise BadInput(f"Cannot write to {directory}: {error.strerror}. Set VECTOR_DATA_DIR.") from error
    return directory


def _private_redis(directory: Path, stack: ExitStack) -> Child:
    program = shutil.which("redis-server")
    if program is None:
        raise MachineCannot("redis-server is not installed. Run `sudo apt install redis-server`, or set REDIS_URL.")
    if len(os.fsencode(directory / "redis.sock")) > LONGEST_SOCKET_PATH:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vector-labs-")))
    os.environ["REDIS_URL"] = f"unix://{directory / 'redis.sock'}"
    options = {"port": 0, "unixsocket": directory / "redis.sock", "unixsocketperm": 600, "dir": directory, "save": ""}
    arguments = [str(word) for name, value in options.items() for word in (f"--{name}", value)]
    return Child("Redis server", [program, *arguments, "--logfile", str(directory / "redis.log")])


def _prepare_to_fork() -> None:
    from django.db import connection

    with importing():
        for module in ("internal_apps.asgi", "internal_apps.urls", "vector_app.tasks", "celery.bin.celery"):
            import_module(module)
    connection.close()


def _app_processes(address: str, port: int, ssh_port: int | None) -> list[Child]:
    command, model_key = [*PYTHON_M, "vector_app.cli"], ["ANTHROPIC_API_KEY"]
    return [
        Child("web server", [*command, "web", f"--host={address}", f"--port={port}"]),
        *(Child(f"{queue} worker", [*command, "worker", queue]) for queue in QUEUES),
        Child("beat scheduler", [*command, "beat"]),
        Child("runner", [*command, "runner"], without=model_key),
        *([Child("SSH door", [*command, "sshd", f"--host={address}"], without=model_key)] if ssh_port else []),
    ]


def _is_ready(address: str, ports: list[int]) -> bool:
    from django.db import connection

    from vector_app.services.runs import health

    try:
        for port in ports:
            socket.create_connection((address, port), timeout=1).close()
    except OSError:
        return False
    with closing(connection):
        return not health.problems()


def _greet(host: str, port: int, directory: Path) -> None:
    from django.conf import settings

    from vector_app.network.emulator.machine import findings

    for finding in findings():
        if not finding.ok:
            _say(f"Labs will be written but not proven. {finding.name}: {finding.detail}. {finding.cure}")
    access = "logins required" if settings.VECTOR_AUTH == "required" else "no login, this machine only"
    click.echo(f"Vector Labs is ready at http://{f'[{host}]' if ':' in host else host}:{port}/ ({access})")
    if settings.VECTOR_SSH_PORT:
        click.echo(f"Attempts are on SSH at port {settings.VECTOR_SSH_PORT}. The workbench shows each one's password.")
    _say(f"Its data is in {directory}. Ctrl-C stops it.")
