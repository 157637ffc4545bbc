"""A live lab's packet capture. It has one at a time, and keeps the last until the next starts."""

import base64
import threading

from vector_app.network.emulator.capture import Capture
from vector_app.network.emulator.network import Network
from vector_app.network.lab.topology import Link
from vector_app.runner import protocol
from vector_app.runner.protocol import CaptureFile, CaptureQuestion, CaptureState, LabRefusal


class Captures:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._last: Capture | None = None
        self._lock = threading.Lock()

    def answer(self, question: CaptureQuestion) -> CaptureState | CaptureFile:
        with self._lock:
            match question, self._last:
                case protocol.StartCapture(link=link, seconds=seconds, packets=packets), _:
                    self._start(link, seconds, packets)
                case protocol.StopCapture(), Capture() as last:
                    last.stop()
                case protocol.FetchCapture(), Capture() as last:
                    return CaptureFile(link=last.link, pcap_base64=base64.b64encode(last.pcap()).decode())
                case protocol.FetchCapture(), None:
                    raise LabRefusal("Nothing has been captured since this lab started.")
            return self._state()

    def _start(self, link: Link, seconds: int, packets: int) -> None:
        if self._last and not self._last.ending:
            raise LabRefusal(f"A capture is running on {self._last.link}. Stop it first.")
        self._last = Capture(self._network, link, seconds, packets)

    def _state(self) -> CaptureState:
        if not (last := self._last):
            return CaptureState()
        return CaptureState(
            link=last.link,
            running=not (ending := last.ending),
            ended_by=ending,
            packets=len(last.frames),
            bytes=last.size,
            dropped=last.dropped,
        )
