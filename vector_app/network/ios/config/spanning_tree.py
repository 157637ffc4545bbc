from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.vlans import vlan_lists

DEFAULT_PRIORITY = 32768
DEFAULT_PORT_PRIORITY = 128
PRIORITY_STEP = 4096
SHORT_COSTS = {10_000_000: 2, 2_000_000: 3, 1_000_000: 4, 500_000: 5, 400_000: 8, 300_000: 9, 200_000: 12, 100_000: 19}
SHORT_COSTS |= {40_000: 39, 30_000: 47, 20_000: 56, 10_000: 100}
"""By the least bandwidth, in kb/s, that has each cost."""


def _by_vlan(setting: str, values: Mapping[int, int]) -> Iterator[str]:
    for value in sorted(set(values.values())):
        for piece in vlan_lists(vlan for vlan in values if values[vlan] == value):
            yield f"spanning-tree vlan {piece} {setting} {value}"


@dataclass
class SpanningTree(Section):
    order = Place.INTERFACES - 10
    mode: str = ""
    """`pvst` or `rapid-pvst`, if one was typed. The rapid protocol runs either way."""
    priorities: dict[int, int] = field(default_factory=dict)
    disabled: frozenset[int] = frozenset()
    portfast_default: bool = False
    bpduguard_default: bool = False
    long_costs: bool = False

    def priority(self, vlan: int) -> int:
        """Without the VLAN's number, which IOS adds to it."""
        return self.priorities.get(vlan, DEFAULT_PRIORITY)

    def default_cost(self, kbps: int) -> int:
        if self.long_costs:
            return max(1, min(200_000_000, 20_000_000_000 // kbps))
        return next((cost for least, cost in SHORT_COSTS.items() if kbps >= least), 250)

    def lines(self, config: Config) -> Iterator[str]:
        if self.mode:
            yield f"spanning-tree mode {self.mode}"
        if self.portfast_default:
            yield "spanning-tree portfast default"
        if self.bpduguard_default:
            yield "spanning-tree portfast bpduguard default"
        if self.long_costs:
            yield "spanning-tree pathcost method long"
        if self.disabled:
            yield from (f"no spanning-tree vlan {piece}" for piece in vlan_lists(self.disabled))
        yield from _by_vlan("priority", self.priorities)


@dataclass
class SpanningTreePort(Setting):
    order = 210
    portfast: bool | None = None
    """None follows the switch's default, as it does for `bpduguard`."""
    portfast_trunk: bool = False
    bpduguard: bool | None = None
    root_guard: bool = False
    cost: int | None = None
    priority: int = DEFAULT_PORT_PRIORITY
    vlan_costs: dict[int, int] = field(default_factory=dict)
    vlan_priorities: dict[int, int] = field(default_factory=dict)

    def has_portfast(self, tree: SpanningTree, *, trunking: bool) -> bool:
        if trunking:
            return self.portfast_trunk
        return tree.portfast_default if self.portfast is None else self.portfast

    def has_bpduguard(self, tree: SpanningTree, *, trunking: bool) -> bool:
        if self.bpduguard is None:
            return tree.bpduguard_default and self.has_portfast(tree, trunking=trunking)
        return self.bpduguard

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.portfast is not None:
            yield f"spanning-tree portfast{' trunk' * self.portfast_trunk if self.portfast else ' disable'}"
        if self.bpduguard is not None:
            yield f"spanning-tree bpduguard {'enable' if self.bpduguard else 'disable'}"
        if self.root_guard:
            yield "spanning-tree guard root"
        yield from _by_vlan("port-priority", self.vlan_priorities)
        yield from _by_vlan("cost", self.vlan_costs)
        if self.priority != DEFAULT_PORT_PRIORITY:
            yield f"spanning-tree port-priority {self.priority}"
        if self.cost:
            yield f"spanning-tree cost {self.cost}"
