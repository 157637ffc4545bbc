from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import NamedTuple


class Socket(NamedTuple):
    address: IPv4Address
    port: int | None = None
    """For ICMP, the echo's identifier."""

    def __str__(self) -> str:
        return str(self.address) if self.port is None else f"{self.address}:{self.port}"


@dataclass(frozen=True)
class Translation:
    inside_global: Socket
    inside_local: Socket
    protocol: str = ""
    outside: Socket | None = None
    is_static: bool = False


class Statistics(NamedTuple):
    hits: int
    misses: int
    """Packets that were dropped because a pool had run out."""


class LiveNat(ABC):
    @abstractmethod
    def translations(self) -> list[Translation]: ...

    @abstractmethod
    def statistics(self) -> Statistics: ...

    @abstractmethod
    def clear_translations(self) -> None: ...

    @abstractmethod
    def clear_statistics(self) -> None: ...
