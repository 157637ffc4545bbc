"""Builds a config from its lines by typing them, so a file and a keyboard can never disagree."""

from collections.abc import Iterable

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.modes import CONFIG, HOST
from vector_app.network.lab.results import Exchange


class Loader:
    """A blank device that is reading a stored config, one line at a time."""

    def __init__(self, like: Device) -> None:
        self.console = Console(Device(like.name, like.kind, like.ports))
        self.console.reads_stored = True
        self._listed: set[str] = set()

    def read(self, line: str) -> Exchange:
        console = self.console
        if console.mode is not HOST and not console.mode.configures:
            console.enter(CONFIG)
        exchange = console.send(line)
        # IOS does not list `no shutdown`: an interface that a stored config names is up unless it says otherwise.
        for interface in console.interfaces:
            if interface.name not in self._listed:
                self._listed.add(interface.name)
                interface.shutdown = False
        return exchange


def load(like: Device, lines: Iterable[str]) -> tuple[Config, list[Exchange]]:
    """The config that a device gets from `lines` at boot, and the lines that it rejects."""
    loader = Loader(like)
    rejected = [exchange for exchange in map(loader.read, lines) if exchange.error]
    return loader.console.config, rejected
