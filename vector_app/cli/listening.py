"""What the commands that serve have in common: a port to listen on, a host key, and a way to be stopped."""

import os
import signal
import socket
import threading

from internal_apps.data_dir import data_dir, stored_secret
from vector_app.cli.exits import BadInput


def listen(host: str, port: int, options: str) -> socket.socket:
    """`options` names those that choose another place."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise BadInput(f"Cannot listen on {host}, port {port}: {cause}. Choose another {options}.") from error


def free_address(host: str, port: int, options: str) -> str:
    with listen(host, port, options) as listener:
        # The socket's own name would lose an IPv6 address's scope.
        return host if ":" in host else str(listener.getsockname()[0])


def host_key() -> str:
    """The same on every run, so that a client's record of it stays good."""
    from vector_app.runner.ssh.door import new_host_key

    directory = data_dir()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        return stored_secret(directory / "ssh-host-key", new_host_key)
    except OSError as error:
        raise BadInput(f"Cannot keep a host key in {directory}: {error.strerror}. Set VECTOR_DATA_DIR.") from error


def stop_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop.set())
    return stop
