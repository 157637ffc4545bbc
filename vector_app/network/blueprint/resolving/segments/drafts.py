"""Subnets and sites while their addresses are still being chosen."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Interface, IPv6Network

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.drafts import End, Node
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan
from vector_app.network.lab import ports


@dataclass(eq=False)
class Member:
    node: Node
    interface: str
    is_leased: bool = False
    address: IPv4Interface | None = None
    ipv6_address: IPv6Interface | None = None

    def __str__(self) -> str:
        return self.node.name if self.node.is_host else f"{self.node} {ports.short(self.interface)}"

    @property
    def key(self) -> tuple[str, str]:
        """By which its earlier address is found."""
        return self.node.name, self.interface


@dataclass(eq=False)
class Segment:
    purpose: Purpose
    members: list[Member] = field(default_factory=list)
    switches: list[Node] = field(default_factory=list)
    vlan: int | None = None
    site: int = 0
    """Counts from 1, where several sites have VLANs."""
    name: str = ""
    is_shared: bool = False
    """Whether its gateway is a virtual address."""
    size: int = 0
    """How many addresses it was asked to have room for. As in a subnetting exercise, the gateway is one."""
    network: IPv4Network | None = None
    ipv6_network: IPv6Network | None = None
    gateway: IPv4Address | None = None

    @property
    def routers(self) -> list[Member]:
        return [member for member in self.members if member.node.routes]

    @property
    def hosts(self) -> list[Member]:
        return [member for member in self.members if member.node.is_host]

    @property
    def is_outside(self) -> bool:
        return self.purpose in (Purpose.UPLINK, Purpose.INTERNET)

    def on(self, node: Node | None) -> Member | None:
        return next((member for member in self.members if member.node is node), None)

    def touches(self, node: Node | None) -> bool:
        """Whether the device has an address on it, or carries it."""
        return bool(self.on(node)) or node in self.switches


def having(segments: list[Segment], *purposes: Purpose) -> list[Segment]:
    return [segment for segment in segments if segment.purpose in purposes]


@dataclass(eq=False)
class SiteDraft:
    domain: Domain
    segments: list[Segment]
    vlans: VlanPlan
    sticks: list[End] = field(default_factory=list)
    """The routers' ends of their trunks."""
    router_vlans: dict[End, int] = field(default_factory=dict)
    """The VLAN of each router's end that is on an access port."""

    @property
    def by_vlan(self) -> dict[int, Segment]:
        return {segment.vlan or DEFAULT_VLAN: segment for segment in self.segments}
