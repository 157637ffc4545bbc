"""A DHCP client's side of the exchange (RFC 2131), on a packet socket inside a device's namespace.

Ready-made clients wait in whole seconds and report through a shell script, and a check can afford neither.
"""

import random
import socket
import struct
import time
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple, Self

from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.live.dhcp import Lease

ETH_P_IP = 0x0800
SERVER_PORT, CLIENT_PORT = 67, 68
BROADCAST_REPLY = 0x8000
COOKIE = bytes([99, 130, 83, 99])
INFINITE = b"\xff" * 4
NOBODY, EVERYBODY = IPv4Address(0), IPv4Address("255.255.255.255")
BOOTP = struct.Struct("!BBBxI2xH4s4s8x16s192x4s")
"""Operation, hardware type and length, transaction, flags, client's and offered address, MAC and cookie."""
SHORTEST = 300
RESEND = 0.25


class Message(IntEnum):
    DISCOVER = 1
    OFFER = 2
    REQUEST = 3
    ACK = 5
    RELEASE = 7


class Option(IntEnum):
    MASK = 1
    ROUTERS = 3
    DNS_SERVERS = 6
    DOMAIN = 15
    REQUESTED_ADDRESS = 50
    LEASE_TIME = 51
    MESSAGE = 53
    SERVER = 54
    WANTED = 55
    END = 255


WANTED = {Option.WANTED: bytes([Option.MASK, Option.ROUTERS, Option.DNS_SERVERS, Option.DOMAIN])}


class Reply(NamedTuple):
    address: IPv4Address
    options: dict[int, bytes]

    def addresses(self, option: Option) -> tuple[IPv4Address, ...]:
        return tuple(IPv4Address(each) for (each,) in struct.iter_unpack("4s", self.options.get(option, b"")))


class Transaction:
    """Raises OSError if the interface is down or gone."""

    def __init__(self, namespace: Namespace, interface: str) -> None:
        self._interface, self._id = interface, random.getrandbits(32)
        self._socket = namespace.open_socket(socket.AF_PACKET, socket.SOCK_DGRAM)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.close()

    def lease(self, patience: float) -> Lease | None:
        if not (offer := self._ask(Message.DISCOVER, WANTED, Message.OFFER, patience)):
            return None
        chosen = {Option.REQUESTED_ADDRESS: offer.address.packed, Option.SERVER: offer.options[Option.SERVER]}
        if not (ack := self._ask(Message.REQUEST, WANTED | chosen, Message.ACK, patience)):
            return None
        seconds = ack.options[Option.LEASE_TIME]
        return Lease(
            address=IPv4Interface(f"{ack.address}/{ack.addresses(Option.MASK)[0]}"),
            server=ack.addresses(Option.SERVER)[0],
            gateway=next(iter(ack.addresses(Option.ROUTERS)), None),
            dns_servers=ack.addresses(Option.DNS_SERVERS),
            domain=ack.options.get(Option.DOMAIN, b"").decode(errors="replace"),
            seconds=None if seconds == INFINITE else int.from_bytes(seconds),
            transaction=self._id,
            granted_at=time.time(),
        )

    def release(self, lease: Lease) -> None:
        self._send(Message.RELEASE, {Option.SERVER: lease.server.packed}, lease.address.ip)

    def _ask(self, message: Message, options: Mapping[Option, bytes], answer: Message, patience: float) -> Reply | None:
        for _ in range(max(round(patience / RESEND), 1)):
            self._send(message, options)
            until = time.monotonic() + min(RESEND, patience)
            with suppress(TimeoutError, BlockingIOError):
                while True:
                    # Past the deadline the socket is still drained: on a busy machine the reply may have been waiting.
                    self._socket.settimeout(max(until - time.monotonic(), 0))
                    reply = self._read(self._socket.recv(2048))
                    if reply and reply.options.get(Option.MESSAGE) == bytes([answer]):
                        return reply
        return None

    def _send(self, message: Message, options: Mapping[Option, bytes], own: IPv4Address = NOBODY) -> None:
        self._socket.bind((self._interface, ETH_P_IP))
        mac = self._socket.getsockname()[4]
        body = BOOTP.pack(1, 1, len(mac), self._id, BROADCAST_REPLY, own.packed, NOBODY.packed, mac, COOKIE)
        for code, value in {Option.MESSAGE: bytes([message]), **options}.items():
            body += bytes([code, len(value)]) + value
        body = (body + bytes([Option.END])).ljust(SHORTEST, b"\0")
        self._socket.sendto(_datagram(body), (self._interface, ETH_P_IP, 0, 0, b"\xff" * 6))

    def _read(self, packet: bytes) -> Reply | None:
        body = packet[4 * (packet[0] & 0xF) + 8 :]
        if packet[9] != socket.IPPROTO_UDP or len(body) < BOOTP.size:
            return None
        operation, _, _, transaction, _, _, offered, _, cookie = BOOTP.unpack_from(body)
        if (operation, transaction, cookie) != (2, self._id, COOKIE):
            return None
        options, rest = {}, body[BOOTP.size :]
        while len(rest := rest.lstrip(b"\0")) > 1 and rest[0] != Option.END:
            options[rest[0]], rest = rest[2 : 2 + rest[1]], rest[2 + rest[1] :]
        return Reply(IPv4Address(offered), options)


def _datagram(body: bytes) -> bytes:
    """From 0.0.0.0 to 255.255.255.255. A UDP socket would borrow the address of another interface."""
    udp = struct.pack("!HHH2x", CLIENT_PORT, SERVER_PORT, 8 + len(body)) + body
    start = struct.pack("!BxH4xBB", 0x45, 20 + len(udp), 64, socket.IPPROTO_UDP)
    addresses = NOBODY.packed + EVERYBODY.packed
    checksum = -int.from_bytes(start + addresses) % 0xFFFF
    return start + checksum.to_bytes(2) + addresses + udp
