import threading
from collections.abc import Iterable
from typing import TypeVar

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.errors import NotRunning
from vector_app.network.ios.modes import load_commands
from vector_app.network.lab.topology import DeviceKind

Live = TypeVar("Live")


class Device:
    """What a console is attached to. By itself it is only a config; the emulator's `Node` makes it run."""

    def __init__(self, name: str, kind: DeviceKind, ports: Iterable[str]) -> None:
        load_commands()
        self.name, self.kind, self.ports = name, kind, list(ports)
        self.running = Config(kind, self.ports, name)
        self.startup: list[str] | None = None
        self.boots = 0
        """Goes up with each reload, which logs every console out."""
        self.lock = threading.RLock()
        self.modelled: set[str] = set()
        """Features in use that are modelled rather than run. A proof names them."""

    def commit(self) -> None:
        """Make the device match its running-config."""

    def restart(self, config: Config) -> None:
        self.running = config
        self.boots += 1

    def live(self, subject: type[Live]) -> Live:
        """The running side of one of the classes in `ios.live`."""
        raise NotRunning
