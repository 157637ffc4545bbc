from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address


@dataclass(frozen=True)
class Ospfv3Neighbour:
    router_id: IPv4Address
    interface: str
    interface_id: int
    """The neighbour's own number for its end of the link."""
    priority: int
    state: str
    """FULL, 2WAY, INIT and so on."""
    role: str
    """DR, BDR or DROTHER; empty on a point-to-point link."""
    dead_in: float
    """What is left of the dead interval, from 0 to 1."""


@dataclass(frozen=True)
class Ospfv3Interface:
    name: str
    id: int
    area: int
    cost: int
    state: str
    """DR, BDR, DROTHER, P2P, LOOP or WAIT."""
    passive: bool
    dr: IPv4Address
    bdr: IPv4Address


@dataclass(frozen=True)
class Ospfv3Lsa:
    area: int | None
    kind: str
    """ospf6d's short name: Rtr, Net, IAP, IAR, Lnk, INP or ASE."""
    link_id: int
    advertiser: str
    age: int
    sequence: int
    contents: tuple[str, ...]
    """A router's links, a network's routers, or prefixes."""
    interface: str | None = None


class LiveOspfv3(ABC):
    @abstractmethod
    def router_id(self) -> IPv4Address | None:
        """The id in use, which may not be the configured one until the process is cleared."""

    @abstractmethod
    def neighbours(self) -> list[Ospfv3Neighbour]: ...

    @abstractmethod
    def interfaces(self) -> list[Ospfv3Interface]: ...

    @abstractmethod
    def database(self) -> list[Ospfv3Lsa]: ...

    @abstractmethod
    def clear(self) -> None: ...
