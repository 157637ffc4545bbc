"""How a live lab answers each question, whether it came over the Channels layer or from this process."""

import asyncio
import threading
from collections.abc import Sequence
from ipaddress import ip_address

from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.observation import observe
from vector_app.network.ios.console import CTRL_C
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.read_only import ReadOnlyConsole
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.record import Record
from vector_app.runner import protocol
from vector_app.runner.live_lab import LiveLab
from vector_app.runner.protocol import Diagnose, Diagnosis, LabRefusal, Printed, Question, Transcript
from vector_app.runner.terminal import Terminal

RUN_SECONDS = 60
INSPECT_SECONDS = 15


async def answer(live: LiveLab, question: Question) -> Record:
    if isinstance(question, protocol.SessionQuestion):
        return await live.sessions.answer(question)
    if isinstance(question, protocol.CaptureQuestion):
        return await asyncio.to_thread(live.captures.answer, question)
    match question:
        case protocol.Enter(device=device, lines=lines):
            return await _run(live.terminal(device), lines)
        case protocol.Inspect(device=device, lines=lines):
            return await asyncio.to_thread(_inspect, live, device, lines)
        case protocol.Check():
            return await asyncio.to_thread(live.grade)
        case protocol.DatedCheck():
            return await asyncio.to_thread(live.dated_grade)
        case protocol.Diagnose():
            return await asyncio.to_thread(_diagnose, live, question)
        case protocol.Save():
            for terminal in live.terminals.values():
                terminal.interrupt()
            await asyncio.to_thread(live.journal.save)
            return protocol.Done()


async def _run(terminal: Terminal, lines: list[str]) -> Printed:
    """A script cannot press Ctrl-C while it waits, so that is done for it."""
    if lines == [CTRL_C]:
        terminal.interrupt()
    timer = asyncio.get_running_loop().call_later(RUN_SECONDS, terminal.interrupt)
    try:
        return await asyncio.wrap_future(terminal.enter(lines))
    finally:
        timer.cancel()


def _inspect(live: LiveLab, device: str, lines: Sequence[str]) -> Transcript:
    try:
        console = ReadOnlyConsole(live.terminal(device).console.device)
    except Rejected as rejection:
        raise LabRefusal(str(rejection).removeprefix("% ")) from None
    is_late = threading.Event()

    def interrupt_if_late(_: str = "") -> None:
        if is_late.is_set():
            console.interrupted.set()

    def time_up() -> None:
        is_late.set()
        interrupt_if_late()

    timer = threading.Timer(INSPECT_SECONDS, time_up)
    timer.start()
    # A ping changes no config, but a secure port may learn from it, or count it.
    live.journal.note_typing()
    try:
        return Transcript(exchanges=[console.send(line, interrupt_if_late) for line in lines if not is_late.is_set()])
    finally:
        timer.cancel()


def _diagnose(live: LiveLab, question: Diagnose) -> Diagnosis:
    checks: Sequence[Check] = live.lab.checks
    if question.source:
        checks = [_ping(live, question.source, question.target)]
    with live.observing:
        seen = observe(live.network, checks)
        failed = [check for check, observation in zip(checks, seen, strict=True) if not observation.passed]
        return Diagnosis(observations=seen, findings=diagnose(live.network, failed))


def _ping(live: LiveLab, source: str, target: str) -> Ping:
    devices = {name.lower(): name for name in live.terminals}
    start = live.terminal(source).console.device.name
    if target.lower() in devices:
        return Ping(device=start, to=devices[target.lower()])
    try:
        return Ping(device=start, to=ip_address(target))
    except ValueError:
        known = ", ".join(live.terminals)
        raise LabRefusal(f"{target[:40]!r} is neither an address nor a device. This lab has {known}.") from None
