"""What a learner changes in a live lab, and when. Every console and SSH session reports to the lab's one journal."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.saving import Saved, save

Reading = TypeVar("Reading")

PASTE_SECONDS = 0.25
"""How often a paste is looked at, and so how exactly its lines are dated."""


@dataclass(frozen=True)
class Entry:
    made_at: datetime
    changed: Saved
    whole: Saved


class Journal:
    """A change is dated by the last line typed, so what the network then does by itself counts as part of that line."""

    def __init__(self, network: Network, changed_at: datetime, store: Callable[[Entry], None]) -> None:
        self._network, self._store = network, store
        self.changed_at = changed_at
        self.typed_at: datetime | None = None
        self._seen = save(network)
        self._entered: Saved = {}
        self._unseen_since: float | None = None
        self._patience = PASTE_SECONDS
        self._unstored: list[Entry] = []
        self._storing = threading.Lock()

    def note_typing(self) -> None:
        """Call it before and after each line."""
        self.typed_at = datetime.now(UTC)
        self._unseen_since = since = self._unseen_since or time.monotonic()
        if time.monotonic() - since > self._patience:
            self._look()

    def date(self, read: Callable[[], Reading]) -> tuple[Reading, datetime]:
        """A reading of the network, and the time of the last change that it can have seen.

        Until something changes, each line is looked at, so one that is typed and at once taken back is noticed too.
        """
        self._look()
        before, self._patience = self.changed_at, 0
        try:
            reading = read()
        finally:
            self._patience = PASTE_SECONDS
        self.save()
        if self.typed_at and self.changed_at != before:
            return reading, max(self.changed_at, self.typed_at)
        return reading, before

    def save(self) -> None:
        """While the database is away, entries wait here with their dates."""
        self._look()
        with self._storing:
            while self._unstored:
                self._store(self._unstored[0])
                del self._unstored[0]

    def _look(self) -> None:
        with self._network.lock:
            self._unseen_since = None
            before, self._seen = self._seen, save(self._network)
            if self.typed_at and self._seen != before:
                changed = {name: device for name, device in self._seen.items() if device != self._entered.get(name)}
                self._entered, self.changed_at = self._seen, max(self.changed_at, self.typed_at)
                self._unstored.append(Entry(self.changed_at, changed, self._seen))
                self._patience = PASTE_SECONDS
