"""The devices and cables while the passes are still adding to them."""

import re
from dataclasses import dataclass, field
from enum import IntEnum, auto
from ipaddress import IPv4Interface, IPv4Network, IPv6Interface, IPv6Network
from itertools import count
from string import ascii_uppercase

from vector_app.network import limits
from vector_app.network.blueprint.resolving.request import Request, say
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

NAME_PREFIXES = {
    DeviceKind.ROUTER: "R",
    DeviceKind.SWITCH: "SW",
    DeviceKind.UNMANAGED_SWITCH: "SW",
    DeviceKind.HOST: "PC",
}


@dataclass(eq=False)
class Node:
    name: str
    kind: DeviceKind
    role: Role | None = None
    is_multilayer: bool = False
    is_named: bool = False
    """Whether a statement names it."""
    vlan: int | None = None
    """A host's."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_router(self) -> bool:
        return self.kind is DeviceKind.ROUTER

    @property
    def is_host(self) -> bool:
        return self.kind is DeviceKind.HOST

    @property
    def is_switch(self) -> bool:
        return not (self.is_router or self.is_host)

    @property
    def is_managed(self) -> bool:
        return self.kind is DeviceKind.SWITCH

    @property
    def routes(self) -> bool:
        return self.is_router or self.is_multilayer


@dataclass(eq=False)
class End:
    node: Node
    port: str | None = None

    def __str__(self) -> str:
        return f"{self.node} {ports.short(self.port)}" if self.port else self.node.name


class Rank(IntEnum):
    """The order in which cables are given their ports."""

    LINK = auto()
    GATEWAY = auto()
    TRUNK = auto()
    HOST = auto()
    PROVIDER = auto()


@dataclass(eq=False)
class Wire:
    a: End
    b: End
    routed: bool | None = None
    statement: Statement | None = None
    is_chosen: bool = False

    @property
    def nodes(self) -> set[Node]:
        return {self.a.node, self.b.node}


@dataclass(eq=False)
class StatedAddress:
    """An interface's address, or with no `address` only its subnet."""

    node: Node
    port: str | None
    vlan: int | None
    address: IPv4Interface | IPv6Interface | None
    network: IPv4Network | IPv6Network
    has_mask: bool
    """If not, `network` is a guess."""
    statement: Statement

    @property
    def physical_port(self) -> str | None:
        """The port that carries it, if a cable can."""
        parent = ports.parent(self.port or "")
        return parent if parent and ports.is_physical(parent) else None

    @property
    def is_loopback(self) -> bool:
        return ports.family(self.port or "") == "Loopback"

    @property
    def is_svi(self) -> bool:
        return self.node.is_switch and not (self.physical_port or self.is_loopback or self.statement.scope.peer)


@dataclass
class Layout:
    request: Request
    nodes: list[Node] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)
    addresses: list[StatedAddress] = field(default_factory=list)
    providers: list[Node] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def node(self, name: str | None) -> Node | None:
        wanted = (name or "").lower()
        return next((node for node in self.nodes if node.name.lower() == wanted), None)

    def add(self, kind: DeviceKind, role: Role | None = None, called: str = "") -> Node:
        """It is named as `called` if that is free, or else like the others of its kind."""
        self.require_room(1)
        name = called if called and not self.node(called) else self._next_name(kind, called)
        self.nodes.append(Node(name, kind, role))
        return self.nodes[-1]

    def sort_nodes(self) -> None:
        """By kind, so that the order does not depend on which pass added a device."""
        self.nodes.sort(key=lambda node: (node.is_host, node.is_router))

    def require_room(self, more: int) -> None:
        if len(self.nodes) + more > limits.DEVICES.value:
            raise ImpossibleSpec(say("too_many_devices", asked=len(self.nodes) + more, limit=limits.DEVICES))

    def _next_name(self, kind: DeviceKind, called: str) -> str:
        prefix = called or NAME_PREFIXES[kind]
        lettered = [node.name for node in self.nodes if re.fullmatch(rf"{prefix}-?A", node.name)]
        for letter in ascii_uppercase if lettered else "":
            if not self.node(lettered[0][:-1] + letter):
                return lettered[0][:-1] + letter
        if prefix == "SW" and any(re.fullmatch(r"S\d+", switch.name) for switch in self.switches):
            prefix = "S"
        alike = [node for node in self.nodes if node.kind is kind and node.role not in (Role.SERVER, Role.PROVIDER)]
        first = 2 if called else 1 + sum(not re.fullmatch(rf"{prefix}\d+", node.name) for node in alike)
        for statement in self.request.chosen("device.kind"):
            # The name of a device that was removed is not used again.
            if match := re.fullmatch(rf"{prefix}(\d+)", str(statement.scope.device)):
                first = max(first, int(match[1]))
        return next(f"{prefix}{number}" for number in count(first) if not self.node(f"{prefix}{number}"))

    @property
    def routers(self) -> list[Node]:
        """The real routers that are not a provider's."""
        return [node for node in self.nodes if node.is_router and node not in self.providers]

    @property
    def switches(self) -> list[Node]:
        return [node for node in self.nodes if node.is_switch]

    @property
    def multilayer(self) -> list[Node]:
        return [node for node in self.nodes if node.is_multilayer]

    @property
    def hosts(self) -> list[Node]:
        return [node for node in self.nodes if node.is_host and node not in self.providers]

    def with_role(self, *roles: Role) -> list[Node]:
        return [node for node in self.nodes if node.role in roles]

    def tier(self, role: Role) -> list[Node]:
        return [node for node in self.with_role(role) if node.is_switch]

    def ends_of(self, node: Node) -> list[tuple[End, End, Wire]]:
        """The near and the far end of each of its cables."""
        found = []
        for wire in self.wires:
            if wire.a.node is node:
                found.append((wire.a, wire.b, wire))
            elif wire.b.node is node:
                found.append((wire.b, wire.a, wire))
        return found

    def neighbours(self, node: Node) -> list[Node]:
        return [far.node for _, far, _ in self.ends_of(node)]

    def between(self, a: Node, b: Node) -> list[Wire]:
        return [wire for wire in self.wires if wire.nodes == {a, b}]

    def is_wired(self, end: End) -> bool:
        return any(end is wire.a or end is wire.b for wire in self.wires)

    def end_at(self, node: Node, port: str | None) -> End | None:
        return next((near for near, _, _ in self.ends_of(node) if port and near.port == port), None)

    def connect(self, a: Node | End, b: Node | End) -> Wire:
        self.wires.append(Wire(a if isinstance(a, End) else End(a), b if isinstance(b, End) else End(b)))
        return self.wires[-1]

    def addresses_at(self, end: End) -> list[StatedAddress]:
        """Those stated for a port, or for its subinterfaces."""
        return [
            each for each in self.addresses if each.node is end.node and end.port and each.physical_port == end.port
        ]

    def is_routed(self, end: End, far: End, wire: Wire) -> bool:
        """Whether this end has an address of its own, and does not switch frames."""
        node, other = end.node, far.node
        if not node.is_multilayer:
            return not node.is_switch
        if wire.routed is not None:
            return wire.routed
        if self.addresses_at(end) or (other.is_multilayer and self.addresses_at(far)):
            return True
        if other.is_router:
            return not any(each.vlan for each in self.addresses_at(far))
        if other.is_multilayer:
            has_three_tiers = bool(self.tier(Role.DISTRIBUTION)) and Role.CORE in (node.role, other.role)
            peers = [each.statement.scope.peer for each in self.addresses if each.node in (node, other)]
            return has_three_tiers or node.name in peers or other.name in peers
        return other in self.providers

    def rank(self, wire: Wire) -> Rank:
        if not wire.nodes.isdisjoint(self.providers):
            return Rank.PROVIDER
        if any(node.is_host for node in wire.nodes):
            return Rank.HOST if any(node.is_switch for node in wire.nodes) else Rank.GATEWAY
        routed = self.is_routed(wire.a, wire.b, wire) + self.is_routed(wire.b, wire.a, wire)
        return (Rank.TRUNK, Rank.GATEWAY, Rank.LINK)[routed]

    def groups(self, nodes: list[Node], wires: list[Wire] | None = None) -> list[list[Node]]:
        """These nodes, in the groups that the cables among them join."""
        group_of = {node: {node} for node in nodes}
        for wire in self.wires if wires is None else wires:
            if wire.a.node in group_of and wire.b.node in group_of:
                joined = group_of[wire.a.node] | group_of[wire.b.node]
                group_of.update(dict.fromkeys(joined, joined))
        distinct = dict.fromkeys(frozenset(group_of[node]) for node in nodes)
        return [[node for node in nodes if node in group] for group in distinct]
