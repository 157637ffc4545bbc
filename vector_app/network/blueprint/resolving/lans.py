"""Shares the switches and hosts out into sites and LANs, and adds those that the lesson still needs."""

from itertools import cycle, islice

from vector_app.network.blueprint.resolving.addresses import PREFIX_KEYS
from vector_app.network.blueprint.resolving.devices import has_all_its_pcs, is_detailed
from vector_app.network.blueprint.resolving.islands import Island, merge
from vector_app.network.blueprint.resolving.layout import End, Layout, Node
from vector_app.network.blueprint.resolving.providers import INTERNET
from vector_app.network.blueprint.resolving.sites import Sites
from vector_app.network.blueprint.resolving.vlans import VlanPlan
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

MOST_PLAIN_LANS = 8
LINK_LENGTH = 30


class Lans:
    def __init__(self, layout: Layout, islands: list[Island], vlans: VlanPlan) -> None:
        self.layout, self.islands, self.request = layout, islands, layout.request
        self.sites = Sites(layout, islands, vlans)
        self.may_add_pcs = not has_all_its_pcs(layout)

    def arrange(self) -> None:
        self._place_outside_hosts()
        self.sites.arrange(may_add_pcs=self.may_add_pcs)
        if self.layout.routers:
            self._give_gateways()
            self._add_stated_lans()
            self._add_plain_lans()
            self._add_wanted_lans()
        self._place_servers()
        self._place_switches()
        self._place_remaining_hosts()
        self._add_internet_server()

    @property
    def _lans(self) -> list[Island]:
        inside = [each for each in self.islands if set(each.gateways).isdisjoint(self.layout.providers)]
        return [island for island in inside if island.is_lan]

    def _lans_of(self, router: Node) -> list[Island]:
        return [lan for lan in self._lans if router in lan.gateways]

    @property
    def _routers(self) -> list[Node]:
        return self.layout.routers

    def _add_lan(self, router: Node) -> None:
        self.islands.append(Island(routers=[End(router)], needs_host=True))

    def _emptiest_router(self) -> Node:
        return min(self._routers, key=lambda router: len(self._lans_of(router)))

    def _place_outside_hosts(self) -> None:
        """A server with a public address is beyond the provider."""
        providers = [node for node in self.layout.providers if node.is_router]
        for island in self.islands:
            addresses = [each.address for each in self.layout.addresses if each.node in island.hosts and each.address]
            is_public = any(each.version == 4 and (each.ip in INTERNET or not each.is_private) for each in addresses)
            if providers and is_public and not (island.gateways or island.switches):
                island.routers.append(End(providers[0]))
                island.has_vlans = False

    def _give_gateways(self) -> None:
        """To hosts that have addresses, or a switch, and no router yet."""
        for lan in [each for each in self._lans if not each.gateways]:
            is_servers = all(host.role is Role.SERVER for host in lan.hosts)
            inner = [router for router in self._routers if router.role is not Role.PROVIDER] or self._routers
            lan.routers.append(End(inner[-1] if is_servers else self._emptiest_router()))

    def _add_stated_lans(self) -> None:
        request = self.request
        for router in self._routers:
            wanted = self._stated_count(router)
            if wanted is None:
                is_open = self.may_add_pcs and not is_detailed(request) and not request.all("network.lan_count")
                wanted = request.needs.lans_each if is_open else 0
            for key in (*PREFIX_KEYS, "subnet.size", "subnet.name"):
                stated = [
                    each for each in request.all(key) if not (each.scope.peer or each.scope.port or each.scope.vlan)
                ]
                wanted = max(wanted, sum(router.name in (each.scope.lan, each.scope.device) for each in stated))
            is_spoken_of = any(each.scope.lan == router.name for each in request.statements)
            is_spoken_of |= any(scope.lan == router.name for scope in request.needs.leases)
            for _ in range(
                max(wanted, is_spoken_of) - sum(self.sites.subnet_count(lan) for lan in self._lans_of(router))
            ):
                self._add_lan(router)

    def _stated_count(self, router: Node) -> int | None:
        for where in (
            {"device": router.name},
            {"group": Group.BRANCHES if router.role is Role.BRANCH else Group.ROUTERS},
            {"group": Group.ROUTERS},
        ):
            if (count := self.request.value("network.lan_count", **where)) is not None:
                return int(count)
        return None

    def _add_plain_lans(self) -> None:
        """The first and the last router get a LAN first, so that there is a path to test. The rest are spread out."""
        request, routers = self.request, self._routers
        addressed = {each.node for each in self.layout.addresses if each.physical_port}
        bare = [each for each in routers if not self._lans_of(each) and self._stated_count(each) is None]
        waiting = sum(not lan.hosts for lan in self._lans)
        if not self.may_add_pcs:
            room = len(self.sites.loose_pcs) - waiting
        elif self.layout.multilayer and (self.layout.providers or self.layout.tier(Role.CORE)):
            room = 0
        else:
            room = MOST_PLAIN_LANS - len(routers) + len(bare)
            bare = [router for router in bare if router not in addressed or not self._lans]
        for total in (request.value("network.lan_count"), len(request.value("network.lan_sizes") or []) or None):
            if total is not None:
                room = min(room, total - self._subnet_count())
        count = min(room, len(bare))
        ends = [router for router in bare if router in (routers[0], routers[-1])]
        spread = [bare[round(index * (len(bare) - 1) / max(count - 1, 1))] for index in range(count)]
        for router in sorted(list(dict.fromkeys([*ends, *spread]))[: max(count, 0)], key=routers.index):
            self._add_lan(router)

    def _subnet_count(self) -> int:
        pcs = [lan for lan in self._lans if lan.needs_host or any(host.role is None for host in lan.hosts)]
        return sum(self.sites.subnet_count(lan) for lan in pcs)

    def _add_wanted_lans(self) -> None:
        request = self.request
        known = {each.network for each in self.layout.addresses} | {each.typed for each in request.all(*PREFIX_KEYS)}
        loose = [each.typed for each in request.all("network.subnets") if each.typed.prefixlen < LINK_LENGTH]
        shared = sum(len(each.routers) > 2 and not each.is_lan for each in self.islands)
        names = {
            each.scope.lan.lower() for each in request.statements if each.scope.lan and each.scope.lan[0].isalpha()
        }
        names -= {name.lower() for name in (*map(str, self.layout.nodes), *self.sites.vlans.names.values())}
        stated = max(
            request.value("network.lan_count") or 0,
            len(request.value("network.lan_sizes") or []),
            len([network for network in loose if network not in known]) - shared,
            len([name for name in names if ":" not in name and not name.startswith("vlan ")]),
        )
        servers = len(self.sites.loose_hosts) - len(self.sites.loose_pcs)
        servers += sum(self.sites.subnet_count(lan) for lan in self._lans) - self._subnet_count()
        wanted = stated - servers if stated > request.needs.lans + servers else stated
        if not request.is_complete:
            is_empty = request.count(Group.HOSTS) == 0 or request.count(Group.PCS) == 0 or bool(self.layout.addresses)
            room = self._subnet_count() + len(self.sites.loose_pcs) + sum(not lan.hosts for lan in self._lans)
            needed = min(request.needs.lans, room) if request.counts_hosts else request.needs.lans
            wanted = max(wanted, needed, int(not is_empty and not servers))
        if not (stated or self.layout.addresses or request.chosen("network.cable")):
            hosts = len(self.sites.loose_pcs) if not self.may_add_pcs else 2 * len(self._routers)
            wanted = max(wanted, min(len(self.sites.loose_switches), 2 * len(self._routers), hosts))
        while self._subnet_count() < wanted:
            self._add_lan(
                self._routers[0]
                if not stated and self._subnet_count() < request.needs.lans
                else self._emptiest_router()
            )
        waiting = [lan for lan in self._lans if not lan.hosts]
        for lan in sorted(waiting, key=lambda lan: min(map(self.layout.nodes.index, lan.gateways))):
            lan.hosts.append(self._host_for(lan))

    def _host_for(self, lan: Island) -> Node:
        """PC2 goes behind R2, where both are there."""
        pcs, router = self.sites.loose_pcs, lan.gateways[0]
        if not pcs and not self.may_add_pcs and self.sites.loose_hosts:
            return self.sites.loose_hosts[0]
        is_one_each = len(pcs) >= len(self._routers) - self._routers.index(router) if router in self._routers else False
        twins = [pc for pc in pcs if is_one_each and pc.name[2:] == router.name[1:]]
        return next(iter([*twins, *pcs]), None) or self.layout.add(DeviceKind.HOST)

    def _place_servers(self) -> None:
        """Each has a LAN of its own, as far from the users as the network allows."""
        inner = [router for router in self._routers if router.role is not Role.PROVIDER]
        for server in [host for host in self.sites.loose_hosts if host.role is Role.SERVER]:
            total = self.request.value("network.lan_count")
            has_room = total is None or sum(map(self.sites.subnet_count, self._lans)) < total
            if inner and has_room and not server.vlan:
                self.islands.append(Island(routers=[End(inner[-1])], hosts=[server]))

    def _place_switches(self) -> None:
        """Islands that cannot do without a switch come first."""
        layout, spare = self.layout, self.sites.loose_switches
        bare = [island for island in self.islands if not island.switches]
        uncabled = [each for each in bare if not any(map(layout.is_wired, each.routers))]
        for island in [each for each in bare if len(each.routers) + len(each.hosts) > 2]:
            self.sites.give_switch(island)
        lans = [lan for lan in self._lans if lan in uncabled and not lan.switches]
        if (
            self.request.needs.lan_switches
            and self.request.count(Group.SWITCHES) is None
            and not is_detailed(self.request)
            and not any(each.has_vlans for each in self.islands)
        ):
            for lan in lans[: len(lans) if spare else 2]:
                self.sites.give_switch(lan)
        for lan in sorted(lans, key=lambda lan: all(host.role for host in lan.hosts)):
            if self.sites.loose_switches and not lan.switches:
                self.sites.give_switch(lan)
        switched = [lan for lan in self._lans if lan.switches] or self._lans
        for lan in islice(cycle(switched), len(self.sites.loose_switches)):
            if lan.switches:
                merge(self.islands, [lan, self.sites.loose_switches[0]])
            else:
                self.sites.give_switch(lan)
        if self.request.needs.lan_switches and self.may_add_pcs:
            for lan in [
                each for each in self._lans if each.switches and len(each.hosts) == 1 and not each.hosts[0].role
            ]:
                lan.hosts.append(self.layout.add(DeviceKind.HOST))

    def _place_remaining_hosts(self) -> None:
        for host in self.sites.loose_hosts:
            switched = [lan for lan in self.islands if lan.switches and (lan in self._lans or not self._lans)]
            if host.vlan:
                switched = [lan for lan in switched if lan.has_vlans] or switched
            is_capped = self.request.value("network.lan_count") is not None or self.request.value("network.lan_sizes")
            if switched or ((is_capped or not self._routers) and self._lans):
                lan = min(switched or self._lans, key=lambda each: len(each.hosts))
                lan.hosts.append(host)
                if not lan.switches:
                    self.sites.give_switch(lan)
            else:
                routers = [End(self._emptiest_router())] if self._routers else []
                self.islands.append(Island(routers=routers, hosts=[host]))

    def _add_internet_server(self) -> None:
        """Where no host may be added, the provider's loopback stands in."""
        providers = [node for node in self.layout.providers if node.is_router]
        has_one = any(each.hosts and set(each.gateways) <= set(providers) for each in self.islands if each.gateways)
        has_one |= any(each.node in providers and each.is_loopback for each in self.layout.addresses)
        for island in self.islands:
            if island.needs_host and not island.hosts and (self.may_add_pcs or not has_one):
                island.hosts.append(self.layout.add(DeviceKind.HOST))
                has_one = True
        if providers and self.may_add_pcs and not has_one:
            self.islands.append(Island(routers=[End(providers[0])], hosts=[self.layout.add(DeviceKind.HOST)]))
