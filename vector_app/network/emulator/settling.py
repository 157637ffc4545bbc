"""When a lab has settled: no protocol has work under way, and nothing has changed for as long as a change takes."""

import time
from collections.abc import Callable, Mapping
from typing import TypeVar

from vector_app.network.emulator.driver import Activity

Reading = TypeVar("Reading")

POLL = 0.025
ROUNDS = 3
"""Each look makes every daemon run, so on a starved machine looks count for more than seconds do."""
QUIET = 0.05
PATIENCE = 3.0
"""How long something may be under way with no change before it counts as stuck, which is a settled state too."""
DEADLINE = 45.0
TRIES = 4


class Settler:
    def __init__(self, survey: Callable[[], Mapping[str, Activity]]) -> None:
        self._survey = survey
        self._states: dict[str, object] = {}
        self._changed_at: dict[str, float] = {}
        self._disturbed_at = time.monotonic()
        self._rounds = 0
        self._busy_since: float | None = None
        self.changes = 0
        """Goes up whenever the lab is seen to change."""

    def disturb(self) -> None:
        self._disturbed_at = time.monotonic()
        self._note_change()

    def wait(self) -> bool:
        """Say whether the lab settled in time."""
        return self._settled_after() is not None

    def holding_still(self, read: Callable[[], Reading]) -> Reading | None:
        """If the lab changed under a reading, it may rest on a stale route, so it is made again."""
        for _ in range(TRIES):
            if (changes := self._settled_after()) is None:
                break
            reading = read()
            self._look()
            if self.changes == changes:
                return reading
        return None

    def _settled_after(self) -> int | None:
        """How many changes there had been when the lab settled, or None if it did not in time."""
        give_up = time.monotonic() + DEADLINE
        while (started := time.monotonic()) < give_up:
            changes = self.changes
            if self._look():
                return changes
            # Rest at least as long as the look took, so that watching a large lab never starves its daemons.
            time.sleep(max(POLL, time.monotonic() - started))
        return None

    def _look(self) -> bool:
        """Say whether the lab is settled now."""
        now = time.monotonic()
        activities = self._survey()
        self._rounds += 1
        for subject, activity in activities.items():
            if activity.state != self._states.get(subject):
                self._states[subject], self._changed_at[subject] = activity.state, time.monotonic()
                self._note_change()
        if not any(activity.busy for activity in activities.values()):
            self._busy_since = None
        elif self._busy_since is None:
            self._busy_since = now
        return (
            self._rounds >= ROUNDS
            and (self._busy_since is None or now - self._busy_since > PATIENCE)
            and all(
                now - self._disturbed_at >= max(QUIET, activity.notices_within)
                and now - self._changed_at.get(subject, 0) >= max(QUIET, activity.acts_within)
                for subject, activity in activities.items()
            )
        )

    def _note_change(self) -> None:
        self._rounds, self._busy_since = 0, None
        self.changes += 1
