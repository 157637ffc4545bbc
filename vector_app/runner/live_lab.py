"""One learner's running copy of a lab."""

import threading
from collections.abc import Callable, Mapping
from typing import Protocol

from vector_app.network.emulator.network import Network
from vector_app.network.grading.grade import grade
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Grade, MarkingKey
from vector_app.runner.captures import Captures
from vector_app.runner.protocol import Links
from vector_app.runner.sessions import Sessions
from vector_app.runner.terminal import Terminal, named


class SavedDevice(Record):
    running: list[str]
    startup: list[str] | None


Saved = Mapping[str, SavedDevice]


class Configs(Protocol):
    """Where a live lab comes from, and where its configs are kept."""

    def load(self) -> tuple[Lab, MarkingKey | None, Saved]: ...
    def save(self, saved: Saved) -> None: ...


class Store(Configs, Protocol):
    """The record of one start of one attempt. Once the attempt is stopped or moved, its writes have no effect."""

    def started(self, channel: str) -> None: ...
    def failed(self, cause: str) -> None: ...
    def used(self) -> None: ...


class LiveLab:
    def __init__(self, store: Configs, changed: Callable[[], None]) -> None:
        self._store = store
        self.lab, self._key, saved = store.load()
        configs = {**self.lab.configs, **{name: device.running for name, device in saved.items()}}
        self.network = Network(self.lab.topology, configs)
        for name, device in saved.items():
            self.network.nodes[name].startup = device.startup
        self.terminals = {
            device.name: Terminal(self.network.console(device.name), changed, self.save)
            for device in self.lab.topology.devices
            if device.has_console
        }
        self.sessions = Sessions(self.network, changed, self.save)
        self.captures = Captures(self.network)
        self.observing = threading.Lock()
        """A check may cut a link, which another grading or a diagnosis would take for the learner's mistake."""
        self._saving = threading.Lock()
        self._saved = self._configs()

    def terminal(self, name: str) -> Terminal:
        return named(self.terminals, name)

    def links(self) -> Links:
        nodes = self.network.nodes
        down = (
            link
            for link in self.lab.topology.links
            if not all(nodes[end.device].is_enabled(end.port) for end in link.ends)
        )
        return Links(down=[str(link) for link in down])

    def grade(self) -> Grade:
        with self.observing:
            return grade(self.lab, self.network, self._key)

    def save(self) -> None:
        with self._saving:
            if (configs := self._configs()) != self._saved:
                self._store.save(configs)
                self._saved = configs

    def _configs(self) -> Saved:
        with self.network.lock:
            return {
                name: SavedDevice(running=node.running.lines(), startup=node.startup)
                for name, node in self.network.nodes.items()
                if node.definition.has_console
            }
