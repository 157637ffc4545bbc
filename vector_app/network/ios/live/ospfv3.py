from abc import abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address

from vector_app.network.ios.live.ospf_versions import AnyLiveOspf, AnyOspfInterface, AnyOspfNeighbour


@dataclass(frozen=True)
class Ospfv3Neighbour(AnyOspfNeighbour):
    interface_id: int
    """The neighbour's own number for its end of the link."""


@dataclass(frozen=True)
class Ospfv3Interface(AnyOspfInterface):
    id: int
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


class LiveOspfv3(AnyLiveOspf):
    @abstractmethod
    def neighbours(self) -> list[Ospfv3Neighbour]: ...

    @abstractmethod
    def interfaces(self) -> list[Ospfv3Interface]: ...

    @abstractmethod
    def database(self) -> list[Ospfv3Lsa]: ...
