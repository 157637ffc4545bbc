from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

UNREACHABLE = 16


@dataclass(frozen=True)
class RipRoute:
    prefix: IPv4Network
    origin: str
    """learned, connected, summary, default or redistributed."""
    hops: int
    next_hop: IPv4Address | None
    age: int
    """Seconds since a neighbour last advertised it."""


class LiveRip(ABC):
    @abstractmethod
    def interfaces(self) -> list[str]:
        """Those that are up and that RIP runs on."""

    @abstractmethod
    def database(self) -> list[RipRoute]: ...
