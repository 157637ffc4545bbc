from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.config.base import Config, Interface, Place, Section
from vector_app.network.ios.config.passive import PassiveInterfaces
from vector_app.network.ios.config.redistribution import Redistribution
from vector_app.network.ios.ipv4 import class_length

DEFAULT_DISTANCE = 120
DEFAULT_PATHS = 4
DEFAULT_TIMERS = (30, 180, 180, 240)


def classful(address: IPv4Address) -> IPv4Network:
    return IPv4Network((address, class_length(address)), strict=False)


@dataclass
class RipProcess:
    version: int | None = None
    """With none, IOS sends version 1 and listens to both."""
    networks: set[IPv4Address] = field(default_factory=set)
    passive: PassiveInterfaces = field(default_factory=PassiveInterfaces)
    auto_summary: bool = True
    originates_default: bool = False
    redistribution: Redistribution = field(default_factory=Redistribution)
    distance: int = DEFAULT_DISTANCE
    maximum_paths: int = DEFAULT_PATHS
    timers: tuple[int, int, int, int] = DEFAULT_TIMERS

    @property
    def sends(self) -> int:
        return self.version or 1

    @property
    def receives(self) -> str:
        return str(self.version or "1 2")

    @property
    def summarises(self) -> bool:
        """Version 1 carries no masks, so it has no choice."""
        return self.auto_summary or self.sends == 1

    def runs_on(self, interface: Interface) -> bool:
        """`network 0.0.0.0` takes in every interface."""
        address = interface.address
        return bool(address and self.networks & {classful(address.ip).network_address, IPv4Address(0)})

    def lines(self, config: Config) -> Iterator[str]:
        if self.version:
            yield f"version {self.version}"
        if self.timers != DEFAULT_TIMERS:
            yield f"timers basic {' '.join(map(str, self.timers))}"
        yield from self.redistribution.lines()
        yield from self.passive.lines(config)
        yield from (f"network {network}" for network in sorted(self.networks))
        if self.maximum_paths != DEFAULT_PATHS:
            yield f"maximum-paths {self.maximum_paths}"
        if self.originates_default:
            yield "default-information originate"
        if self.distance != DEFAULT_DISTANCE:
            yield f"distance {self.distance}"
        if not self.auto_summary:
            yield "no auto-summary"


@dataclass
class Rip(Section):
    order = Place.ROUTERS + 8
    process: RipProcess | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield "router rip"
            yield from (f" {line}" for line in self.process.lines(config))
