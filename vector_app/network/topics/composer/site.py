"""The network that a lab is set in, while topics are still shaping it."""

from collections import deque
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Interface
from random import Random
from typing import TYPE_CHECKING, TypeVar, cast

from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint, Link, Topology
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.wording import phrase

if TYPE_CHECKING:
    from vector_app.network.topics.composer.lineup import Lineup

Plan = TypeVar("Plan")
Choice = TypeVar("Choice")
NAME_PREFIXES = {
    DeviceKind.ROUTER: "R",
    DeviceKind.SWITCH: "SW",
    DeviceKind.UNMANAGED_SWITCH: "SW",
    DeviceKind.HOST: "PC",
}


class Undrawn(ImpossibleSpec):
    """A drawn topology lacks something. The message says what to add, and the composer says which topic needs it."""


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
        self.drawn_addresses: dict[tuple[str, str], IPv4Interface] = {}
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

    def variant(self, purpose: str, choices: Sequence[Choice]) -> Choice:
        """Seed 0 gets the first, which is what a textbook would have."""
        return self.random(purpose).choice(choices) if self.seed else choices[0]

    def wants(self, feature: Feature) -> bool:
        return feature in self.options.features

    def refuses(self, feature: Feature) -> bool:
        return feature in self.options.excluded_features

    def has(self, *topics: TopicId) -> bool:
        """Whether any of these is in the lab, taught or not."""
        return any(each.id in topics for each in self.lineup.topics)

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
            Endpoint(device=end.name, port=end.next_port()) if isinstance(end, Box) else end.endpoint for end in (a, b)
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

    def drawn_address(self, member: Member) -> IPv4Interface | None:
        is_second = member.subnet.role is Role.INTERNET and not member.subnet.routers
        return None if is_second else self.drawn_addresses.get((member.device, member.interface))

    def cable_of(self, member: Member) -> Link:
        return next(link for link in self.cables if member.endpoint in link.ends)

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
