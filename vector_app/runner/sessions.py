"""Console sessions that each belong to one SSH client, and that no viewer sees."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from vector_app.network import limits
from vector_app.network.emulator.network import Network
from vector_app.network.ios.config.system import Banners
from vector_app.network.ios.console import Console, Dialogue
from vector_app.network.ios.device import Device
from vector_app.network.ios.modes import HOST
from vector_app.network.lab.topology import DeviceKind
from vector_app.runner import protocol
from vector_app.runner.protocol import Done, LabRefusal, Printed, SessionQuestion, Suggestion, Turn
from vector_app.runner.terminal import Terminal, named

LAPSE_SECONDS = 60
"""A session that is not asked about for this long has lost its door."""
STREAM_SECONDS = 0.2
"""How long an answer waits for a command to end, before it gives what was printed so far."""


@dataclass
class Session:
    terminal: Terminal
    asked_at: float = field(default_factory=time.monotonic)
    position: int | None = None
    typing: asyncio.Future[Printed] | None = None

    def enter(self, line: str) -> None:
        console = self.terminal.console
        # A host has no login to end, so its console lacks these commands.
        if console.mode is HOST and not console.is_asking and line.strip() in ("exit", "logout"):
            console.closed = True
        else:
            self.typing = asyncio.wrap_future(self.terminal.enter([line]))

    async def turn(self) -> Turn:
        if self.typing:
            await asyncio.wait([self.typing], timeout=STREAM_SECONDS)
        screen, self.position = self.terminal.screen(self.position)
        return Turn(screen=screen, failed=self.terminal.console.failed, closed=self.terminal.console.closed)


class Sessions:
    """Use it from one event loop."""

    def __init__(
        self,
        network: Network,
        changed: Callable[[], None] = lambda: None,
        typed: Callable[[], None] = lambda: None,
        typing: Callable[[], None] = lambda: None,
    ) -> None:
        """The three functions are called as a `Terminal` calls them."""
        self._devices = {name: node for name, node in network.nodes.items() if node.definition.has_console}
        self._changed, self._typed, self._typing = changed, typed, typing
        self._open: dict[str, Session] = {}

    async def answer(self, question: SessionQuestion) -> Turn | Suggestion | Done:
        match question:
            case protocol.Attach(session=key, device=device):
                return await self._attach(key, named(self._devices, device)).turn()
            case protocol.Type(session=key, line=line):
                (session := self._find(key)).enter(line)
                return await session.turn()
            case protocol.Read(session=key, interrupt=interrupt):
                session = self._find(key)
                if interrupt:
                    session.terminal.interrupt()
                return await session.turn()
            case protocol.Suggest(session=key, line=line):
                console = self._find(key).terminal.console
                return Suggestion(help=console.help(line), completed=console.complete(line))
            case protocol.Detach(session=key):
                self._close(key)
                return Done()

    def close_lapsed(self) -> None:
        for key, session in list(self._open.items()):
            if time.monotonic() - session.asked_at > LAPSE_SECONDS:
                self._close(key)

    def _attach(self, key: str, device: Device) -> Session:
        if len(self._open) >= limits.SSH_SESSIONS.value:
            raise LabRefusal(f"This lab has reached {limits.SSH_SESSIONS}. Close one first.")
        self._open[key] = Session(Terminal(_admitted(device), self._changed, self._typed, self._typing, echoes=False))
        return self._open[key]

    def _find(self, key: str) -> Session:
        if not (session := self._open.get(key)):
            raise LabRefusal("This session has ended, as it does when the lab starts again. Connect again.")
        session.asked_at = time.monotonic()
        return session

    def _close(self, key: str) -> None:
        if session := self._open.pop(key, None):
            session.terminal.close()


def _admitted(device: Device) -> Console:
    """A console for someone who has logged in already, by SSH. It closes when they log out."""
    is_greeted = False

    def greet(console: Console) -> Dialogue:
        nonlocal is_greeted
        console.closed, is_greeted = is_greeted, True
        if not console.closed:
            banners = console.config[Banners]
            for banner in (*banners.shown("motd"), *banners.shown("exec")):
                console.say(banner)
        yield from ()

    return Console(device, None if device.kind is DeviceKind.HOST else greet)
