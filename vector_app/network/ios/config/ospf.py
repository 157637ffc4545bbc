from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.ospf_areas import AreaId, Keys, OspfArea, Proof
from vector_app.network.ios.config.ospf_versions import DEFAULT_HELLO as DEFAULT_HELLO
from vector_app.network.ios.config.ospf_versions import DEFAULT_REFERENCE_MBPS as DEFAULT_REFERENCE_MBPS
from vector_app.network.ios.config.ospf_versions import AnyOspfPort, AnyOspfProcess
from vector_app.network.ios.config.ospf_versions import NetworkType as NetworkType
from vector_app.network.ios.config.redistribution import Redistribution

DEFAULT_DISTANCE = 110
DEFAULT_PATHS = 4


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
class OspfPort(AnyOspfPort, Setting):
    order = 40
    keys: Keys = field(default_factory=Keys)

    def lines(self, interface: Interface) -> Iterator[str]:
        settings = self._listed("network", "dead", "hello", "priority", "area", "cost")
        yield from (f"ip ospf {line}" for line in (*self.keys.lines(), *settings))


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
class OspfProcess(AnyOspfProcess):
    networks: list[NetworkStatement] = field(default_factory=list)
    default: DefaultOrigin | None = None
    areas: dict[int, OspfArea] = field(default_factory=dict)
    redistribution: Redistribution = field(default_factory=Redistribution)
    distance: int = DEFAULT_DISTANCE
    distances: dict[str, int] = field(default_factory=dict)
    """By kind of route: intra-area, inter-area or external."""
    maximum_paths: int = DEFAULT_PATHS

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
        return interface[OspfPort].cost or self._cost_by_bandwidth(interface)

    def lines(self, config: Config) -> Iterator[str]:
        yield from self._opening_lines()
        yield from (f"area {area.id} {line}" for _, area in sorted(self.areas.items()) for line in area.lines())
        yield from self.redistribution.lines()
        yield from self.passive.lines(config)
        yield from (f"network {statement}" for statement in self.networks)
        if self.maximum_paths != DEFAULT_PATHS:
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
