from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network


@dataclass(frozen=True)
class BgpPeer:
    address: IPv4Address
    remote_as: int
    state: str
    """Established, Active or Idle."""
    router_id: IPv4Address
    seconds: int | None
    """How long it has been up or down, or None if it was never up."""
    messages: dict[str, tuple[int, int]]
    """How many were sent and received, by kind: Opens, Updates and so on."""
    prefixes_received: int
    established: int
    dropped: int
    local: tuple[IPv4Address, int] | None
    remote_port: int | None

    @property
    def is_up(self) -> bool:
        return self.state == "Established"


@dataclass(frozen=True)
class BgpPath:
    prefix: IPv4Network
    next_hop: IPv4Address
    as_path: str
    origin: str
    """IGP, EGP or incomplete."""
    weight: int = 0
    metric: int | None = None
    local_preference: int | None = None
    peer: IPv4Address | None = None
    """The neighbour that it came from, or None if it is the router's own."""
    peer_id: IPv4Address | None = None
    is_internal: bool = False
    is_reachable: bool = True
    """Whether there is a route to its next hop."""
    is_best: bool = False
    is_multipath: bool = False
    is_suppressed: bool = False
    originator: IPv4Address | None = None
    clusters: tuple[str, ...] = ()


class LiveBgp(ABC):
    @abstractmethod
    def router_id(self) -> IPv4Address | None: ...

    @abstractmethod
    def version(self) -> int:
        """Goes up whenever a best path changes."""

    @abstractmethod
    def peers(self) -> list[BgpPeer]: ...

    @abstractmethod
    def paths(self, prefix: IPv4Network | None = None) -> list[BgpPath]:
        """The BGP table, or one prefix of it."""

    @abstractmethod
    def advertised(self, peer: IPv4Address) -> list[BgpPath]:
        """The paths of the table that a neighbour is sent."""

    @abstractmethod
    def received(self, peer: IPv4Address) -> list[BgpPath]:
        """What a neighbour sent, before any filter."""

    @abstractmethod
    def clear(self, peer: IPv4Address, *, soft: bool) -> None: ...
