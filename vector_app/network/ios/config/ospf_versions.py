"""What OSPF and OSPFv3 have in common, on an interface and in a process."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ospf_areas import AreaId
from vector_app.network.ios.config.passive import PassiveInterfaces

DEFAULT_HELLO = 10
DEFAULT_PRIORITY = 1
DEFAULT_REFERENCE_MBPS = 100
HIGHEST_COST = 65535


class NetworkType(StrEnum):
    BROADCAST = "broadcast"
    POINT_TO_POINT = "point-to-point"


@dataclass
class AnyOspfPort:
    process: int | None = None
    area: AreaId | None = None
    network_type: NetworkType | None = None
    cost: int | None = None
    priority: int = DEFAULT_PRIORITY
    hello: int = DEFAULT_HELLO
    typed_dead: int | None = None

    @property
    def dead(self) -> int:
        return self.typed_dead or 4 * self.hello

    def leave(self) -> None:
        self.process = self.area = None

    def _listed(self, *order: str) -> Iterator[str]:
        """The settings that are not at their defaults. IOS lists each version's in an order of its own."""
        lines = {
            "area": self.area is not None and f"{self.process} area {self.area}",
            "network": self.network_type and f"network {self.network_type}",
            "hello": self.hello != DEFAULT_HELLO and f"hello-interval {self.hello}",
            "dead": self.typed_dead and f"dead-interval {self.typed_dead}",
            "priority": self.priority != DEFAULT_PRIORITY and f"priority {self.priority}",
            "cost": self.cost and f"cost {self.cost}",
        }
        return (str(lines[setting]) for setting in order if lines[setting])


@dataclass
class AnyOspfProcess:
    id: int
    router_id: IPv4Address | None = None
    passive: PassiveInterfaces = field(default_factory=PassiveInterfaces)
    reference_mbps: int = DEFAULT_REFERENCE_MBPS
    kept: dict[str, str] = field(default_factory=dict)

    def _cost_by_bandwidth(self, interface: Interface) -> int:
        return min(max(self.reference_mbps * 1000 // interface.kbps, 1), HIGHEST_COST)

    def _opening_lines(self) -> Iterator[str]:
        if self.router_id:
            yield f"router-id {self.router_id}"
        yield from self.kept.values()
        if self.reference_mbps != DEFAULT_REFERENCE_MBPS:
            yield f"auto-cost reference-bandwidth {self.reference_mbps}"
