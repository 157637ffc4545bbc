"""Echo requests from a raw socket inside a device's namespace, so a probe needs no process and can be cut short."""

import itertools
import socket
import struct
import time
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address

from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.live.traffic import Echo, IpAddress, Outcome

HEADER = struct.Struct("!BBHHH")

_identifiers = itertools.count(1)


@dataclass(frozen=True)
class Dialect:
    family: int
    protocol: int
    ttl_option: tuple[int, int]
    request: int
    reply: int
    expired: int
    unreachable: int
    codes: dict[int, Outcome]


DIALECTS = {
    4: Dialect(
        family=socket.AF_INET,
        protocol=socket.IPPROTO_ICMP,
        ttl_option=(socket.IPPROTO_IP, socket.IP_TTL),
        request=8,
        reply=0,
        expired=11,
        unreachable=3,
        codes={0: Outcome.NET_UNREACHABLE, 9: Outcome.FILTERED, 10: Outcome.FILTERED, 13: Outcome.FILTERED},
    ),
    6: Dialect(
        family=socket.AF_INET6,
        protocol=socket.IPPROTO_ICMPV6,
        ttl_option=(socket.IPPROTO_IPV6, socket.IPV6_UNICAST_HOPS),
        request=128,
        reply=129,
        expired=3,
        unreachable=1,
        codes={0: Outcome.NET_UNREACHABLE, 1: Outcome.FILTERED},
    ),
}


def echo(
    namespace: Namespace, target: IpAddress, ttls: Sequence[int], source: IpAddress | None, size: int, timeout: float
) -> list[Echo]:
    dialect = DIALECTS[target.version]
    identifier = next(_identifiers) & 0xFFFF
    with namespace.open_socket(dialect.family, socket.SOCK_RAW, dialect.protocol) as raw:
        sent_at = []
        try:
            if target.version == 6:
                raw.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_RECVHOPLIMIT, 1)
            if source:
                raw.bind((str(source), 0))
            for sequence, ttl in enumerate(ttls):
                raw.setsockopt(*dialect.ttl_option, ttl)
                packet = _request(dialect, identifier, sequence, size)
                sent_at.append(time.perf_counter())
                raw.sendto(packet, (str(target), 0))
        except OSError:
            return [Echo(Outcome.NO_ROUTE)] * len(ttls)
        answers = _collect(raw, dialect, identifier, sent_at, timeout)
    return [answers.get(sequence, Echo(Outcome.TIMEOUT)) for sequence in range(len(ttls))]


def _request(dialect: Dialect, identifier: int, sequence: int, size: int) -> bytes:
    # The payload is zeros, so the checksum covers only the header. The kernel fills in ICMPv6's.
    checksum = -((dialect.request << 8) + identifier + sequence) % 0xFFFF
    return HEADER.pack(dialect.request, 0, checksum, identifier, sequence) + bytes(size)


def _collect(
    raw: socket.socket, dialect: Dialect, identifier: int, sent_at: list[float], timeout: float
) -> dict[int, Echo]:
    answers: dict[int, Echo] = {}
    while len(answers) < len(sent_at):
        # Past the deadline the socket is still drained: on a busy machine a reply may have been waiting all along.
        raw.settimeout(max(sent_at[-1] + timeout - time.perf_counter(), 0))
        try:
            packet, ancillary, _, sender = raw.recvmsg(256, socket.CMSG_SPACE(4))
        except (TimeoutError, BlockingIOError):
            break
        if dialect.family == socket.AF_INET:
            ttl, packet = packet[8], _past_ip_header(packet)
        else:
            ttl = struct.unpack("i", ancillary[0][2])[0]
        if packet[0] == dialect.reply:
            outcome, ours = Outcome.REPLY, packet
        elif packet[0] in (dialect.expired, dialect.unreachable):
            unreachable = dialect.codes.get(packet[1], Outcome.HOST_UNREACHABLE)
            outcome = Outcome.EXPIRED if packet[0] == dialect.expired else unreachable
            ours = _past_ip_header(packet[HEADER.size :])
        else:
            continue
        kind, _, _, echoed, sequence = HEADER.unpack_from(ours.ljust(HEADER.size))
        if kind in (dialect.request, dialect.reply) and echoed == identifier and sequence < len(sent_at):
            elapsed = 1000 * (time.perf_counter() - sent_at[sequence])
            answers.setdefault(sequence, Echo(outcome, ip_address(sender[0].partition("%")[0]), elapsed, ttl))
    return answers


def _past_ip_header(packet: bytes) -> bytes:
    return packet[40 if packet[0] >> 4 == 6 else 4 * (packet[0] & 0xF) :]
