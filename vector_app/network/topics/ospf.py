from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRouterId
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.site import Box, Member, Role, Site
from vector_app.network.topics.composer.steps import configure, host_pairs, on_interface, pings, run, under, wildcarded
from vector_app.network.topics.composer.topic import Needs, Phase, RoutingProtocol, Trouble


def process_id(site: Site) -> int:
    return site.options.ospf_process or 1


def in_process(site: Site, *lines: str) -> list[str]:
    return under(f"router ospf {process_id(site)}", *lines)


def network_line(member: Member, area: int) -> str:
    return f"network {wildcarded(member.subnet.network)} area {area}"


class Ospf(RoutingProtocol):
    id = TopicId.OSPF
    order = Phase.INTERIOR_ROUTING
    source = RouteSource.OSPF
    distance = 110
    honours = ("ospf_process", Feature.PASSIVE_INTERFACES)

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3)

    def originate_default(self, site: Site, router: Box) -> list[str]:
        return in_process(site, "default-information originate")

    def _ends(self, site: Site) -> list[Member]:
        return [member for link in site.links for member in link.routers]

    def _stubs(self, site: Site) -> list[Member]:
        stubs = (subnet for subnet in site.with_role(Role.LAN, Role.LOOPBACK) if not subnet.static_only)
        return [member for subnet in stubs for member in subnet.routers]

    def _each_router(self, site: Site, lines: dict[Member, str]) -> list[Step]:
        return [
            configure(router, *in_process(site, *own))
            for router in site.routers
            if (own := [line for member, line in lines.items() if member.box is router])
        ]

    def tasks(self, site: Site) -> Iterator[Task]:
        first, ends, stubs = site.routers[0], self._ends(site), self._stubs(site)
        gateways = [member for member in stubs if member.subnet.role is Role.LAN]
        pairs = host_pairs(site, dict.fromkeys(member.subnet for member in gateways))
        yield self.task(
            "process",
            site,
            steps=[configure(router, *in_process(site, f"router-id {router.router_id}")) for router in site.routers],
            checks=[OspfRouterId(device=router.name, router_id=router.router_id) for router in site.routers],
            verify=[run(first, "show ip ospf | include Routing Process")],
            process=process_id(site),
        )
        yield self.task(
            "neighbors",
            site,
            steps=self._each_router(site, {end: network_line(end, 0) for end in ends}),
            checks=[check for link in site.links for end in link.routers[:-1] for check in _adjacency(end)],
            verify=[run(first, "show ip ospf neighbor")],
            example=ends[0],
        )
        far = next((pair for pair in reversed(pairs) if pair[0] is pairs[0][0]), None)
        yield self.task(
            "lans",
            site,
            steps=self._each_router(site, {stub: network_line(stub, 0) for stub in stubs}),
            checks=[*(check for stub in stubs for check in _advertised(site, stub)), *pings(pairs)],
            verify=[
                run(first, "show ip route ospf | begin Gateway"),
                *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
            ],
            networks=list(dict.fromkeys(stub.subnet for stub in stubs)),
            far=far,
        )
        yield self.task(
            "passive",
            site,
            steps=self._each_router(site, {port: f"passive-interface {port.interface}" for port in gateways}),
            checks=[OspfEnabled(device=port.device, interface=port.interface, passive=True) for port in gateways],
            verify=[run(gateways[0].box, f"show ip ospf interface {gateways[0].interface} | include Area|Hello")],
            ports=gateways,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for end in self._ends(site):
            right, passive = network_line(end, 0), f"passive-interface {end.interface}"
            for kind, plant, fix in (
                (
                    "area-mismatch",
                    in_process(site, f"no {right}", network_line(end, 1)),
                    in_process(site, f"no {network_line(end, 1)}", right),
                ),
                (
                    "timer-mismatch",
                    on_interface(end, "ip ospf hello-interval 5"),
                    on_interface(end, "no ip ospf hello-interval"),
                ),
                ("passive-link", in_process(site, passive), in_process(site, f"no {passive}")),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(end.box, *plant)],
                    fix=[configure(end.box, *fix)],
                    symptom=_adjacency(end.peer),
                    verify=[run(end.peer.box, "show ip ospf neighbor")],
                    touches=[end.subnet],
                    end=end,
                )
        for stub in self._stubs(site):
            if len(stub.subnet.routers) == 1:
                yield self.trouble(
                    "missing-network",
                    site,
                    plant=[configure(stub.box, *in_process(site, f"no {network_line(stub, 0)}"))],
                    fix=[configure(stub.box, *in_process(site, network_line(stub, 0)))],
                    symptom=_advertised(site, stub),
                    touches=[stub.subnet],
                    stub=stub,
                )


def _adjacency(end: Member) -> list[Check]:
    return [
        OspfAdjacent(device=end.device, neighbor=end.peer.device, interface=end.interface),
        OspfEnabled(device=end.device, interface=end.interface, area=0),
    ]


def _advertised(site: Site, stub: Member) -> list[Check]:
    """The farthest router in the list has the route, so it crossed the whole area."""
    others = (router for router in site.routers if not stub.subnet.on(router))
    listener = max(others, key=lambda router: abs(router.number - stub.box.number), default=None)
    checks: list[Check] = [OspfEnabled(device=stub.device, interface=stub.interface, area=0)]
    if listener:
        checks.append(Route(device=listener.name, prefix=stub.subnet.network, source=RouteSource.OSPF, exact=True))
    return checks
