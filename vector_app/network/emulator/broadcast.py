"""Finds out whether two devices share a broadcast domain, with real frames that need no addresses."""

import operator
import secrets
import socket
import time
from contextlib import suppress
from functools import partial

from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.node import Node
from vector_app.network.emulator.patience import patiently

ETHERTYPE = 0x88B5
"""Set aside by the IEEE for experiments, so nothing in a lab answers it."""
EVERYONE = b"\xff" * 6
PATIENCE = 0.4
TRIES = 8


def is_heard(sender: Node, listener: Node) -> bool:
    """Each uses its first port."""
    return patiently(sender.network.sandbox, partial(_is_heard_within, sender, listener), PATIENCE, operator.not_)


def _is_heard_within(sender: Node, listener: Node, seconds: float) -> bool:
    token = secrets.token_bytes(46)
    with (
        sender.namespace.open_socket(socket.AF_PACKET, socket.SOCK_DGRAM) as mouth,
        listener.namespace.open_socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(ETHERTYPE)) as ear,
    ):
        for _ in range(TRIES):
            # A port that is down refuses to send.
            with suppress(OSError):
                mouth.sendto(token, (linux_name(sender.ports[0]), ETHERTYPE, 0, 0, EVERYONE))
            deadline = time.monotonic() + seconds / TRIES
            if _arrives(ear, token, deadline):
                return True
    return False


def _arrives(ear: socket.socket, token: bytes, deadline: float) -> bool:
    with suppress(TimeoutError, BlockingIOError):
        while True:
            # Past the deadline the socket is still drained: on a busy machine the frame may have been waiting.
            ear.settimeout(max(deadline - time.monotonic(), 0))
            frame, (_, _, kind, *_) = ear.recvfrom(len(token))
            # Linux hands on a frame with a VLAN tag that it does not know, marked as meant for another host.
            if frame == token and kind == socket.PACKET_BROADCAST:
                return True
    return False
