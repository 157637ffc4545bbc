from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent, Ospfv3Enabled, Ospfv3RouterId
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.site import Box, Member, Role, Site
from vector_app.network.topics.composer.steps import by_box, configure, host_pairs, on_interface, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.families import Ipv6Family


def _process_id(site: Site) -> int:
    return site.options.ospf_process or 1


def in_process(site: Site, *lines: str) -> list[str]:
    return under(f"ipv6 router ospf {_process_id(site)}", *lines)


def _area_line(site: Site, area: int = 0) -> str:
    return f"ipv6 ospf {_process_id(site)} area {area}"


def _enable(site: Site, members: list[Member]) -> list[Step]:
    return by_box((member.box, on_interface(member, _area_line(site))) for member in members)


def _ends(site: Site) -> list[Member]:
    return [member for link in site.links for member in link.routers]


def _stubs(site: Site) -> list[Member]:
    subnets = (subnet for subnet in site.with_role(Role.LAN, Role.LOOPBACK) if not subnet.static_only)
    return [member for subnet in subnets for member in subnet.routers if member.box in site.routers]


def _adjacency(end: Member) -> list[Check]:
    """On a shared segment, two routers that are neither DR nor BDR stop short of FULL."""
    enabled = Ospfv3Enabled(device=end.device, interface=end.interface, area=0)
    adjacent = Ospfv3Adjacent(device=end.device, neighbor=end.peer.device, interface=end.interface)
    return [adjacent, enabled] if len(end.subnet.routers) <= 3 else [enabled]


def _advertised(site: Site, stub: Member) -> list[Check]:
    """The farthest router in the list has the route, so it crossed the whole area."""
    others = (router for router in site.routers if not stub.subnet.on(router))
    listener: Box | None = max(others, key=lambda router: abs(router.number - stub.box.number), default=None)
    checks: list[Check] = [Ospfv3Enabled(device=stub.device, interface=stub.interface, area=0)]
    if listener:
        prefix = Ipv6Family(site).network(stub.subnet)
        checks.append(Route(device=listener.name, prefix=prefix, source=RouteSource.OSPF, exact=True))
    return checks


class Ospfv3(Topic):
    id = TopicId.OSPFV3
    order = Phase.INTERIOR_ROUTING + 20
    honours = ("ospf_process", Feature.PASSIVE_INTERFACES, Feature.OSPF_INTERFACE_COMMANDS)

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3, topics=(TopicId.IPV6_ADDRESSING,))

    def tasks(self, site: Site) -> Iterator[Task]:
        family, first, stubs = Ipv6Family(site), site.routers[0], _stubs(site)
        gateways = [member for member in stubs if member.subnet.role is Role.LAN]
        pairs = host_pairs(site, dict.fromkeys(member.subnet for member in gateways))
        far = next((pair for pair in reversed(pairs) if pair[0] is pairs[0][0]), None)
        yield self.task(
            "process",
            site,
            steps=[configure(router, *in_process(site, f"router-id {router.router_id}")) for router in site.routers],
            checks=[Ospfv3RouterId(device=router.name, router_id=router.router_id) for router in site.routers],
            verify=[run(first, "show ipv6 ospf | include Routing Process")],
            process=_process_id(site),
        )
        yield self.task(
            "neighbors",
            site,
            steps=_enable(site, _ends(site)),
            checks=[check for link in site.links for end in link.routers[:-1] for check in _adjacency(end)],
            verify=[run(first, "show ipv6 ospf neighbor")],
        )
        yield self.task(
            "lans",
            site,
            steps=_enable(site, stubs),
            checks=[*(check for stub in stubs for check in _advertised(site, stub)), *family.pings(pairs)],
            verify=[
                run(first, "show ipv6 route ospf"),
                *([run(far[0].box, f"traceroute {family.ip(far[1])}")] if far else []),
            ],
            networks=list(dict.fromkeys(family.network(stub.subnet) for stub in stubs)),
            far=far,
        )
        if gateways and not site.refuses(Feature.PASSIVE_INTERFACES):
            yield self.task(
                "passive",
                site,
                steps=[
                    configure(router, *in_process(site, *own))
                    for router in site.routers
                    if (own := [f"passive-interface {port.interface}" for port in gateways if port.box is router])
                ],
                checks=[Ospfv3Enabled(device=port.device, interface=port.interface, passive=True) for port in gateways],
                verify=[run(gateways[0].box, f"show ipv6 ospf interface {gateways[0].interface} | include Area|Hello")],
                ports=gateways,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        family, enable = Ipv6Family(site), _area_line(site)
        for end in (end for end in _ends(site) if len(end.subnet.routers) == 2):
            passive, hello = f"passive-interface {end.interface}", "ipv6 ospf hello-interval"
            for kind, plant, fix in (
                ("ospfv3-area-mismatch", on_interface(end, _area_line(site, 1)), on_interface(end, enable)),
                ("ospfv3-timer-mismatch", on_interface(end, f"{hello} 5"), on_interface(end, f"no {hello}")),
                ("ospfv3-passive-link", in_process(site, passive), in_process(site, f"no {passive}")),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(end.box, *plant)],
                    fix=[configure(end.box, *fix)],
                    symptom=_adjacency(end.peer),
                    verify=[run(end.peer.box, "show ipv6 ospf neighbor")],
                    touches=[family.network(end.subnet)],
                    end=end,
                )
        for stub in (stub for stub in _stubs(site) if len(stub.subnet.routers) == 1):
            yield self.trouble(
                "ospfv3-missing-lan",
                site,
                plant=[configure(stub.box, *on_interface(stub, f"no {enable}"))],
                fix=_enable(site, [stub]),
                symptom=_advertised(site, stub),
                touches=[family.network(stub.subnet)],
                stub=stub,
                prefix=family.network(stub.subnet),
            )
