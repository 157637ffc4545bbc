"""The sockets that watch a live lab. Each is sent what changed after the last frame that reached its channel."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from vector_app.runner.live_lab import LiveLab
from vector_app.runner.protocol import Frame, Links, Screen

WATCH_SECONDS = 20
"""How long a `Watch` lasts."""


@dataclass
class Viewer:
    until: float = 0
    links: Links | None = None
    positions: dict[str, int] = field(default_factory=dict)
    prompts: dict[str, Screen] = field(default_factory=dict)
    """The frame that each console would give if nothing had changed."""


class Viewers:
    def __init__(self, live: LiveLab, send: Callable[[str, Sequence[Frame]], Awaitable[bool]]) -> None:
        self._live, self._send = live, send
        self._viewers: dict[str, Viewer] = {}

    def watch(self, channel: str) -> None:
        self._viewers.setdefault(channel, Viewer()).until = time.monotonic() + WATCH_SECONDS

    def unwatch(self, channel: str) -> None:
        self._viewers.pop(channel, None)

    async def update(self) -> None:
        for channel, viewer in list(self._viewers.items()):
            if viewer.until < time.monotonic():
                self.unwatch(channel)
            else:
                await self._update(channel, viewer)

    async def _update(self, channel: str, viewer: Viewer) -> None:
        links = self._live.links()
        screens = {name: terminal.screen(viewer.positions.get(name)) for name, terminal in self._live.terminals.items()}
        frames: list[Frame] = [screen for name, (screen, _) in screens.items() if screen != viewer.prompts.get(name)]
        if links != viewer.links:
            frames.append(links)
        if frames and await self._send(channel, frames):
            viewer.links = links
            for name, (screen, position) in screens.items():
                viewer.positions[name] = position
                viewer.prompts[name] = screen.model_copy(update={"text": "", "replace": False})
