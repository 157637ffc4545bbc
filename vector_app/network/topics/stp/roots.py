"""Which switch is the root of each VLAN, which is next in line, and the priorities that make it so."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Site
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.config.spanning_tree import DEFAULT_PRIORITY, PRIORITY_STEP
from vector_app.network.topics.fhrp.groups import groups
from vector_app.network.topics.stp.settings import TreeRole
from vector_app.network.topics.switching.links import SwitchLink, is_on_loop
from vector_app.network.topics.switching.request import in_section, is_detailed
from vector_app.network.topics.switching.trunks import links_carrying, reach
from vector_app.network.topics.switching.wording import say

PRIMARY, SECONDARY = 24576, 28672
ROLE_RANKS = {Role.CORE: 0, Role.DISTRIBUTION: 1}


@dataclass(frozen=True, eq=False)
class Tree:
    site: Site
    vlan: int
    links: list[SwitchLink]
    root: Device
    secondary: Device | None
    priorities: dict[Device, int]
    """Of the switches that do not keep the default."""
    stated: frozenset[Device]
    """Those whose priority was asked for, and so is the only right one."""


def is_plain(network: Network) -> bool:
    return not is_detailed(network.blueprint, "stp", "mode")


@derived
def trees(network: Network) -> list[Tree]:
    found = []
    for site in network.sites:
        vlans = [subnet.vlan or DEFAULT_VLAN for subnet in site.subnets]
        named = {statement.scope.vlan for statement in in_section(network.blueprint, "stp")}
        vlans += [vlan for vlan in (DEFAULT_VLAN, *site.vlans) if vlan in named and vlan not in vlans]
        vlans = [vlan for vlan in vlans or [DEFAULT_VLAN] if links_carrying(network, site, vlan)]
        elections = [_Election(network, site, vlan, index) for index, vlan in enumerate(vlans)]
        roots = {election.root for election in elections}
        found += [election.tree(roots) for election in elections]
    return found


class _Election:
    """The choices for one VLAN of one site."""

    def __init__(self, network: Network, site: Site, vlan: int, index: int) -> None:
        self._network, self._site, self._vlan, self._index = network, site, vlan, index
        self._links = links_carrying(network, site, vlan)
        self._switches = [each for each in site.switches if any(each in link.devices for link in self._links)]
        self._roles = self._stated("stp.role")
        self._priorities = self._stated("stp.priority")
        pair = next((each for each in groups(network) if each.lan in site.subnets and each.lan.vlan == vlan), None)
        self._gateways = [pair.active.device, pair.standby.device] if pair else []
        self.root = self._choose_root()

    def _stated(self, key: str) -> dict[Device, Statement]:
        """The narrowest statement that names each switch."""
        found = {}
        for statement in sorted(self._network.stated(key), key=lambda each: each.scope.rank):
            for switch in self._network.devices_in(statement.scope):
                if switch in self._switches and statement.scope.vlan in (None, self._vlan):
                    found[switch] = statement
        return found

    def _having(self, role: TreeRole) -> list[Device]:
        """Those for which it was stated most narrowly."""
        ranks = {switch: each.scope.rank for switch, each in self._roles.items() if each.typed is role}
        return [switch for switch, rank in ranks.items() if rank == max(ranks.values())]

    def _usual(self) -> list[Device]:
        """The best first. The first switch is the root until someone says otherwise, so it comes last."""
        later = self._switches[1:]
        if self._network.seed:
            self._network.random("roots").shuffle(later)
        able = [each for each in (*later, self._switches[0]) if each not in self._having(TreeRole.NEVER)]
        looped = {device for link in self._links if is_on_loop(link, self._links) for device in link.devices}
        if any(_tier(each) < _tier(None) for each in able):
            return sorted(able, key=lambda each: (_tier(each), each.number))
        return sorted(able, key=lambda each: each not in looped)

    def _choose_root(self) -> Device:
        candidates = self._having(TreeRole.ROOT)
        scopes = [self._roles[each].scope for each in candidates]
        if len(candidates) > 1 and all(scope.vlan and scope.device for scope in scopes):
            raise Conflict(say("two_roots", vlan=self._vlan), *(self._roles[each] for each in candidates))
        free = [each for each in self._usual() if each not in self._roles]
        if not candidates:
            lowered = {each: self._priorities[each].typed for each in free if each in self._priorities}
            lowest = min([*lowered.values(), DEFAULT_PRIORITY - 1])
            candidates = [each for each, priority in lowered.items() if priority == lowest]
        if not candidates:
            unranked = [each for each in free if each not in self._priorities] or free or self._usual()
            if not unranked:
                raise Conflict(say("no_root", vlan=self._vlan), *self._roles.values())
            candidates = [each for each in unranked if _tier(each) == _tier(unranked[0])]
            # Root guard has a place only where every VLAN's root lies the same way.
            candidates = candidates[: 1 if self._network.stated("stp.root_guard") else 2]
            candidates += [each for each in self._gateways[:1] if each in unranked]
        following = [each for each in self._gateways[:1] if each in candidates]
        return following[0] if following else candidates[self._index % len(candidates)]

    def tree(self, roots: set[Device]) -> Tree:
        root, vlan = self.root, self._vlan
        near = reach(self._network, self._site, vlan, root)
        statements = {switch: each for switch, each in self._priorities.items() if switch in near}
        statements = self._with_general_priority(statements)
        if root in statements:
            # "Each is root for its own VLAN, with priority 4096" is not said of the other's VLAN.
            for switch, each in list(statements.items()):
                if switch != root and switch in roots and not each.scope.vlan and each.typed <= statements[root].typed:
                    del statements[switch]
        priorities: dict[Device, int] = {switch: each.typed for switch, each in statements.items()}
        others = [priority for switch, priority in priorities.items() if switch != root]
        priorities.setdefault(root, min([PRIMARY, *(priority - PRIORITY_STEP for priority in others)]))
        if not 0 <= priorities[root] < min([DEFAULT_PRIORITY, *others]):
            self._refuse(root, "root", statements)
        secondary = self._choose_secondary(near, priorities, statements)
        return Tree(self._site, vlan, self._links, root, secondary, priorities, frozenset(statements))

    def _with_general_priority(self, statements: dict[Device, Statement]) -> dict[Device, Statement]:
        """A priority that names no switch is the root's."""
        general = [
            each
            for each in self._network.stated("stp.priority")
            if not (each.scope.device or each.scope.group) and each.scope.vlan in (None, self._vlan)
        ]
        return {self.root: max(general, key=lambda each: each.scope.rank)} | statements if general else statements

    def _choose_secondary(
        self, near: set[Device], priorities: dict[Device, int], statements: dict[Device, Statement]
    ) -> Device | None:
        """Also gives it its priority."""
        named = [each for each in self._having(TreeRole.SECONDARY) if each != self.root and each in near]
        free = [each for each in self._usual() if each != self.root and each in near and each not in priorities]
        is_wanted = is_plain(self._network) or self._is_role_general(TreeRole.SECONDARY)
        usual = [each for each in self._gateways if each in free] + free if is_wanted else []
        if not (named or usual):
            return None
        switch = (named or usual)[0]
        others = [priority for each, priority in priorities.items() if each not in (self.root, switch)]
        ceiling = min([DEFAULT_PRIORITY, *others])
        priority = priorities.get(switch, min(SECONDARY, ceiling - PRIORITY_STEP))
        if priorities[self.root] < priority < ceiling:
            priorities[switch] = priority
            return switch
        if named:
            self._refuse(switch, "secondary root", statements)
        return None

    def _is_role_general(self, role: TreeRole) -> bool:
        stated = self._network.stated("stp.role")
        return any(each.typed is role and not (each.scope.device or each.scope.group) for each in stated)

    def _refuse(self, switch: Device, role: str, statements: dict[Device, Statement]) -> None:
        own = [self._roles[switch]] if switch in self._roles else []
        raise Conflict(say("root_outranked", name=switch, role=role, vlan=self._vlan), *own, *statements.values())


def _tier(switch: Device | None) -> int:
    """Lower is nearer the middle of the network."""
    if switch is None or not (switch.role in ROLE_RANKS or switch.is_multilayer):
        return len(ROLE_RANKS)
    return ROLE_RANKS.get(switch.role or Role.CORE, 0)
