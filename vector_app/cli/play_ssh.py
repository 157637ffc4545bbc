"""The SSH door of `play`: one lab, on loopback."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal

from vector_app.cli.exits import BadInput
from vector_app.cli.listening import host_key, listen
from vector_app.network.emulator.network import Network
from vector_app.network.lab.topology import Topology
from vector_app.runner.sessions import Sessions
from vector_app.runner.ssh.channel import Ask
from vector_app.runner.ssh.door import open_door
from vector_app.runner.ssh.inventory import Login, render_inventory

LOOPBACK = "127.0.0.1"
PASSWORD_VARIABLE = "VECTOR_SSH_PASSWORD"


class LocalDoor:
    """It takes its port at once, so that a port in use costs no boot."""

    def __init__(self, port: int) -> None:
        self._host_key = host_key()
        self._listener = listen(LOOPBACK, port, "--ssh port")
        self._given = os.environ.get(PASSWORD_VARIABLE)
        self._login = Login(LOOPBACK, port, self._given or secrets.token_hex(10))

    def write_inventory(self, path: Path, topology: Topology) -> None:
        try:
            path.touch(0o600)
            path.write_text(render_inventory(topology, self._login), encoding="utf-8")
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from error

    def directions(self, devices: list[str]) -> str:
        return (
            f"SSH is ready: ssh -p {self._login.port} DEVICE@{LOOPBACK}\n"
            f"  devices: {', '.join(devices)}\n"
            f"  password: {f'as set in {PASSWORD_VARIABLE}' if self._given else self._login.password}"
        )

    @contextmanager
    def open(self, network: Network) -> Iterator[None]:
        """Serves from a thread of its own, which leaves this one for the terminal."""
        sessions = Sessions(network)

        async def admit(password: str, address: str) -> Ask | None:
            is_right = secrets.compare_digest(password.encode(), os.fsencode(self._login.password))
            return (lambda question, _: sessions.answer(question)) if is_right else None

        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(open_door(self._listener, self._host_key, admit)),
        ):
            yield
