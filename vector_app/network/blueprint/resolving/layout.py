"""The devices and cables that the passes have added so far."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase

from vector_app.network import limits
from vector_app.network.blueprint.resolving.drafts import Connection, End, Node, StatedAddress, Wire, WireKind
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

NAME_PREFIXES = {
    DeviceKind.ROUTER: "R",
    DeviceKind.SWITCH: "SW",
    DeviceKind.UNMANAGED_SWITCH: "SW",
    DeviceKind.HOST: "PC",
}


@dataclass
class Layout:
    request: Request
    nodes: list[Node] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)
    addresses: list[StatedAddress] = field(default_factory=list)
    providers: list[Node] = field(default_factory=list)
    """Those that are outside the learner's network. In a lesson with no uplink, a router called ISP is not."""
    notes: list[str] = field(default_factory=list)

    # Devices.

    def node(self, name: str | None) -> Node | None:
        wanted = (name or "").lower()
        return next((node for node in self.nodes if node.name.lower() == wanted), None)

    def nodes_called(self, *names: str | None) -> list[Node]:
        return list(filter(None, map(self.node, names)))

    def add(self, kind: DeviceKind, role: Role | None = None, called: str = "") -> Node:
        """It is named as `called` if that is free, or else like the others of its kind."""
        self.require_room(1)
        name = called if called and not self.node(called) else self._next_name(kind, called)
        node = Node(name, kind, role)
        self.nodes.append(node)
        return node

    def add_switch(self, *, is_managed: bool) -> Node:
        return self.add(DeviceKind.SWITCH if is_managed else DeviceKind.UNMANAGED_SWITCH)

    def remove_unnamed(self, nodes: list[Node]) -> None:
        for node in nodes:
            if not node.is_named:
                self.nodes.remove(node)

    def sort_nodes(self) -> None:
        """By kind, so that the order does not depend on which pass added a device."""
        self.nodes.sort(key=lambda node: (node.is_host, node.is_router))

    def require_room(self, more: int) -> None:
        if len(self.nodes) + more > limits.DEVICES.value:
            raise ImpossibleSpec(say("too_many_devices", asked=len(self.nodes) + more, limit=limits.DEVICES))

    def _next_name(self, kind: DeviceKind, called: str) -> str:
        prefix = called or NAME_PREFIXES[kind]
        if lettered := self._next_lettered_name(prefix):
            return lettered
        if prefix == "SW" and any(re.fullmatch(r"S\d+", switch.name) for switch in self.switches):
            prefix = "S"
        numbered = re.compile(rf"{prefix}(\d+)")
        alike = [node for node in self.nodes if node.kind is kind and node.role not in (Role.SERVER, Role.PROVIDER)]
        number = 2 if called else 1 + sum(not numbered.fullmatch(node.name) for node in alike)
        for statement in self.request.chosen("device.kind"):
            # The name of a device that was removed is not used again.
            if match := numbered.fullmatch(str(statement.scope.device)):
                number = max(number, int(match[1]))
        while self.node(f"{prefix}{number}"):
            number += 1
        return f"{prefix}{number}"

    def _next_lettered_name(self, prefix: str) -> str | None:
        """PC-B follows PC-A."""
        stems = [node.name[:-1] for node in self.nodes if re.fullmatch(rf"{prefix}-?A", node.name)]
        if not stems:
            return None
        return next((stems[0] + letter for letter in ascii_uppercase if not self.node(stems[0] + letter)), None)

    @property
    def routers(self) -> list[Node]:
        """The real routers that are not a provider's."""
        return [node for node in self.nodes if node.is_router and node not in self.providers]

    @property
    def inner_routers(self) -> list[Node]:
        """Those that are not even called a provider."""
        return [router for router in self.routers if router.role is not Role.PROVIDER]

    @property
    def provider_routers(self) -> list[Node]:
        return [node for node in self.providers if node.is_router]

    @property
    def switches(self) -> list[Node]:
        return [node for node in self.nodes if node.is_switch]

    @property
    def managed(self) -> list[Node]:
        return [node for node in self.nodes if node.is_managed]

    @property
    def multilayer(self) -> list[Node]:
        return [node for node in self.nodes if node.is_multilayer]

    @property
    def hosts(self) -> list[Node]:
        return [node for node in self.nodes if node.is_host and node not in self.providers]

    @property
    def pcs(self) -> list[Node]:
        return [node for node in self.nodes if node.is_pc]

    def with_role(self, *roles: Role) -> list[Node]:
        return [node for node in self.nodes if node.role in roles]

    def tier(self, role: Role) -> list[Node]:
        return [node for node in self.with_role(role) if node.is_switch]

    @property
    def upper_tiers(self) -> list[Node]:
        return [*self.tier(Role.CORE), *self.tier(Role.DISTRIBUTION)]

    @property
    def site_count(self) -> int:
        request = self.request
        if stated := request.value("network.sites"):
            return int(stated)
        if branches := request.count(Group.BRANCHES) or len(self.with_role(Role.BRANCH)):
            return branches + 1
        if request.design is Design.BRANCHES:
            return request.count(Group.ROUTERS) or max(len(self.inner_routers), 3)
        return 1

    # Cables.

    def connect(self, a: Node | End, b: Node | End) -> Wire:
        wire = Wire(a if isinstance(a, End) else End(a), b if isinstance(b, End) else End(b))
        self.wires.append(wire)
        return wire

    def connections(self, node: Node) -> list[Connection]:
        found = []
        for wire in self.wires:
            if wire.a.node is node:
                found.append(Connection(wire.a, wire.b, wire))
            elif wire.b.node is node:
                found.append(Connection(wire.b, wire.a, wire))
        return found

    def far_end(self, end: End) -> End:
        return next(each.far for each in self.connections(end.node) if each.near is end)

    def neighbours(self, node: Node) -> list[Node]:
        return [each.far.node for each in self.connections(node)]

    def between(self, a: Node, b: Node) -> list[Wire]:
        return [wire for wire in self.wires if wire.nodes == {a, b}]

    def is_wired(self, end: End) -> bool:
        return any(end is wire.a or end is wire.b for wire in self.wires)

    def is_port_taken(self, node: Node, port: str | None) -> bool:
        return bool(port) and any(each.near.port == port for each in self.connections(node))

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
            has_routed_core = bool(self.tier(Role.DISTRIBUTION)) and Role.CORE in (node.role, other.role)
            peers = [each.peer_name for each in self.addresses_of(node, other)]
            return has_routed_core or node.name in peers or other.name in peers
        return other in self.providers

    def routed_ends(self, wire: Wire) -> list[End]:
        return [end for end, far in ((wire.a, wire.b), (wire.b, wire.a)) if self.is_routed(end, far, wire)]

    def kind_of(self, wire: Wire) -> WireKind:
        if not wire.nodes.isdisjoint(self.providers):
            return WireKind.PROVIDER
        if any(node.is_host for node in wire.nodes):
            return WireKind.HOST if any(node.is_switch for node in wire.nodes) else WireKind.GATEWAY
        by_routed_ends = {0: WireKind.TRUNK, 1: WireKind.GATEWAY, 2: WireKind.LINK}
        return by_routed_ends[len(self.routed_ends(wire))]

    def groups(self, nodes: list[Node], wires: list[Wire] | None = None) -> list[list[Node]]:
        """These nodes, in the groups that the cables among them join."""
        group_of = {node: {node} for node in nodes}
        for wire in self.wires if wires is None else wires:
            if wire.a.node in group_of and wire.b.node in group_of:
                joined = group_of[wire.a.node] | group_of[wire.b.node]
                group_of.update(dict.fromkeys(joined, joined))
        groups: dict[frozenset[Node], list[Node]] = {}
        for node in nodes:
            groups.setdefault(frozenset(group_of[node]), []).append(node)
        return list(groups.values())

    def joined_to(self, node: Node, among: list[Node]) -> list[Node]:
        """Its group, of which it is one."""
        return next(group for group in self.groups(among) if node in group)

    # Stated addresses.

    def addresses_of(self, *nodes: Node) -> list[StatedAddress]:
        return [each for each in self.addresses if each.node in nodes]

    def addresses_at(self, *ends: End) -> list[StatedAddress]:
        """Those stated for the ports, or for their subinterfaces."""
        found = []
        for end in ends:
            if end.port:
                found += [each for each in self.addresses_of(end.node) if each.physical_port == end.port]
        return found
