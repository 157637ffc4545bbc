from abc import abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.ios.live.ospf_versions import AnyLiveOspf, AnyOspfInterface, AnyOspfNeighbour


@dataclass(frozen=True)
class OspfNeighbour(AnyOspfNeighbour):
    address: IPv4Address

    @property
    def is_virtual(self) -> bool:
        return self.interface.startswith("OSPF_VL")


@dataclass(frozen=True)
class NeighbourHistory:
    area: int
    state_changes: int
    dr: str
    bdr: str
    options: int
    up_seconds: int


@dataclass(frozen=True)
class Elected:
    router_id: IPv4Address
    address: IPv4Address


@dataclass(frozen=True)
class OspfInterface(AnyOspfInterface):
    address: IPv4Interface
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
    tag: int = 0


@dataclass(frozen=True)
class RouterLink:
    kind: str
    """Transit, Stub, Virtual or Router."""
    id: str
    data: str
    cost: int


@dataclass(frozen=True)
class Advertisement:
    """An LSA in full. Which parts mean anything depends on its type."""

    header: Lsa
    length: int
    is_abr: bool
    is_asbr: bool
    links: list[RouterLink]
    mask: int
    attached: list[str]
    metric: int
    metric_type: int
    forward: str


@dataclass(frozen=True)
class BorderRouter:
    router_id: str
    roles: str
    """ABR, ASBR or ABR/ASBR."""
    area: int
    is_inter_area: bool
    cost: int
    via: str
    interface: str


class LiveOspf(AnyLiveOspf):
    @abstractmethod
    def neighbours(self) -> list[OspfNeighbour]: ...

    @abstractmethod
    def interfaces(self) -> list[OspfInterface]: ...

    @abstractmethod
    def database(self) -> list[Lsa]: ...

    @abstractmethod
    def history(self, neighbour: OspfNeighbour) -> NeighbourHistory | None: ...

    @abstractmethod
    def advertisements(self, kind: int) -> list[Advertisement]: ...

    @abstractmethod
    def border_routers(self) -> list[BorderRouter]: ...
