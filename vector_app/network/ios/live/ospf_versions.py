"""What a running OSPF and a running OSPFv3 have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address


@dataclass(frozen=True)
class AnyOspfNeighbour:
    router_id: IPv4Address
    interface: str
    priority: int
    state: str
    """FULL, 2WAY, INIT and so on."""
    role: str
    """DR, BDR or DROTHER; empty on a point-to-point link."""
    dead_in: float
    """What is left of the dead interval, from 0 to 1. The console scales it to the configured timer."""


@dataclass(frozen=True)
class AnyOspfInterface:
    name: str
    area: int
    cost: int
    state: str
    """DR, BDR, DROTHER, P2P, LOOP or WAIT."""
    passive: bool


class AnyLiveOspf(ABC):
    @abstractmethod
    def router_id(self) -> IPv4Address | None:
        """The id in use, which may not be the configured one until the process is cleared."""

    @abstractmethod
    def clear(self) -> None: ...
