from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface


@dataclass(frozen=True)
class OspfNeighbour:
    router_id: IPv4Address
    address: IPv4Address
    interface: str
    priority: int
    state: str
    """FULL, 2WAY, INIT and so on."""
    role: str
    """DR, BDR or DROTHER; empty on a point-to-point link."""
    dead_in: float
    """What is left of the dead interval, from 0 to 1. The console scales it to the configured timer."""


@dataclass(frozen=True)
class Elected:
    router_id: IPv4Address
    address: IPv4Address


@dataclass(frozen=True)
class OspfInterface:
    name: str
    address: IPv4Interface
    area: int
    cost: int
    state: str
    """DR, BDR, DROTHER, P2P, LOOP or WAIT."""
    passive: bool
    dr: Elected | None
    bdr: Elected | None


@dataclass(frozen=True)
class Lsa:
    area: int | None
    type: int
    link_id: str
    advertiser: str
    age: int
    sequence: int
    checksum: int
    link_count: int | None


class LiveOspf(ABC):
    @abstractmethod
    def router_id(self) -> IPv4Address | None:
        """The id in use, which may not be the configured one until the process is cleared."""

    @abstractmethod
    def neighbours(self) -> list[OspfNeighbour]: ...

    @abstractmethod
    def interfaces(self) -> list[OspfInterface]: ...

    @abstractmethod
    def database(self) -> list[Lsa]: ...

    @abstractmethod
    def clear(self) -> None: ...
