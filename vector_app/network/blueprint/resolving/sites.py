"""The islands that switching, gateway redundancy and elections are taught on."""

from vector_app.network.blueprint.resolving.islands import Island, merge
from vector_app.network.blueprint.resolving.layout import End, Layout, Node
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.tiers import site_count
from vector_app.network.blueprint.resolving.vlans import VlanPlan, share_out_hosts, vlans_with_hosts
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

TWO_HOSTS_EACH_UP_TO = 4
MOST_NAMED_PORTS_FILLED = 3


class Sites:
    def __init__(self, layout: Layout, islands: list[Island], vlans: VlanPlan) -> None:
        self.layout, self.islands, self.vlans, self.request = layout, islands, vlans, layout.request

    @property
    def loose_hosts(self) -> list[Node]:
        placed = {host for island in self.islands for host in island.hosts}
        return [host for host in self.layout.hosts if host not in placed]

    @property
    def loose_pcs(self) -> list[Node]:
        return [host for host in self.loose_hosts if host.role is not Role.SERVER]

    @property
    def loose_switches(self) -> list[Island]:
        return [each for each in self.islands if each.switches and not (each.gateways or each.is_lan)]

    def subnet_count(self, island: Island) -> int:
        return len(self._vlans_of(island)) if island.has_vlans else 1

    def _vlans_of(self, island: Island) -> list[int]:
        return vlans_with_hosts(self.layout, self.vlans, island, self.islands)

    def give_switch(self, island: Island) -> None:
        """A spare one, and of those the one that is numbered like the router. Cables are run again through it."""
        layout = self.layout
        if not island.switches:
            ends = [*island.routers, *(near for host in island.hosts for near, _, _ in layout.ends_of(host))]
            layout.wires[:] = [wire for wire in layout.wires if wire.statement or wire.a not in ends]
        numbers = {_number(node) for node in island.gateways}
        spare = [each for each in self.loose_switches if each is not island and (each.managed or not island.has_vlans)]
        if spare:
            best = min(spare, key=lambda each: (bool(each.managed), _number(each.switches[0]) not in numbers))
            merge(self.islands, [island, best])
        else:
            is_managed = island.has_vlans or self.request.needs.management
            island.switches.append(layout.add(DeviceKind.SWITCH if is_managed else DeviceKind.UNMANAGED_SWITCH))

    def arrange(self, *, may_add_pcs: bool) -> None:
        for island in [each for each in self.islands if len(each.routers) + len(each.hosts) > 2]:
            if len(self.loose_switches) > 1 and not (island.switches or island.has_vlans):
                self.give_switch(island)
        self._add_segment()
        campuses = self._campuses()
        self._give_routers(campuses)
        if self.request.needs.shared_gateway:
            self._share_a_gateway(campuses)
        self._add_hosts(campuses, may_add=may_add_pcs)

    def settle_vlans(self) -> None:
        for island in self.islands:
            island.has_vlans = bool(island.managed and self.vlans.for_hosts) and (
                island.has_vlans or any(host.vlan for host in island.hosts)
            )
            if island.has_vlans:
                share_out_hosts(self.layout, island, self._vlans_of(island) or self.vlans.for_hosts)
            else:
                for host in island.hosts:
                    host.vlan = None

    def _add_segment(self) -> None:
        request, routers = self.request, [each for each in self.layout.routers if each.role is not Role.PROVIDER]
        design = request.value("network.design", group=Group.ROUTERS) or request.design or request.needs.design
        is_joined = any(len(set(each.gateways) & set(routers)) > 1 for each in self.islands)
        if design is Design.SEGMENT and len(routers) > 1 and not is_joined and not request.is_complete:
            started = [
                each for each in self.islands if len(each.routers) == 1 and not each.hosts and not each.has_vlans
            ]
            segment = started[0] if len(started) == 1 else Island()
            segment.routers += [End(router) for router in routers if router not in segment.gateways]
            segment.needs_host = False
            if segment not in self.islands:
                self.islands.append(segment)
            kept = max(request.needs.switches, bool(self.vlans.names))
            is_spare = not kept or (request.count(Group.SWITCHES) is not None and len(self.loose_switches) > kept)
            if not (segment.switches or is_spare):
                kind = DeviceKind.SWITCH if request.needs.management else DeviceKind.UNMANAGED_SWITCH
                segment.switches.append(self.layout.add(kind))
            elif not segment.switches:
                self.give_switch(segment)

    def _campuses(self) -> list[Island]:
        """The islands of managed switches that a switching lesson, or VLANs, are on."""
        layout, islands, request = self.layout, self.islands, self.request
        is_switched = request.needs.switches or self.vlans.names or layout.multilayer
        if not (is_switched or (layout.switches and not layout.routers)):
            return []
        self._join_vlans_of_one_router()
        free = [each for each in islands if each.switches and not each.gateways and not each.has_vlans]
        free = [each for each in free if each.managed or not layout.routers]
        for island in [each for each in islands if each.has_vlans and not each.managed]:
            if cabled := [host for host in island.hosts if host.vlan and layout.ends_of(host)]:
                raise ImpossibleSpec(say("vlan_without_switch", name=cabled[0], vlan=cabled[0].vlan))
        anchored = [each for each in islands if each.has_vlans or any(node.is_multilayer for node in each.switches)]
        if not anchored:
            routed = [each for each in islands if each.managed and each not in free]
            anchored = self._largest([each for each in routed if not (free and each.is_router_segment)])
        if not anchored and not free:
            return []
        sites = site_count(layout)
        if len(anchored) < sites and not request.is_complete:
            lans = [
                each for each in islands if each.is_lan and each.gateways and not each.switches and each not in anchored
            ]
            anchored += [each for each in lans if not any(map(layout.is_wired, each.routers))][: sites - len(anchored)]
            count = min(sites - len(anchored), len(free))
            size = len(free) // sites or 1
            starts = [free[index * size] for index in range(count)]
            anchored += starts
            free = [each for each in free if each not in starts]
        anchored = anchored or [free.pop(0)]
        for part in free:
            is_short = len(anchored[0].switches) < request.needs.switches and len(free) >= len(anchored)
            merge(islands, [anchored[0] if is_short else min(anchored, key=lambda each: len(each.switches)), part])
        for island in anchored:
            island.switches.sort(key=layout.nodes.index)
            island.has_vlans = bool(self.vlans.names)
            if not island.switches:
                self.give_switch(island)
        return anchored

    def _largest(self, islands: list[Island]) -> list[Island]:
        """Those whose hosts had VLANs, or every site, or else the one with the most switches and hosts."""
        earlier = {each.scope.device for each in self.request.chosen("interface.vlan")}
        if had_vlans := [each for each in islands if any(host.vlan or host.name in earlier for host in each.hosts)]:
            return had_vlans
        islands = sorted(islands, key=lambda each: (not each.hosts, -len(each.managed), -len(each.hosts)))
        return islands[: site_count(self.layout)]

    def _join_vlans_of_one_router(self) -> None:
        """Subnets that are on VLANs, and on no switch yet, go to their router's site, or else to the first."""
        for island in self.islands:
            island.has_vlans |= any(host.vlan for host in island.hosts)
        for island in [each for each in self.islands if each.has_vlans and not each.switches]:
            others = [each for each in self.islands if each is not island and (each.has_vlans or each.managed)]
            if island.gateways:
                others = [each for each in others if self._are_one_site(island, each)]
            if others:
                merge(
                    self.islands,
                    [max(others, key=lambda each: (each.has_vlans, bool(each.gateways), len(each.switches))), island],
                )
        stranded = [each for each in self.islands if each.has_vlans and not each.gateways]
        routed = [each for each in self.islands if each.has_vlans and each.gateways]
        if stranded and site_count(self.layout) == 1 and not self.request.is_complete:
            merge(self.islands, [*routed[:1], *stranded])

    def _are_one_site(self, island: Island, other: Island) -> bool:
        """Subinterfaces of two ports serve two sites."""
        if not other.gateways:
            return other.has_vlans
        if any(each.vlan for end in island.routers for each in self.layout.addresses_at(end)):
            return any(str(end) == str(another) for end in island.routers for another in other.routers)
        return not set(other.gateways).isdisjoint(island.gateways)

    def _give_routers(self, campuses: list[Island]) -> None:
        named = [node for node in map(self.layout.node, self.request.needs.gateways) if node and node.is_router]
        routers = list(dict.fromkeys([*named, *self.layout.routers]))
        for campus in campuses:
            if routers and not campus.gateways:
                taken = [gateway for each in campuses for gateway in each.gateways]
                campus.routers.append(End(min(routers, key=taken.count)))
            if self.request.needs.router_port_per_vlan and campus.routers and not self.request.is_complete:
                for _ in range(self.subnet_count(campus) - len(campus.routers)):
                    campus.routers.append(End(campus.routers[0].node))

    def _share_a_gateway(self, campuses: list[Island]) -> None:
        layout = self.layout
        named = [node for node in map(layout.node, self.request.needs.gateways) if node and node.is_router]
        routers = list(dict.fromkeys([*named, *layout.routers]))
        lans = [each for each in self.islands if each.is_lan or each in campuses or each.switches]
        lans = [each for each in lans if each in campuses or not each.is_router_segment]
        for lan in lans:
            if len(lan.gateways) > 1 and set(lan.gateways).isdisjoint(layout.providers):
                lan.needs_host = True
                return
        if self.request.is_complete or len(routers) + len(layout.multilayer) < 2:
            raise ImpossibleSpec(say("no_shared_lan"))
        started = [
            each
            for each in lans
            if each.is_lan and (each.switches or not each.gateways) and set(each.gateways) <= set(routers[:2])
        ]
        lan = next(iter([*campuses, *started]), None) or Island(needs_host=True)
        if lan not in self.islands:
            self.islands.append(lan)
        spare = [router for router in routers if router not in lan.gateways]
        if len(spare) < 2 - len(lan.gateways) or any(switch.is_multilayer for switch in lan.switches):
            raise ImpossibleSpec(say("no_shared_lan"))
        lan.routers += [End(router) for router in sorted(spare[: 2 - len(lan.gateways)], key=layout.nodes.index)]
        if not lan.switches:
            self.give_switch(lan)

    def _add_hosts(self, campuses: list[Island], *, may_add: bool) -> None:
        """Two a VLAN and one a switch, as far as a stated count goes."""
        layout, needs = self.layout, self.request.needs
        for host in [each for each in self.loose_hosts if each.vlan]:
            if campuses:
                min(campuses, key=lambda each: (host.vlan not in self._vlans_of(each), len(each.hosts))).hosts.append(
                    host
                )
        others = [each for each in self.islands if each not in campuses and len(each.gateways) == 1 and not each.hosts]
        waiting = [each for each in others if each.switches or each.needs_host][: max(len(self.loose_pcs) - 1, 0)]
        for island in waiting:
            island.needs_host = True
        served = {gateway for each in self.islands if each.is_lan or each in campuses for gateway in each.gateways}
        kept_back = int(any(router not in served for router in layout.routers) and not layout.multilayer)
        if layout.routers:
            kept_back = max(kept_back, len(waiting), needs.lans - sum(map(self.subnet_count, campuses)))
        for index, campus in enumerate(campuses):
            vlans = self._vlans_of(campus) if campus.has_vlans else []
            each_vlan = (
                2 if len(campuses) == 1 and len(vlans) <= TWO_HOSTS_EACH_UP_TO and (vlans or needs.switches) else 1
            )
            usual = max(
                each_vlan * max(len(vlans), 1), len(campus.access_switches), needs.hosts, self._named_ports(campus)
            )
            least = min(needs.vlans, len(vlans)) * (index == 0)
            if not may_add:
                share = -(-(len(self.loose_pcs) - kept_back) // (len(campuses) - index))
                usual = max(len(campus.hosts) + share, least, min(len(self.loose_pcs) - len(waiting), 2))
                if self.request.is_complete or self.request.counts_hosts:
                    usual = min(usual, len(campus.hosts) + len(self.loose_pcs))
            elif self.request.chosen("network.cable") and campus.hosts:
                usual = len(campus.hosts) + self._hosts_lacking(campus, vlans, each_vlan)
            while len(campus.hosts) < usual:
                campus.hosts.append(next(iter(self.loose_pcs), None) or layout.add(DeviceKind.HOST))

    def _hosts_lacking(self, campus: Island, vlans: list[int], each_vlan: int) -> int:
        """In a lab that was resolved before, only a new VLAN or a new switch gets new hosts."""
        earlier = {each.scope.device: each.typed for each in self.request.chosen("interface.vlan")}
        peopled = [host.vlan or earlier.get(host.name) for host in campus.hosts]
        unplaced = sum(vlan not in vlans for vlan in peopled)
        known = {name for each in self.request.chosen("network.cable") for name in (each.typed.a, each.typed.b)}
        new_switches = sum(switch.name not in known for switch in campus.access_switches)
        return max(each_vlan * sum(vlan not in peopled for vlan in vlans) - unplaced, new_switches, 0)

    def _named_ports(self, campus: Island) -> int:
        """One for each VLAN that a switch was given ports in, and one for each of the first ports that need a host."""
        count = 0
        for switch in campus.switches:
            stated = [each for each in self.request.all("interface.vlan") if each.scope.device == switch.name]
            wanted = [each for each in self.request.needs.host_ports if each.device in (switch.name, None)]
            vlans = {each.typed for each in stated} - {self.vlans.parking}
            count += max(len(vlans), min(len(wanted), MOST_NAMED_PORTS_FILLED))
        return count


def _number(node: Node) -> str:
    return node.name[len(node.name.rstrip("0123456789")) :]
