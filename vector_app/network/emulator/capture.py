"""Records the frames that cross a cable, in both directions, as they are on the wire."""

import errno
import io
import select
import socket
import struct
import threading
import time
from enum import StrEnum

from vector_app.network import limits
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.network import Network
from vector_app.network.lab.topology import Link

# From Linux's headers. Python's socket module lacks them.
ETH_P_ALL, SO_TIMESTAMP, SOL_PACKET, PACKET_STATISTICS, PACKET_AUXDATA, TP_STATUS_VLAN_VALID = 3, 29, 263, 6, 8, 0x10
AUXDATA, TIMEVAL, STATISTICS = struct.Struct("I12xHH"), struct.Struct("ll"), struct.Struct("II")

LONGEST_FRAME = 65_535
BOTH_ADDRESSES = 12
LOOK_SECONDS = 0.1


class Ending(StrEnum):
    STOPPED = "stopped"
    SECONDS = "seconds"
    PACKETS = "packets"
    BYTES = "bytes"


class Capture:
    """Starts at once, and ends by itself at the first of its bounds."""

    def __init__(self, network: Network, link: Link, seconds: float, packets: int) -> None:
        self.link = link
        self.frames: list[tuple[float, bytes]] = []
        self.size = 0
        self.dropped = 0
        """Frames that came faster than they could be read. It is known at the end."""
        self.ending: Ending | None = None
        self._deadline = time.monotonic() + seconds
        self._most_packets, self._most_bytes = packets, limits.CAPTURE_BYTES.value
        self._stop = threading.Event()
        # With no protocol, it hears nothing until it is bound to its one port.
        self._socket = network.nodes[link.a.device].namespace.open_socket(socket.AF_PACKET, socket.SOCK_RAW)
        self._socket.setsockopt(SOL_PACKET, PACKET_AUXDATA, 1)
        self._socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMP, 1)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, self._most_bytes)
        self._socket.setblocking(False)
        self._socket.bind((linux_name(link.a.port), ETH_P_ALL))
        self._thread = threading.Thread(target=self._record, name="capture", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Returns once the frames that have already crossed are recorded."""
        self._stop.set()
        self._thread.join()

    def pcap(self) -> bytes:
        """What has been recorded so far."""
        from dpkt.pcap import Writer  # Slow to import, and most labs never capture.

        file = io.BytesIO()
        Writer(file, snaplen=LONGEST_FRAME).writepkts(self.frames.copy())
        return file.getvalue()

    def _record(self) -> None:
        with self._socket:
            ending = self._read_to_the_end()
            _, self.dropped = STATISTICS.unpack(self._socket.getsockopt(SOL_PACKET, PACKET_STATISTICS, STATISTICS.size))
        self.ending = ending

    def _read_to_the_end(self) -> Ending:
        arrivals = select.poll()
        arrivals.register(self._socket, select.POLLIN)
        while len(self.frames) < self._most_packets:
            if time.monotonic() > self._deadline:
                return Ending.SECONDS
            is_stopping = self._stop.is_set()
            try:
                when, frame = self._receive()
            except BlockingIOError:
                if is_stopping:
                    return Ending.STOPPED
                arrivals.poll(LOOK_SECONDS * 1000)
            except OSError as error:
                # Told once each time the port goes down. The socket hears again when it is back up.
                if error.errno != errno.ENETDOWN:
                    raise
            else:
                if self.size + len(frame) > self._most_bytes:
                    return Ending.BYTES
                self.frames.append((when, frame))
                self.size += len(frame)
        return Ending.PACKETS

    def _receive(self) -> tuple[float, bytes]:
        room = socket.CMSG_SPACE(AUXDATA.size) + socket.CMSG_SPACE(TIMEVAL.size)
        frame, ancillary, _, _ = self._socket.recvmsg(LONGEST_FRAME, room)
        notes = {(level, kind): data for level, kind, data in ancillary}
        seconds, microseconds = TIMEVAL.unpack(notes[socket.SOL_SOCKET, SO_TIMESTAMP])
        status, tag, tag_type = AUXDATA.unpack(notes[SOL_PACKET, PACKET_AUXDATA])
        # Linux takes the VLAN tag out of a frame that arrives, and hands it over separately.
        if status & TP_STATUS_VLAN_VALID:
            frame = frame[:BOTH_ADDRESSES] + struct.pack("!HH", tag_type, tag) + frame[BOTH_ADDRESSES:]
        return seconds + microseconds / 1e6, frame[:LONGEST_FRAME]
