"""What a resolved network is made of. All of it is frozen."""

from dataclasses import dataclass, field
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind, Endpoint, Link

DEFAULT_VLAN = 1
GROUP_OF_ROLE = {
    Role.CORE: Group.CORE,
    Role.DISTRIBUTION: Group.DISTRIBUTION,
    Role.ACCESS: Group.ACCESS,
    Role.EDGE: Group.EDGE,
    Role.HUB: Group.HUB,
    Role.BRANCH: Group.BRANCHES,
    Role.PROVIDER: Group.PROVIDERS,
    Role.SERVER: Group.SERVERS,
}


@dataclass(frozen=True)
class Device:
    name: str
    kind: DeviceKind
    number: int
    """Counts from 1 among the devices of its kind. Among those that route, it is unique."""
    role: Role | None = None
    is_multilayer: bool = False

    def __str__(self) -> str:
        return self.name

    @property
    def is_host(self) -> bool:
        return self.kind is DeviceKind.HOST

    @property
    def is_switch(self) -> bool:
        return self.kind in (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)

    @property
    def routes(self) -> bool:
        return self.kind is DeviceKind.ROUTER or self.is_multilayer

    @property
    def router_id(self) -> IPv4Address:
        """The one that a textbook would give it."""
        return IPv4Address(bytes([self.number] * 4))

    def is_in(self, group: Group) -> bool:
        match group:
            case Group.DEVICES:
                return True
            case Group.ROUTERS:
                return self.kind is DeviceKind.ROUTER
            case Group.SWITCHES:
                return self.is_switch
            case Group.HOSTS:
                return self.is_host
            case Group.PCS:
                return self.is_host and self.role is None
            case Group.MULTILAYER:
                return self.is_multilayer
            case Group.ACCESS:
                return self.is_switch and self.role in (Role.ACCESS, None) and not self.is_multilayer
        return self.role is not None and GROUP_OF_ROLE[self.role] is group


@dataclass(frozen=True)
class Port:
    device: Device
    name: str

    def __str__(self) -> str:
        return f"{self.device} {ports.short(self.name)}"

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(device=self.device.name, port=self.name)


@dataclass(frozen=True)
class Cable:
    a: Port
    b: Port

    @property
    def link(self) -> Link:
        """As a check's `cut` takes it."""
        return Link(a=self.a.endpoint, b=self.b.endpoint)


class Purpose(Enum):
    LINK = auto()
    """Between inside routers."""
    LAN = auto()
    LOOPBACK = auto()
    UPLINK = auto()
    """From an edge router to a provider."""
    INTERNET = auto()
    """Beyond a provider, or between two."""


@dataclass(frozen=True, eq=False)
class Interface:
    """Something with an address. It has one of each family, and `Network.versions` says which the lab uses."""

    device: Device
    name: str
    address: IPv4Interface
    ipv6_address: IPv6Interface
    is_leased: bool = False
    """Whether it gets its IPv4 address by DHCP. `address` is then only one that is free."""
    subnet: "Subnet" = field(init=False, repr=False)

    def __str__(self) -> str:
        return f"{self.device} {ports.short(self.name)}"

    @property
    def ip(self) -> IPv4Address:
        return self.address.ip

    @property
    def port(self) -> Port:
        """The port that carries it. An SVI's or a loopback's takes no cable."""
        return Port(self.device, ports.parent(self.name))

    @property
    def is_on_vlan(self) -> bool:
        """Whether it is a subinterface or an SVI."""
        return "." in self.name or ports.family(self.name) == "Vlan"

    @property
    def peer(self) -> "Interface":
        """The other end of a link, or the next member of any other subnet."""
        members = self.subnet.members
        return members[(members.index(self) + 1) % len(members)]


@dataclass(frozen=True, eq=False)
class Subnet:
    purpose: Purpose
    network: IPv4Network
    ipv6_network: IPv6Network
    members: tuple[Interface, ...]
    """Routers first, with a provider's ahead of the rest; then hosts; then switches."""
    gateway: IPv4Address
    """Its first router's address, or the virtual one. With no router it is only an address that is free."""
    ipv6_gateway: IPv6Address
    has_virtual_gateway: bool = False
    switches: tuple[Device, ...] = ()
    """Those that carry it. With none, its members share one cable."""
    vlan: int | None = None
    name: str = ""
    """What people call it, such as Sales."""
    size: int = 0
    """How many hosts it was said to need room for."""

    def __post_init__(self) -> None:
        for member in self.members:
            object.__setattr__(member, "subnet", self)

    def __str__(self) -> str:
        return str(self.network)

    def on(self, device: Device) -> Interface | None:
        return next((member for member in self.members if member.device == device), None)

    @property
    def routers(self) -> list[Interface]:
        return [member for member in self.members if member.device.routes]

    @property
    def all_hosts(self) -> list[Interface]:
        return [member for member in self.members if member.device.is_host]

    @property
    def hosts(self) -> list[Interface]:
        """The hosts that have fixed addresses."""
        return [host for host in self.all_hosts if not host.is_leased]

    @property
    def clients(self) -> list[Interface]:
        """Hosts and routers that lease their addresses."""
        return [member for member in self.members if member.is_leased]

    @property
    def management(self) -> list[Interface]:
        """The SVIs of switches that do not route."""
        return [member for member in self.members if member.device.is_switch and not member.device.routes]

    @property
    def free_address(self) -> IPv4Address:
        """One near the top that nothing has, for a fault to use. In a full subnet it is the broadcast address."""
        taken = {self.gateway, *(member.ip for member in self.members)}
        for place in range(2, min(self.network.num_addresses, len(taken) + 3)):
            if self.network[-place] not in taken:
                return self.network[-place]
        return self.network.broadcast_address


@dataclass(frozen=True, eq=False)
class Uplink:
    """The cables that run side by side between two switches, and are not routed."""

    cables: tuple[Cable, ...]

    def __str__(self) -> str:
        return f"{self.near[0].device}-{self.far[0].device}"

    @property
    def near(self) -> list[Port]:
        return [cable.a for cable in self.cables]

    @property
    def far(self) -> list[Port]:
        return [cable.b for cable in self.cables]


@dataclass(frozen=True, eq=False)
class Site:
    """Managed switches that are cabled together, and all that is plugged into them."""

    switches: tuple[Device, ...]
    subnets: tuple[Subnet, ...]
    """One for each VLAN in which something has an address. A site with no VLANs has one, whose `vlan` is None."""
    vlans: dict[int, str]
    """The name of every VLAN that its switches need, but VLAN 1. With any, its uplinks are trunks."""
    uplinks: tuple[Uplink, ...]
    access: dict[Port, int]
    """The VLAN of each access port: those that are cabled, and empty ones that were stated."""
    sticks: tuple[Cable, ...]
    """Trunks to routers, each with the switch's end as `a`."""
    native: int = DEFAULT_VLAN
    parking: int | None = None
    """The VLAN that was stated for unused ports."""
