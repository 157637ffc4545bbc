from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.ospf_areas import AreaId as AreaId
from vector_app.network.ios.config.ospf_areas import Keys, OspfArea, Proof
from vector_app.network.ios.config.redistribution import Redistribution

DEFAULT_DISTANCE = 110
DEFAULT_HELLO = 10
DEFAULT_REFERENCE_MBPS = 100


class NetworkType(StrEnum):
    BROADCAST = "broadcast"
    POINT_TO_POINT = "point-to-point"


@dataclass(frozen=True)
class NetworkStatement:
    address: IPv4Address
    wildcard: IPv4Address
    area: AreaId = field(compare=False)

    def covers(self, address: IPv4Address) -> bool:
        return int(address) & ~int(self.wildcard) == int(self.address)

    def __str__(self) -> str:
        return f"{self.address} {self.wildcard} area {self.area}"


@dataclass
class OspfPort(Setting):
    order = 40
    process: int | None = None
    area: AreaId | None = None
    network_type: NetworkType | None = None
    cost: int | None = None
    priority: int = 1
    hello: int = DEFAULT_HELLO
    typed_dead: int | None = None
    keys: Keys = field(default_factory=Keys)

    @property
    def dead(self) -> int:
        return self.typed_dead or 4 * self.hello

    def lines(self, interface: Interface) -> Iterator[str]:
        yield from (f"ip ospf {line}" for line in self.keys.lines())
        if self.network_type:
            yield f"ip ospf network {self.network_type}"
        if self.typed_dead:
            yield f"ip ospf dead-interval {self.typed_dead}"
        if self.hello != DEFAULT_HELLO:
            yield f"ip ospf hello-interval {self.hello}"
        if self.priority != 1:
            yield f"ip ospf priority {self.priority}"
        if self.area is not None:
            yield f"ip ospf {self.process} area {self.area}"
        if self.cost:
            yield f"ip ospf cost {self.cost}"


@dataclass
class PassiveInterfaces:
    by_default: bool = False
    exceptions: set[str] = field(default_factory=set)

    def __contains__(self, name: str) -> bool:
        return self.by_default != (name in self.exceptions)

    def set(self, name: str | None, passive: bool) -> None:
        """With no name, set the default, which clears the exceptions."""
        if name is None:
            self.by_default, self.exceptions = passive, set()
        elif passive == self.by_default:
            self.exceptions.discard(name)
        else:
            self.exceptions.add(name)

    def lines(self, config: Config) -> Iterator[str]:
        if self.by_default:
            yield "passive-interface default"
        names = (interface.name for interface in config.in_order() if interface.name in self.exceptions)
        yield from (f"{'no ' if self.by_default else ''}passive-interface {name}" for name in names)


@dataclass(frozen=True)
class DefaultOrigin:
    always: bool = False
    metric: int | None = None
    metric_type: int = 2

    def __str__(self) -> str:
        metric = "" if self.metric is None else f" metric {self.metric}"
        kind = " metric-type 1" * (self.metric_type == 1)
        return f"default-information originate{' always' * self.always}{metric}{kind}"


@dataclass
class OspfProcess:
    id: int
    router_id: IPv4Address | None = None
    networks: list[NetworkStatement] = field(default_factory=list)
    passive: PassiveInterfaces = field(default_factory=PassiveInterfaces)
    reference_mbps: int = DEFAULT_REFERENCE_MBPS
    default: DefaultOrigin | None = None
    areas: dict[int, OspfArea] = field(default_factory=dict)
    redistribution: Redistribution = field(default_factory=Redistribution)
    distance: int = DEFAULT_DISTANCE
    distances: dict[str, int] = field(default_factory=dict)
    """By kind of route: intra-area, inter-area or external."""
    maximum_paths: int = 4
    kept: dict[str, str] = field(default_factory=dict)

    def area_of(self, interface: Interface) -> AreaId | None:
        """`ip ospf ... area` wins over `network`, and a narrow wildcard over a wide one."""
        if interface[OspfPort].area is not None or not interface.address:
            return interface[OspfPort].area
        covering = [statement for statement in self.networks if statement.covers(interface.address.ip)]
        return min(covering, key=lambda statement: statement.wildcard).area if covering else None

    def runs_on(self, interface: Interface) -> bool:
        return bool(interface.address) and self.area_of(interface) is not None

    def area(self, area_id: AreaId) -> OspfArea:
        """Its settings, which are the defaults for an area that no `area` line names."""
        return self.areas.get(int(area_id)) or OspfArea(area_id)

    def proof_on(self, interface: Interface) -> Proof:
        return interface[OspfPort].keys.proof(self.area(self.area_of(interface) or 0).authentication)

    def cost_of(self, interface: Interface) -> int:
        return interface[OspfPort].cost or min(max(self.reference_mbps * 1000 // interface.kbps, 1), 65535)

    def lines(self, config: Config) -> Iterator[str]:
        if self.router_id:
            yield f"router-id {self.router_id}"
        yield from self.kept.values()
        if self.reference_mbps != DEFAULT_REFERENCE_MBPS:
            yield f"auto-cost reference-bandwidth {self.reference_mbps}"
        yield from (f"area {area.id} {line}" for _, area in sorted(self.areas.items()) for line in area.lines())
        yield from self.redistribution.lines()
        yield from self.passive.lines(config)
        yield from (f"network {statement}" for statement in self.networks)
        if self.maximum_paths != 4:
            yield f"maximum-paths {self.maximum_paths}"
        if self.default:
            yield str(self.default)
        if self.distance != DEFAULT_DISTANCE:
            yield f"distance {self.distance}"
        if self.distances:
            yield " ".join(["distance ospf", *(f"{kind} {value}" for kind, value in self.distances.items())])


@dataclass
class Ospf(Section):
    order = Place.ROUTERS
    process: OspfProcess | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield f"router ospf {self.process.id}"
            yield from (f" {line}" for line in self.process.lines(config))
