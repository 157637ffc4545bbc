"""Real TCP connections between a lab's devices. The emulator holds both ends."""

import errno
import itertools
import os
import selectors
import socket
import struct
import threading
import time
from contextlib import suppress
from ipaddress import IPv6Address

from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.device import Device
from vector_app.network.ios.live.traffic import Connection, IpAddress, Outcome

TIMEOUT = 0.5
DATA_TIMEOUT = 5.0
"""A connection that has opened is seldom cut, so it can be given long enough for the busiest machine."""
TICKET = struct.Struct("!Q")
ERRORS = {errno.ECONNREFUSED: Outcome.REFUSED, errno.ENETUNREACH: Outcome.NET_UNREACHABLE}


def _open(client: socket.socket, target: IpAddress, port: int, timeout: float) -> None:
    # An ICMP error that is back before `connect` returns wakes nobody, so it is asked for before waiting and after.
    client.setblocking(False)
    with suppress(BlockingIOError):
        client.connect((str(target), port))
    _raise_pending(client)
    with selectors.PollSelector() as selector:
        selector.register(client, selectors.EVENT_WRITE)
        is_answered = selector.select(timeout)
    _raise_pending(client)
    if not is_answered:
        raise TimeoutError
    client.settimeout(DATA_TIMEOUT)


def _raise_pending(client: socket.socket) -> None:
    if code := client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        raise OSError(code, os.strerror(code))


class OpenConnection(Connection):
    def __init__(self, client: socket.socket, accepted: socket.socket, server: Device) -> None:
        self._ends = client, accepted
        self.server = server
        address = IPv6Address(accepted.getpeername()[0].partition("%")[0])
        self.client_address = address.ipv4_mapped or address

    def carries_data(self) -> bool:
        try:
            return all(near.send(b".") and far.recv(1) for near, far in (self._ends, self._ends[::-1]))
        except OSError:
            return False

    def close(self) -> None:
        for end in self._ends:
            end.close()


class Listeners:
    """Every listening socket of one lab.

    Which device a connection reached is found out, not assumed: the client sends a ticket, and the server is the one
    whose socket reads it. That holds through address translation and duplicate addresses.
    """

    def __init__(self) -> None:
        self._selector = selectors.PollSelector()
        self._listening: dict[tuple[str, int], socket.socket] = {}
        self._arrived: dict[bytes, tuple[socket.socket, Device]] = {}
        self._tickets = itertools.count()
        self._lock = threading.Lock()

    def listen(self, device: Device, namespace: Namespace, ports: set[int]) -> None:
        """Make `ports` the ones that a device listens on."""
        with self._lock:
            current = {port for name, port in self._listening if name == device.name}
            for port in current - ports:
                listener = self._listening.pop((device.name, port))
                self._selector.unregister(listener)
                listener.close()
            for port in ports - current:
                listener = self._listening[device.name, port] = namespace.open_socket(
                    socket.AF_INET6, socket.SOCK_STREAM
                )
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                listener.bind(("::", port))
                listener.listen()
                self._selector.register(listener, selectors.EVENT_READ, (listener, device))

    def connect(self, namespace: Namespace, target: IpAddress, port: int, timeout: float) -> OpenConnection | Outcome:
        client = namespace.open_socket(socket.AF_INET if target.version == 4 else socket.AF_INET6, socket.SOCK_STREAM)
        ticket = TICKET.pack(next(self._tickets))
        try:
            _open(client, target, port, timeout)
            client.sendall(ticket)
            return OpenConnection(client, *self._claim(ticket, timeout))
        except OSError as error:
            client.close()
            if isinstance(error, TimeoutError):
                return Outcome.TIMEOUT
            return ERRORS.get(error.errno or 0, Outcome.HOST_UNREACHABLE)

    def _claim(self, ticket: bytes, timeout: float) -> tuple[socket.socket, Device]:
        with self._lock:
            deadline = time.monotonic() + timeout
            while ticket not in self._arrived:
                ready = self._selector.select(max(deadline - time.monotonic(), 0))
                if not ready:
                    raise TimeoutError
                for key, _ in ready:
                    self._read(*key.data)
            return self._arrived.pop(ticket)

    def _read(self, ready: socket.socket, device: Device) -> None:
        if ready in self._listening.values():
            accepted, _ = ready.accept()
            accepted.settimeout(DATA_TIMEOUT)
            self._selector.register(accepted, selectors.EVENT_READ, (accepted, device))
            return
        self._selector.unregister(ready)
        with suppress(OSError):
            if ticket := ready.recv(TICKET.size):
                self._arrived[ticket] = ready, device
                return
        ready.close()

    def close(self) -> None:
        with self._lock:
            for key in list((self._selector.get_map() or {}).values()):
                key.data[0].close()
            for accepted, _ in self._arrived.values():
                accepted.close()
            self._selector.close()
