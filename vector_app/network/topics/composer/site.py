"""The network that a lab is set in, while topics are still shaping it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from random import Random
from typing import TYPE_CHECKING, TypeVar, cast

from vector_app.network.lab import ports
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.topology import Credentials, Device, DeviceKind, Endpoint, Link, Topology
from vector_app.network.topics.composer.wording import phrase

if TYPE_CHECKING:
    from vector_app.network.topics.composer.lineup import Lineup

Plan = TypeVar("Plan")
NAME_PREFIXES = {
    DeviceKind.ROUTER: "R",
    DeviceKind.SWITCH: "SW",
    DeviceKind.UNMANAGED_SWITCH: "SW",
    DeviceKind.HOST: "PC",
}


class Undrawn(ImpossibleSpec):
    """A drawn topology lacks something. The message says what to add, and the composer says which topic needs it."""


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
        return cable_between(*self.members[:2])


def cable_between(a: Member, b: Member) -> Link:
    return Link(a=Endpoint(device=a.device, port=a.interface), b=Endpoint(device=b.device, port=b.interface))


class Site:
    def __init__(self, spec: Spec, lineup: "Lineup", seed: int) -> None:
        self.spec, self.options, self.lineup, self.seed = spec, spec.options, lineup, seed
        self.boxes: list[Box] = []
        self.subnets: list[Subnet] = []
        self.cables: list[Link] = []
        self.routers: list[Box] = []
        """The inside routers: all but the provider's."""
        self.is_in_shape = True
        """Whether the routers are joined in the lineup's shape, and not in some topic's own way."""
        self.is_fixed = False
        """Whether its devices and cables are those of a binding drawing. Adding one then raises `Undrawn`."""
        self.set_addresses: dict[tuple[str, str], IPv4Interface] = {}
        """Those that a drawing gave, by device and interface."""
        self.drawn_edge: Box | None = None
        self.provider: Box | None = None
        self.protected: Subnet | None = None
        """A link that only its own two routers route over, so that nobody else's routes depend on it."""
        self.blocked: set[frozenset[Box]] = set()
        """Pairs of devices that cannot ping each other once the lab is done, which no other topic may then expect."""
        self.summaries: list[list[Subnet]] = []
        """Groups of LANs that must each come out of one block, which nothing else touches."""
        self.subnetted_lans = False
        """Whether the LANs must be subnets of one classful network, even on seed 0."""
        self.notes: list[str] = []
        """Choices that the person who asked should hear about."""
        self._plans: dict[type, object] = {}

    def __getitem__(self, kind: type[Plan]) -> Plan:
        """What a topic has decided, for its later passes and for other topics. It starts as `kind()`."""
        if kind not in self._plans:
            self._plans[kind] = kind()
        return cast(Plan, self._plans[kind])

    def random(self, purpose: str) -> Random:
        """Each purpose has its own stream, so one topic's choices never shift another's."""
        return Random(f"{self.seed} {purpose}")

    def wants(self, feature: Feature) -> bool:
        return feature in self.options.features

    def refuses(self, feature: Feature) -> bool:
        return feature in self.options.excluded_features

    def has(self, topic: TopicId) -> bool:
        return any(each.id == topic for each in self.lineup.topics)

    def teaches(self, topic: TopicId) -> bool:
        return any(each.id == topic for each in self.lineup.taught)

    # Building.

    def add(self, kind: DeviceKind, *, called: str = "") -> Box:
        """A device gets the next name that the request gave, or else `called`, or else the next like R1."""
        if self.is_fixed:
            raise Undrawn(phrase("add_device", kind=kind))
        prefix = NAME_PREFIXES[kind]
        given = {"R": self.options.router_names, "SW": self.options.switch_names, "PC": self.options.host_names}
        number = 1 + sum(NAME_PREFIXES[box.kind] == prefix for box in self.boxes)
        used = {box.name.lower() for box in self.boxes}
        if number <= len(given[prefix]):
            name = given[prefix][number - 1]
        else:
            taken = used | {name.lower() for names in given.values() for name in names}
            start = number - sum(not box.is_numbered for box in self.boxes if NAME_PREFIXES[box.kind] == prefix)
            choices = [called, *(f"{prefix}{each}" for each in range(start, start + len(taken) + 1))]
            name = next(name for name in choices if name and name.lower() not in taken)
        if name.lower() in used:
            raise ImpossibleSpec(phrase("duplicate_name", name=name))
        self.boxes.append(Box(name, kind, number, is_numbered=name != called))
        return self.boxes[-1]

    def subnet(self, role: Role, *boxes: Box) -> Subnet:
        self.subnets.append(Subnet(role))
        for box in boxes:
            self.subnets[-1].join(box)
        return self.subnets[-1]

    def link(self, a: Box, b: Box) -> Subnet:
        if self.is_fixed:
            raise Undrawn(phrase("add_cable", a=a, b=b))
        return self.subnet(Role.LINK, a, b)

    def lan(self, router: Box) -> Subnet:
        """A LAN with one new host on it."""
        if self.is_fixed:
            raise Undrawn(phrase("add_lan", router=router))
        return self.subnet(Role.LAN, router, self.add(DeviceKind.HOST))

    def loopback(self, router: Box) -> Member:
        existing = self.members(router, Role.LOOPBACK)
        return existing[0] if existing else self.subnet(Role.LOOPBACK).join(router, "Loopback0")

    def plug(self, a: Box | Member, b: Box | Member) -> Link:
        """Run a cable, from a member's own port or from a box's next free one."""
        ends = [
            Endpoint(device=end.name, port=end.next_port())
            if isinstance(end, Box)
            else Endpoint(device=end.device, port=end.interface)
            for end in (a, b)
        ]
        self.cables.append(Link(a=ends[0], b=ends[1]))
        return self.cables[-1]

    def topology(self) -> Topology:
        order = list(DeviceKind)
        devices = [
            Device(
                name=box.name, kind=box.kind, position=box.position, services=box.services, credentials=box.credentials
            )
            for box in sorted(self.boxes, key=lambda box: order.index(box.kind))
        ]
        return Topology(devices=devices, links=self.cables)

    # Reading.

    def of_kind(self, *kinds: DeviceKind) -> list[Box]:
        return [box for box in self.boxes if box.kind in kinds]

    def with_role(self, *roles: Role) -> list[Subnet]:
        return [subnet for subnet in self.subnets if subnet.role in roles]

    def members(self, box: Box, *roles: Role) -> list[Member]:
        subnets = self.with_role(*roles) if roles else self.subnets
        return [member for subnet in subnets for member in subnet.members if member.box is box]

    def set_address(self, member: Member) -> IPv4Interface | None:
        is_second = member.subnet.role is Role.INTERNET and not member.subnet.routers
        return None if is_second else self.set_addresses.get((member.device, member.interface))

    def cable_of(self, member: Member) -> Link:
        return next(link for link in self.cables if Endpoint(device=member.device, port=member.interface) in link.ends)

    @property
    def lans(self) -> list[Subnet]:
        return self.with_role(Role.LAN)

    @property
    def links(self) -> list[Subnet]:
        """The links that ordinary routing uses."""
        return [link for link in self.with_role(Role.LINK) if not link.backup]

    @property
    def edge(self) -> Box:
        """The router that faces the provider: the one drawn so, the hub of a star, or else the last."""
        return self.drawn_edge or self.routers[0 if self.is_in_shape and self.lineup.shape is Shape.STAR else -1]

    @property
    def inner(self) -> list[Box]:
        return [router for router in self.routers if router is not self.edge]

    @property
    def managed(self) -> list[Box]:
        """The learner's own IOS devices."""
        return [*self.routers, *self.of_kind(DeviceKind.SWITCH)]

    def next_hop(self, router: Box, destination: Subnet, *, around_protected: bool = False) -> Member | None:
        """The neighbour's interface on a shortest path, or None if the router is on the subnet or cut off from it."""
        if destination.on(router):
            return None
        own = self.protected.on(router) if self.protected and not around_protected else None
        if own and destination.on(own.peer.box):
            return own.peer
        reached = {member.box for member in destination.routers}
        frontier = deque(member.box for member in destination.routers)
        while frontier:
            for near, far in self._adjacent(frontier.popleft()):
                if far.box is router:
                    return near
                if far.box not in reached:
                    reached.add(far.box)
                    frontier.append(far.box)
        return None

    def _adjacent(self, router: Box) -> Iterator[tuple[Member, Member]]:
        for link in self.links:
            if link is not self.protected and (near := link.on(router)):
                yield from ((near, far) for far in link.routers if far is not near)
