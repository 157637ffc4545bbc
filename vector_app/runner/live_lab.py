"""One learner's running copy of a lab."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from vector_app.network.emulator.saving import Saved, resume
from vector_app.network.grading.grade import grade, has_settled
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, MarkingKey
from vector_app.runner.captures import Captures
from vector_app.runner.journal import Entry, Journal
from vector_app.runner.protocol import DatedGrade, Links
from vector_app.runner.sessions import Sessions
from vector_app.runner.terminal import Terminal, named


@dataclass(frozen=True)
class Loaded:
    lab: Lab
    key: MarkingKey | None
    saved: Saved
    changed_at: datetime


class Configs(Protocol):
    """Where a live lab comes from, and where its configs are kept."""

    def load(self) -> Loaded: ...
    def save(self, entry: Entry) -> None: ...


class Store(Configs, Protocol):
    """The record of one start of one attempt. Once the attempt is stopped or moved, its writes have no effect."""

    def started(self, channel: str) -> None: ...
    def failed(self, cause: str) -> None: ...
    def used(self) -> None: ...


class LiveLab:
    def __init__(self, store: Configs, changed: Callable[[], None]) -> None:
        loaded = store.load()
        self.lab, self._key = loaded.lab, loaded.key
        self.network = resume(self.lab, loaded.saved)
        self.journal = journal = Journal(self.network, loaded.changed_at, store.save)
        self.terminals = {
            device.name: Terminal(self.network.console(device.name), changed, journal.save, journal.note_typing)
            for device in self.lab.topology.devices
            if device.has_console
        }
        self.sessions = Sessions(self.network, changed, journal.save, journal.note_typing)
        self.captures = Captures(self.network)
        self.observing = threading.Lock()
        """A check may cut a link, which another grading or a diagnosis would take for the learner's mistake."""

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

    def dated_grade(self) -> DatedGrade:
        with self.observing:
            typed_before = self.journal.typed_at
            result, changed_at = self.journal.date(lambda: grade(self.lab, self.network, self._key))
            is_whole = has_settled(result) and self.journal.typed_at == typed_before
            return DatedGrade(grade=result, changed_at=changed_at, is_whole=is_whole)
