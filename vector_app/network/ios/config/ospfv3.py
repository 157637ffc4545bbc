from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.ospf import (
    DEFAULT_HELLO,
    DEFAULT_REFERENCE_MBPS,
    AreaId,
    NetworkType,
    PassiveInterfaces,
)


@dataclass
class Ospfv3Port(Setting):
    order = 42
    process: int | None = None
    area: AreaId | None = None
    network_type: NetworkType | None = None
    cost: int | None = None
    priority: int = 1
    hello: int = DEFAULT_HELLO
    typed_dead: int | None = None

    @property
    def dead(self) -> int:
        return self.typed_dead or 4 * self.hello

    def leave(self) -> None:
        self.process = self.area = None

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.area is not None:
            yield f"ipv6 ospf {self.process} area {self.area}"
        if self.network_type:
            yield f"ipv6 ospf network {self.network_type}"
        if self.hello != DEFAULT_HELLO:
            yield f"ipv6 ospf hello-interval {self.hello}"
        if self.typed_dead:
            yield f"ipv6 ospf dead-interval {self.typed_dead}"
        if self.priority != 1:
            yield f"ipv6 ospf priority {self.priority}"
        if self.cost:
            yield f"ipv6 ospf cost {self.cost}"


@dataclass
class Ospfv3Process:
    id: int
    router_id: IPv4Address | None = None
    passive: PassiveInterfaces = field(default_factory=PassiveInterfaces)
    reference_mbps: int = DEFAULT_REFERENCE_MBPS
    originates_default: bool = False
    originates_always: bool = False
    kept: dict[str, str] = field(default_factory=dict)

    def cost_of(self, interface: Interface) -> int:
        return interface[Ospfv3Port].cost or min(max(self.reference_mbps * 1000 // interface.kbps, 1), 65535)

    def lines(self, config: Config) -> Iterator[str]:
        if self.router_id:
            yield f"router-id {self.router_id}"
        yield from self.kept.values()
        if self.reference_mbps != DEFAULT_REFERENCE_MBPS:
            yield f"auto-cost reference-bandwidth {self.reference_mbps}"
        if self.originates_default:
            yield f"default-information originate{' always' if self.originates_always else ''}"
        yield from self.passive.lines(config)


@dataclass
class Ospfv3(Section):
    order = Place.ROUTES + 10
    process: Ospfv3Process | None = None

    def remove(self, config: Config) -> None:
        self.process = None
        for interface in config.interfaces.values():
            interface[Ospfv3Port].leave()

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield f"ipv6 router ospf {self.process.id}"
            yield from (f" {line}" for line in self.process.lines(config))
