from abc import ABC, abstractmethod
from collections.abc import Mapping

from vector_app.network.ios.config.acl import Entry


class LiveAccessLists(ABC):
    @abstractmethod
    def hits(self) -> Mapping[tuple[str, Entry], int]:
        """How many packets each entry has matched, by its list's name."""

    @abstractmethod
    def clear_hits(self, name: str | None = None) -> None:
        """Of one list, or of all."""
