"""The SSH server. The user is a device's name, and the password says which lab is meant.

Nothing but console sessions is offered: asyncssh refuses every kind of forwarding unless it is asked to allow it.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import asyncssh

from vector_app.runner.protocol import LabRefusal
from vector_app.runner.ssh.channel import Ask, ConsoleChannel

Admit = Callable[[str, str], Awaitable[Ask | None]]
"""From a password and the client's address to the lab that it opens. Raises LabRefusal to send the client away."""

TRIES = 3
WRONG_PASSWORD_SECONDS = 0.5
LOGIN_SECONDS = 60
KEEPALIVE_SECONDS = 30
GOODBYE_SECONDS = 2


def new_host_key() -> str:
    return asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()


@asynccontextmanager
async def open_door(listener: socket.socket, host_key: str, admit: Admit) -> AsyncIterator[None]:
    connections: set[asyncssh.SSHServerConnection] = set()
    sessions: set[asyncio.Task[None]] = set()
    server = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: _Visit(admit, connections, sessions),
        server_host_keys=[asyncssh.import_private_key(host_key)],
        server_version="VectorLabs",
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=KEEPALIVE_SECONDS,
        line_editor=False,
        errors="replace",
        agent_forwarding=False,
        gss_host=None,
    )
    try:
        yield
    finally:
        server.close()
        for connection in list(connections):
            connection.close()
        if sessions:
            await asyncio.wait(sessions, timeout=GOODBYE_SECONDS)


class _Visit(asyncssh.SSHServer):
    """One connection."""

    def __init__(
        self, admit: Admit, connections: set[asyncssh.SSHServerConnection], sessions: set[asyncio.Task[None]]
    ) -> None:
        self._admit, self._connections, self._sessions = admit, connections, sessions
        self._ask: Ask | None = None
        self._tries = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._connections.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self._connection)

    def password_auth_supported(self) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        """Otherwise a client offers one wrong password twice, and it is counted twice."""
        return False

    async def validate_password(self, username: str, password: str) -> bool:
        self._tries += 1
        try:
            if self._tries > TRIES:
                raise LabRefusal("Too many wrong passwords.")
            self._ask = await self._admit(password, self._connection.get_extra_info("peername")[0])
        except LabRefusal as refusal:
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, str(refusal))
            return False
        if not self._ask:
            await asyncio.sleep(WRONG_PASSWORD_SECONDS)
        return self._ask is not None

    def session_requested(self) -> ConsoleChannel | bool:
        device = self._connection.get_extra_info("username")
        return ConsoleChannel(device, self._ask, self._sessions) if self._ask else False
