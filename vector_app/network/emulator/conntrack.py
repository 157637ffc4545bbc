"""A device's connection tracking table, over netlink: many kernels no longer list it in /proc."""

import socket
import struct
from collections.abc import Iterator
from ipaddress import IPv4Address
from typing import NamedTuple

from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.live.nat import Socket

NETLINK_NETFILTER = 12
MESSAGE, ATTRIBUTE, FAMILY = struct.Struct("=IHHII"), struct.Struct("=HH"), struct.Struct("=B3x")
ERROR, DONE, GET, DELETE = 2, 3, 0x101, 0x102
REQUEST, ACKNOWLEDGE, DUMP = 0x1, 0x4, 0x300
TYPE_BITS = 0x3FFF
# Attributes, from linux/netfilter/nfnetlink_conntrack.h.
ORIGINAL, REPLY = 1, 2
ADDRESSES, TRANSPORT = 1, 2
SOURCE, DESTINATION = 1, 2
PROTOCOL, SOURCE_PORT, DESTINATION_PORT, ICMP_ID = 1, 2, 3, 4


class Direction(NamedTuple):
    protocol: int
    source: Socket
    destination: Socket


def flows(namespace: Namespace) -> list[tuple[Direction, Direction]]:
    """Each flow as its first packet arrived, and as its replies are expected to."""
    entries = (_attributes(body[FAMILY.size :]) for body in _ask(namespace, GET, DUMP))
    return [(_direction(entry[ORIGINAL]), _direction(entry[REPLY])) for entry in entries]


def flush(namespace: Namespace) -> None:
    list(_ask(namespace, DELETE, ACKNOWLEDGE))


def _ask(namespace: Namespace, kind: int, flags: int) -> Iterator[bytes]:
    with namespace.open_socket(socket.AF_NETLINK, socket.SOCK_RAW, NETLINK_NETFILTER) as link:
        link.send(MESSAGE.pack(MESSAGE.size + FAMILY.size, kind, REQUEST | flags, 0, 0) + FAMILY.pack(socket.AF_INET))
        while True:
            for answer, body in _records(link.recv(1 << 16), MESSAGE):
                if answer == ERROR and (code := int.from_bytes(body[:4], "little", signed=True)):
                    raise EmulatorError(f"connection tracking refused a request with error {-code}")
                if answer in (ERROR, DONE):
                    return
                yield body


def _records(data: bytes, header: struct.Struct) -> Iterator[tuple[int, bytes]]:
    while data:
        length, kind, *_ = header.unpack_from(data)
        yield kind & TYPE_BITS, data[header.size : length]
        data = data[(length + 3) & ~3 :]


def _attributes(data: bytes) -> dict[int, bytes]:
    return dict(_records(data, ATTRIBUTE))


def _direction(data: bytes) -> Direction:
    addresses, transport = (_attributes(_attributes(data)[part]) for part in (ADDRESSES, TRANSPORT))
    source, destination = (
        Socket(IPv4Address(addresses[address]), int.from_bytes(transport.get(port) or transport.get(ICMP_ID, b"")))
        for address, port in ((SOURCE, SOURCE_PORT), (DESTINATION, DESTINATION_PORT))
    )
    return Direction(transport[PROTOCOL][0], source, destination)
