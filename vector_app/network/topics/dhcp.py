from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network
from typing import Any

from vector_app.network.lab.checks.dhcp import Leased
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.steps import configure, masked, on_interface, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.dhcp_plan import DhcpPlan, Scope, leasing, name_pools, new_lan, with_client
from vector_app.network.topics.premises import ACL_TOPICS

DNS_SERVERS = ("192.0.2.53", "192.0.2.153", "192.0.2.35")
DOMAINS = ("office.example", "branch.example", "campus.example")
LEASE_HOURS = (8, 12, 4)
WITH_VLANS = {TopicId.VLAN, TopicId.TRUNK}
WITH_PROVIDER = {TopicId.NAT, TopicId.DEFAULT_ROUTE}
PART_BROKEN = {"wrong-default-router": "gateway", "missing-dns-server": "DNS"}
"""Any other fault leaves a client with no lease at all, and one of those is enough for each."""


def _choice(site: Site, choices: tuple[Any, ...]) -> Any:
    return site.variant(f"dhcp {choices}", choices)


def _leased_uplink(site: Site) -> Subnet | None:
    """Where there is a provider's router, the natural client is the port that faces it."""
    is_wanted = site.wants(Feature.DHCP_CLIENT) and site.lineup.provider_is_router
    return site.with_role(Role.UPLINK)[0] if is_wanted else None


class Dhcp(Topic):
    id = TopicId.DHCP
    order = Phase.SERVICES + 70
    honours = (Feature.DHCP_RELAY, Feature.DHCP_CLIENT, "dhcp_pool_names", "domain_name")
    carries_traffic = False

    def needs(self, spec: Spec) -> Needs:
        others, options = spec.named_topics - {self.id}, spec.options
        has_vlans = bool(others & WITH_VLANS) and TopicId.INTER_VLAN not in spec.excluded_topics
        on_switch = has_vlans or TopicId.INTER_VLAN in others
        must_relay = Feature.DHCP_RELAY in options.features
        spare = Feature.DHCP_CLIENT in options.features and not others & WITH_PROVIDER
        may_relay = not others and Feature.DHCP_RELAY not in options.excluded_features
        inside = (spec.constraints.routers - spare) if spec.constraints.routers else 1 + (must_relay or may_relay)
        return Needs(
            routers=2 if must_relay else int(not (on_switch and spec.constraints.routers == 0)),
            usual_routers=1 + (must_relay or may_relay) + spare,
            usual_switches=0 if on_switch or TopicId.FHRP in others else 1 + (inside > 1 and (must_relay or may_relay)),
            routing=must_relay or not spare or inside > 1,
            topics=(TopicId.IPV4_ADDRESSING, *[TopicId.INTER_VLAN] * has_vlans),
        )

    def connect(self, site: Site) -> None:
        if not site.wants(Feature.DHCP_CLIENT) or site.lineup.provider_is_router:
            return
        needed = max(topic.needs(site.spec).routers for topic in site.lineup.topics)
        if len(site.routers) > needed and not site.subnets:
            site[DhcpPlan].spare_router = site.routers.pop()
        else:
            site.notes.append(self.phrase("no_router_to_spare"))

    def populate(self, site: Site) -> None:
        plan = site[DhcpPlan]
        if site.is_fixed:
            self._choose_clients(site, plan)
            return
        switched = [lan for lan in site.lans if lan.routers and lan.switches and not lan.is_cabled]
        if not (switched or site.routers):
            raise ImpossibleSpec(self.phrase("no_server"))
        plan.server = switched[0].routers[0].box if switched else site.routers[0]
        local = [lan for lan in switched if lan.on(plan.server)] or [new_lan(site, plan.server)]
        plan.local = [with_client(site, lan) for lan in local]
        far = [router for router in site.routers if not local[0].on(router)]
        has_room = not site.refuses(Feature.DHCP_RELAY) and not switched
        if far and (site.wants(Feature.DHCP_RELAY) or has_room):
            plan.remote = [with_client(site, new_lan(site, far[-1]))]
        elif site.wants(Feature.DHCP_RELAY):
            site.notes.append(self.phrase("nowhere_to_relay"))

    def _choose_clients(self, site: Site, plan: DhcpPlan) -> None:
        """In a drawing, the clients are PCs that have no address set and that serve nothing."""
        routed = (lan for lan in site.lans if lan.routers and not lan.static_only)
        free = {lan: [pc for pc in lan.hosts if not (site.drawn_address(pc) or pc.box.services)] for lan in routed}
        lans = sorted((lan for lan in free if free[lan]), key=lambda lan: (not lan.vlan, len(lan.hosts) < 2))
        if not lans:
            raise Undrawn(self.phrase("add_client"))
        plan.server = lans[0].routers[0].box
        local = [lan for lan in lans if lan.vlan] or lans[:1]
        far = [lan for lan in lans if not lan.on(plan.server) and not site.refuses(Feature.DHCP_RELAY)]
        if site.wants(Feature.DHCP_RELAY) and not far:
            raise Undrawn(self.phrase("add_far_client", server=plan.server))
        remote = sorted(far, key=lambda lan: len(lan.hosts) > 1)[-1:]
        plan.local, plan.remote = ([leasing(site, free[lan][-1]) for lan in each] for each in (local, remote))

    def arrange(self, site: Site) -> None:
        plan = site[DhcpPlan]
        if len(site.routers) > 1:
            # Other topics send their traffic from a router's first LAN, and need a fixed address there.
            bare = [scope.lan for scope in (*plan.local, *plan.remote) if not scope.lan.hosts]
            site.subnets.sort(key=bare.__contains__)
        if plan.spare_router:
            lan = site.subnet(Role.LAN, plan.server)
            lan.is_cabled = True
            # Routing has been arranged by now, so this LAN goes the way of the server's own.
            lan.routed_by = plan.local[0].lan.routed_by
            for group in (group for group in site.summaries if plan.local[0].lan in group):
                group.append(lan)
            plan.branch = Scope(lan, plan.spare_router, site.plug(lan.members[0], plan.spare_router).b.port, "NEW-SITE")
        name_pools(site)

    def setup(self, site: Site) -> Iterator[Step]:
        plan = site[DhcpPlan]
        for scope in (*plan.local, *plan.remote):
            yield run(scope.client, f"dhclient {scope.interface}")
        if branch := plan.branch:
            yield configure(branch.client, *under(f"interface {branch.interface}", "no shutdown"))
        if uplink := _leased_uplink(site):
            # A default route from the lease would do the learner's work, where typing one is a task.
            gateway = [] if site.teaches(TopicId.DEFAULT_ROUTE) else [f"default-router {uplink.gateway}"]
            pool = under("ip dhcp pool CUSTOMERS", f"network {masked(uplink.network)}", *gateway)
            yield configure(uplink.members[0].box, *pool)

    def _beyond(self, site: Site, scope: Scope) -> IPv4Address | None:
        """An address that the client can reach only through its gateway, where there is one that no ACL guards."""
        if site.has(*ACL_TOPICS):
            return None
        is_online = site.has(TopicId.DEFAULT_ROUTE) and not (site.has(TopicId.NAT) and scope is site[DhcpPlan].branch)
        internet = [host.ip for each in site.with_role(Role.INTERNET) for host in each.hosts if is_online]
        own = [member.ip for member in site.members(site[DhcpPlan].server) if member.subnet is not scope.lan]
        # Not every way of routing carries the links' subnets, but a distant LAN always reaches the helper address.
        own = [self._helper(site)] if scope in site[DhcpPlan].remote else own
        return [*internet, *own, scope.lan.gateway][0]

    def _works(self, site: Site, scope: Scope) -> Leased:
        dns = _choice(site, DNS_SERVERS)
        return scope.leases(gateway=scope.lan.gateway, dns_server=dns, reaches=self._beyond(site, scope))

    def _gateway_lines(self, site: Site, scope: Scope) -> list[str]:
        return [f"default-router {scope.lan.gateway}", f"dns-server {_choice(site, DNS_SERVERS)}"]

    def _whole_pool(self, site: Site, scope: Scope) -> list[str]:
        network = f"network {masked(scope.lan.network)}"
        return [*scope.exclusions, *scope.in_pool(network, *self._gateway_lines(site, scope))]

    def _helper(self, site: Site) -> IPv4Address:
        return site[DhcpPlan].local[0].lan.routers[0].ip

    def tasks(self, site: Site) -> Iterator[Task]:
        plan = site[DhcpPlan]
        server, scopes = plan.server, plan.local
        domain, hours = site.options.domain_name or _choice(site, DOMAINS), _choice(site, LEASE_HOURS)
        values = {"server": server, "scopes": scopes, "dns": _choice(site, DNS_SERVERS)}
        renew = run(scopes[0].client, "dhclient")
        pools = [[*each.exclusions, *each.in_pool(f"network {masked(each.lan.network)}")] for each in scopes]
        yield self.task(
            "pool",
            site,
            steps=[configure(server, *(line for lines in pools for line in lines))],
            checks=[scope.leases() for scope in scopes],
            verify=[renew, run(server, "show ip dhcp binding")],
            **values,
        )
        yield self.task(
            "gateway",
            site,
            steps=[configure(server, *(x for each in scopes for x in each.in_pool(*self._gateway_lines(site, each))))],
            checks=[self._works(site, scope) for scope in scopes],
            verify=[renew, run(scopes[0].client, "ip route")],
            **values,
        )
        terms = (f"domain-name {domain}", f"lease 0 {hours}")
        yield self.task(
            "terms",
            site,
            steps=[configure(server, *(line for scope in scopes for line in scope.in_pool(*terms)))],
            checks=[scope.leases(domain=domain, hours=hours) for scope in scopes],
            verify=[renew],
            domain=domain,
            hours=hours,
            **values,
        )
        for scope in plan.remote:
            port, helper = scope.lan.routers[0], self._helper(site)
            yield self.task(
                "relay",
                site,
                steps=[
                    configure(server, *self._whole_pool(site, scope)),
                    configure(port.box, *on_interface(port, f"ip helper-address {helper}")),
                ],
                checks=[self._works(site, scope)],
                verify=[run(scope.client, "dhclient"), run(server, "show ip dhcp binding")],
                scope=scope,
                port=port,
                helper=helper,
                **values,
            )
        yield from self._client_tasks(site, values)

    def _client_tasks(self, site: Site, values: dict[str, Any]) -> Iterator[Task]:
        if scope := site[DhcpPlan].branch:
            port = under(f"interface {scope.interface}", "ip address dhcp")
            yield self.task(
                "client",
                site,
                steps=[configure(values["server"], *self._whole_pool(site, scope)), configure(scope.client, *port)],
                checks=[self._works(site, scope)],
                verify=[run(scope.client, "show dhcp lease"), run(scope.client, "show ip route | begin Gateway")],
                scope=scope,
                **values,
            )
        elif uplink := _leased_uplink(site):
            provider, edge = uplink.members
            yield self.task(
                "uplink",
                site,
                steps=[configure(edge.box, *on_interface(edge, "ip address dhcp"))],
                checks=[
                    Leased(device=edge.device, interface=edge.interface, network=uplink.network, reaches=provider.ip)
                ],
                verify=[run(edge.box, "show dhcp lease")],
                edge=edge,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        plan = site[DhcpPlan]
        yield self._trouble(site, plan.local[0], "dhcp-service-off", plan.server, ["no service dhcp"], ["service dhcp"])
        for scope in (*plan.local, *plan.remote):
            network, (gateway, dns) = scope.lan.network, self._gateway_lines(site, scope)
            elsewhere = IPv4Network((int(network.network_address) ^ (1 << 23), network.prefixlen))
            everything = f"ip dhcp excluded-address {network[1]} {network[-2]}"
            for kind, wrong, right in (
                ("wrong-default-router", f"default-router {scope.lan.wrong_gateway}", gateway),
                ("missing-dns-server", "no dns-server", dns),
                ("wrong-pool-network", f"network {masked(elsewhere)}", f"network {masked(network)}"),
            ):
                yield self._trouble(site, scope, kind, plan.server, scope.in_pool(wrong), scope.in_pool(right))
            plant = [*(f"no {line}" for line in scope.exclusions), everything]
            fix = [f"no {everything}", *scope.exclusions]
            yield self._trouble(site, scope, "pool-excluded", plan.server, plant, fix)
        for scope in plan.remote:
            port, helper = scope.lan.routers[0], f"ip helper-address {self._helper(site)}"
            for kind, wrongs in (
                ("missing-helper", []),
                ("wrong-helper", [f"ip helper-address {plan.local[0].lan.wrong_gateway}"]),
            ):
                plant = on_interface(port, f"no {helper}", *wrongs)
                fix = on_interface(port, *(f"no {wrong}" for wrong in wrongs), helper)
                yield self._trouble(site, scope, kind, port.box, plant, fix)

    def _trouble(self, site: Site, scope: Scope, kind: str, box: Box, plant: list[str], fix: list[str]) -> Trouble:
        return self.trouble(
            kind,
            site,
            plant=[configure(box, *plant)],
            fix=[configure(box, *fix)],
            symptom=[self._works(site, scope)],
            verify=[run(scope.client, "dhclient")],
            touches=[f"{scope.client} {PART_BROKEN.get(kind, 'lease')}"],
            scope=scope,
            box=box,
            dns=_choice(site, DNS_SERVERS),
        )
