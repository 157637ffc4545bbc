"""Sends one packet with any source address between two devices of a lab, and sees whether it arrives.

Its transport checksum is wrong on purpose. Access lists do not look at that, but nothing answers or tracks such a
packet, so it leaves no ARP entry for its source, no connection and no translation behind.
"""

import os
import socket
import struct
import time

from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.config.acl import Packet

PROTOCOLS = {"icmp": socket.IPPROTO_ICMP, "tcp": socket.IPPROTO_TCP, "udp": socket.IPPROTO_UDP}
TIMEOUT = 0.3
SYN, ACK = 0x02, 0x10
WRONG_CHECKSUM = 0xBAD
MARK_BYTES = 8


def arrives(packet: Packet, sender: Namespace, receiver: Namespace) -> bool:
    mark = os.urandom(MARK_BYTES)
    with (
        receiver.open_socket(socket.AF_INET, socket.SOCK_RAW, PROTOCOLS[packet.protocol]) as listening,
        sender.open_socket(socket.AF_INET, socket.SOCK_RAW, socket.IPPROTO_RAW) as sending,
    ):
        deadline = time.monotonic() + TIMEOUT
        try:
            sending.sendto(_ip_header(packet) + _transport_header(packet) + mark, (str(packet.destination), 0))
            while True:
                listening.settimeout(max(deadline - time.monotonic(), 0))
                if listening.recv(256).endswith(mark):
                    return True
        except OSError:
            return False


def _ip_header(packet: Packet) -> bytes:
    """The kernel fills in the length, the identifier and the checksum."""
    ends = packet.source.packed + packet.destination.packed
    return struct.pack("!BBHHHBBH", 0x45, 0, 0, 0, 0, 64, PROTOCOLS[packet.protocol], 0) + ends


def _transport_header(packet: Packet) -> bytes:
    ports = packet.source_port, packet.destination_port
    if packet.protocol == "tcp":
        return struct.pack("!HHIIBBHHH", *ports, 0, 0, 0x50, ACK if packet.established else SYN, 0, WRONG_CHECKSUM, 0)
    if packet.protocol == "udp":
        return struct.pack("!HHHH", *ports, 8 + MARK_BYTES, WRONG_CHECKSUM)
    return struct.pack("!BBHI", *packet.message, WRONG_CHECKSUM, 0)
