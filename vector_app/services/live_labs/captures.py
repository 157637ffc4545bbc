"""Packet capture on a link of an attempt's live lab. The lab holds the packets, so they end with it."""

import base64
from contextlib import suppress

from pydantic import ValidationError

from vector_app.models import Attempt
from vector_app.network import limits
from vector_app.network.lab.topology import Link
from vector_app.runner import protocol
from vector_app.runner.protocol import CaptureFile, CaptureState
from vector_app.services.errors import Refused
from vector_app.services.live_labs import attempt_service

DEFAULT_SECONDS = 60


def start(attempt: Attempt, link: str, seconds: int | None = None, packets: int | None = None) -> CaptureState:
    seconds = seconds or min(DEFAULT_SECONDS, limits.CAPTURE_SECONDS.value)
    packets = packets or limits.CAPTURE_PACKETS.value
    for asked, limit in ((seconds, limits.CAPTURE_SECONDS), (packets, limits.CAPTURE_PACKETS)):
        if asked > limit.value:
            raise Refused(f"That capture would pass {limit}.")
    question = protocol.StartCapture(link=_link(attempt, link), seconds=seconds, packets=packets)
    return attempt_service.ask(attempt, question, CaptureState)


def state(attempt: Attempt) -> CaptureState:
    return attempt_service.ask(attempt, protocol.LookAtCapture(), CaptureState)


def stop(attempt: Attempt) -> CaptureState:
    return attempt_service.ask(attempt, protocol.StopCapture(), CaptureState)


def pcap(attempt: Attempt) -> tuple[Link, bytes]:
    file = attempt_service.ask(attempt, protocol.FetchCapture(), CaptureFile)
    return file.link, base64.b64decode(file.pcap_base64)


def _link(attempt: Attempt, text: str) -> Link:
    links = attempt.revision.content.topology.links
    with suppress(ValidationError):
        ends = Link.model_validate(text).ends
        for link in links:
            if ends in (link.ends, link.ends[::-1]):
                return link
    raise Refused(f"There is no link {text!r}. This lab has {', '.join(map(str, links)) or 'none'}.")
