from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address


@dataclass(frozen=True)
class IsisNeighbour:
    system_id: str
    interface: str
    levels: frozenset[int]
    address: IPv4Address | None
    mac: str
    is_up: bool
    expires_in: float
    """What is left of the hold time, from 0 to 1. The console scales it to the configured timers."""
    lan_id: str
    """The designated router's system id and circuit, on a broadcast link that has elected one."""


@dataclass(frozen=True)
class Lsp:
    level: int
    system_id: str
    fragment: str
    """The pseudonode and fragment numbers, as in `00-00`."""
    sequence: int
    checksum: int
    lifetime: int
    flags: str


class LiveIsis(ABC):
    @abstractmethod
    def system_id(self) -> str | None:
        """None unless IS-IS is running."""

    @abstractmethod
    def hostnames(self) -> dict[str, str]:
        """By system id."""

    @abstractmethod
    def interfaces(self) -> list[str]:
        """Those that are up and that IS-IS runs on, passive or not."""

    @abstractmethod
    def neighbours(self) -> list[IsisNeighbour]: ...

    @abstractmethod
    def database(self) -> list[Lsp]: ...

    @abstractmethod
    def clear(self) -> None: ...
