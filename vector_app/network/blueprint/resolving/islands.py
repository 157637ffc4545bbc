"""An island is what frames can cross with no router: switches that are cabled together, or one bare cable."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.resolving.layout import End, Layout, Node
from vector_app.network.blueprint.sections import Role


@dataclass(eq=False)
class Island:
    """Its members need not be cabled yet."""

    routers: list[End] = field(default_factory=list)
    switches: list[Node] = field(default_factory=list)
    hosts: list[Node] = field(default_factory=list)
    has_vlans: bool = False
    needs_host: bool = False

    @property
    def gateways(self) -> list[Node]:
        multilayer = [switch for switch in self.switches if switch.is_multilayer]
        return list(dict.fromkeys([*multilayer, *(end.node for end in self.routers)]))

    @property
    def managed(self) -> list[Node]:
        return [switch for switch in self.switches if switch.is_managed]

    @property
    def access_switches(self) -> list[Node]:
        upper = (Role.CORE, Role.DISTRIBUTION)
        lower = [switch for switch in self.switches if switch.role not in upper and not switch.is_multilayer]
        return lower or self.switches

    @property
    def is_lan(self) -> bool:
        return bool(self.hosts) or self.needs_host

    @property
    def is_router_segment(self) -> bool:
        return len(self.routers) > 2 and not self.is_lan

    def absorb(self, other: "Island") -> None:
        self.routers += other.routers
        self.switches += other.switches
        self.hosts += other.hosts
        self.has_vlans |= other.has_vlans


def find_islands(layout: Layout) -> list[Island]:
    """As the cables stand. A multilayer switch that only routes is on none."""
    switched = []
    for wire in layout.wires:
        if not (layout.is_routed(wire.a, wire.b, wire) or layout.is_routed(wire.b, wire.a, wire)):
            switched.append(wire)
    islands = [Island(switches=group) for group in layout.groups(layout.switches, switched)]
    island_of = {switch: island for island in islands for switch in island.switches}
    for wire in (each for each in layout.wires if each not in switched):
        members = [end for end, far in ((wire.a, wire.b), (wire.b, wire.a)) if layout.is_routed(end, far, wire)]
        if len(members) == 2:
            islands.append(island := Island())
        else:
            island = island_of[(wire.b if members[0] is wire.a else wire.a).node]
        for end in members:
            if end.node.is_host and end.node not in layout.providers:
                island.hosts.append(end.node)
            else:
                island.routers.append(end)
    for island in islands:
        island.hosts.sort(key=layout.nodes.index)
        island.routers.sort(key=lambda end: (end.node not in layout.providers, layout.nodes.index(end.node)))
    return [island for island in islands if not _only_routes(layout, island)]


def _only_routes(layout: Layout, island: Island) -> bool:
    if len(island.switches) != 1 or island.hosts or island.routers or not island.switches[0].is_multilayer:
        return False
    switch = island.switches[0]
    has_svi = any(each.node is switch and each.is_svi for each in layout.addresses)
    return switch.role is Role.CORE and bool(layout.tier(Role.DISTRIBUTION)) and not has_svi


def merge(islands: list[Island], parts: list[Island]) -> Island:
    first, *rest = dict.fromkeys(parts)
    for part in rest:
        first.absorb(part)
        islands.remove(part)
    return first
