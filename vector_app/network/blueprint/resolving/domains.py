"""A layer 2 domain is what frames can cross with no router: switches that are cabled together, or one bare cable."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.resolving.drafts import End, Node, Prefix, StatedAddress
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.sections import Role


@dataclass(eq=False)
class Domain:
    """Its members need not be cabled yet."""

    routers: list[End] = field(default_factory=list)
    switches: list[Node] = field(default_factory=list)
    hosts: list[Node] = field(default_factory=list)
    subnets: list[Prefix] = field(default_factory=list)
    """Those whose stated addresses put members in it."""
    has_vlans: bool = False
    needs_host: bool = False

    def __contains__(self, node: Node) -> bool:
        return node in (*self.gateways, *self.switches, *self.hosts)

    @property
    def gateways(self) -> list[Node]:
        return list(dict.fromkeys([*self.multilayer, *(end.node for end in self.routers)]))

    @property
    def managed(self) -> list[Node]:
        return [switch for switch in self.switches if switch.is_managed]

    @property
    def multilayer(self) -> list[Node]:
        return [switch for switch in self.switches if switch.is_multilayer]

    @property
    def access_switches(self) -> list[Node]:
        upper = (Role.CORE, Role.DISTRIBUTION)
        lower = [switch for switch in self.switches if switch.role not in upper and not switch.is_multilayer]
        return lower or self.switches

    @property
    def upper_switches(self) -> list[Node]:
        return [switch for switch in self.switches if switch not in self.access_switches]

    @property
    def ipv4_subnets(self) -> list[Prefix]:
        return [subnet for subnet in self.subnets if subnet.version == 4]

    @property
    def is_lan(self) -> bool:
        return bool(self.hosts) or self.needs_host

    @property
    def is_router_segment(self) -> bool:
        return len(self.routers) > 2 and not self.is_lan

    @property
    def lacks_switch(self) -> bool:
        """Whether it has more members than one cable can join."""
        return not self.switches and len(self.routers) + len(self.hosts) > 2


def find_domains(layout: Layout) -> list[Domain]:
    """As the cables stand. A core switch that only routes is in none."""
    switched = [wire for wire in layout.wires if not layout.routed_ends(wire)]
    domains = [Domain(switches=group) for group in layout.groups(layout.switches, switched)]
    domain_of = {switch: domain for domain in domains for switch in domain.switches}
    for wire in layout.wires:
        ends = layout.routed_ends(wire)
        if len(ends) == 2:
            domains.append(Domain())
            _add_members(layout, domains[-1], ends)
        elif ends:
            switch = wire.b.node if ends[0] is wire.a else wire.a.node
            _add_members(layout, domain_of[switch], ends)
    for domain in domains:
        domain.hosts.sort(key=layout.nodes.index)
        domain.routers.sort(key=lambda end: (end.node not in layout.providers, layout.nodes.index(end.node)))
    return [domain for domain in domains if not _only_routes(layout, domain)]


def _add_members(layout: Layout, domain: Domain, ends: list[End]) -> None:
    for end in ends:
        if end.node.is_host and end.node not in layout.providers:
            domain.hosts.append(end.node)
        else:
            domain.routers.append(end)


def _only_routes(layout: Layout, domain: Domain) -> bool:
    if len(domain.switches) != 1 or domain.hosts or domain.routers or not domain.multilayer:
        return False
    switch = domain.switches[0]
    has_svi = any(each.is_svi for each in layout.addresses_of(switch))
    return switch.role is Role.CORE and bool(layout.tier(Role.DISTRIBUTION)) and not has_svi


def router_addresses(layout: Layout, domain: Domain) -> list[StatedAddress]:
    """Those stated for its routers' ports, and those stated for one of its routers in a VLAN, with no port."""
    routers = [end.node for end in domain.routers if end.node.is_router]
    portless = [each for each in layout.addresses_of(*routers) if each.vlan and not each.port]
    return [*layout.addresses_at(*domain.routers), *portless]


def merge(domains: list[Domain], parts: list[Domain]) -> Domain:
    """The first part takes in the others, which leave `domains`."""
    first, *rest = dict.fromkeys(parts)
    for part in rest:
        first.routers += part.routers
        first.switches += part.switches
        first.hosts += part.hosts
        first.subnets += part.subnets
        first.has_vlans |= part.has_vlans
        domains.remove(part)
    return first
