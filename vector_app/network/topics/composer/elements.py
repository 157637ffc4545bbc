"""What a site is made of: devices, subnets, and the interfaces that are members of those."""

from dataclasses import dataclass, field
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

from vector_app.network.lab import ports
from vector_app.network.lab.spec import TopicId
from vector_app.network.lab.topology import Credentials, DeviceKind, Endpoint, Link


@dataclass(eq=False)
class Box:
    """A device being planned."""

    name: str
    kind: DeviceKind
    number: int
    is_numbered: bool = True
    services: list[int] = field(default_factory=list)
    credentials: Credentials | None = None
    ports_used: int = 0
    position: tuple[float, float] | None = None
    as_number: int | None = None
    """The one that was set in a drawing."""

    def __str__(self) -> str:
        return self.name

    def next_port(self) -> str:
        self.ports_used += 1
        return f"{'eth' if self.kind is DeviceKind.HOST else 'GigabitEthernet0/'}{self.ports_used - 1}"

    @property
    def router_id(self) -> IPv4Address:
        return IPv4Address(bytes([self.number] * 4))


class Role(Enum):
    LINK = auto()
    """Between inside routers."""
    LAN = auto()
    LOOPBACK = auto()
    UPLINK = auto()
    """From the edge router to the provider."""
    INTERNET = auto()
    """Beyond the provider."""


@dataclass(eq=False)
class Member:
    """One interface on a subnet."""

    box: Box
    interface: str
    subnet: "Subnet"
    leased: bool = False
    """Whether it gets its address by DHCP, and so has none here."""
    address: IPv4Interface = field(init=False)

    def __str__(self) -> str:
        return f"{self.box} {ports.short(self.interface)}"

    @property
    def device(self) -> str:
        return self.box.name

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(device=self.device, port=self.interface)

    @property
    def ip(self) -> IPv4Address:
        return self.address.ip

    @property
    def peer(self) -> "Member":
        """The other end of a link, or the next member of any other subnet."""
        members = [*self.subnet.members, *[self] * (self in self.subnet.management)]
        return members[(members.index(self) + 1) % len(members)]


@dataclass(eq=False)
class Subnet:
    role: Role
    members: list[Member] = field(default_factory=list)
    switches: list[Box] = field(default_factory=list)
    """The switches that its members plug into. With none, its two members share a cable."""
    management: list[Member] = field(default_factory=list)
    """Its switches' own addresses on it, in a lab about managing devices."""
    is_cabled: bool = False
    """Whether its cables are already run. If not, the composer runs them."""
    backup: bool = False
    """Kept out of ordinary routing, for a floating route."""
    static_only: bool = False
    """Not advertised by any routing protocol."""
    routed_by: tuple[TopicId, ...] | None = None
    """The routing topics that run on it, where that is not all of them."""
    vlan: int | None = None
    """On a VLAN, the routers' side is addressed by inter-VLAN routing and not by plain addressing."""
    access_vlan: int | None = None
    """The one VLAN that a drawing gave its switches, where no topic is about VLANs."""
    name: str = ""
    """What people call it, such as SALES."""
    room: int = 0
    """How many hosts it was asked to have room for. As in a subnetting exercise, the gateway is one of them."""
    has_virtual_gateway: bool = False
    """Whether its gateway is an address that its routers share."""
    virtual_address: IPv4Interface | None = None
    """That address and its subnet, if the request chose them. Otherwise it is the first."""
    network: IPv4Network = field(init=False)

    def __str__(self) -> str:
        return str(self.network)

    def join(self, box: Box, interface: str | None = None) -> Member:
        self.members.append(Member(box, interface or box.next_port(), self))
        return self.members[-1]

    def on(self, box: Box) -> Member | None:
        return next((member for member in self.members if member.box is box), None)

    @property
    def routers(self) -> list[Member]:
        return [member for member in self.members if member.box.kind is not DeviceKind.HOST]

    @property
    def hosts(self) -> list[Member]:
        """The hosts that have fixed addresses."""
        return [member for member in self.members if member.box.kind is DeviceKind.HOST and not member.leased]

    @property
    def gateway(self) -> IPv4Address:
        if self.virtual_address:
            return self.virtual_address.ip
        return self.network[1] if self.has_virtual_gateway or not self.routers else self.routers[0].ip

    @property
    def wrong_gateway(self) -> IPv4Address:
        """An address at the top of the subnet, for a fault to use."""
        return self.network[-3 if self.gateway == self.network[-2] else -2]

    @property
    def cable(self) -> Link:
        """The cable of a subnet that has no switch."""
        return Link(a=self.members[0].endpoint, b=self.members[1].endpoint)
