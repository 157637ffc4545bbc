from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent, Ospfv3Enabled, Ospfv3RouterId
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, on_interface, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.families import Ipv6Family
from vector_app.network.topics.ospf_plan import process_id
from vector_app.network.topics.routing_domain import Domain, passive_lines


def in_process(site: Site, *lines: str) -> list[str]:
    return under(f"ipv6 router ospf {process_id(site)}", *lines)


def _area_line(site: Site, area: int = 0) -> str:
    return f"ipv6 ospf {process_id(site)} area {area}"


def _enable(site: Site, members: list[Member]) -> list[Step]:
    return by_box((member.box, on_interface(member, _area_line(site))) for member in members)


def _domain(site: Site) -> Domain:
    """It runs on every inside router, however the IPv4 protocols divide them."""
    subnets = (subnet for subnet in site.with_role(Role.LAN, Role.LOOPBACK) if not subnet.static_only)
    stubs = [member for subnet in subnets for member in subnet.routers if member.box in site.routers]
    return Domain(site, site.routers, site.links, stubs)


def _adjacency(end: Member) -> list[Check]:
    """On a shared segment, two routers that are neither DR nor BDR stop short of FULL."""
    enabled = Ospfv3Enabled(device=end.device, interface=end.interface, area=0)
    adjacent = Ospfv3Adjacent(device=end.device, neighbor=end.peer.device, interface=end.interface)
    return [adjacent, enabled] if len(end.subnet.routers) <= 3 else [enabled]


def _advertised(domain: Domain, stub: Member) -> list[Check]:
    checks: list[Check] = [Ospfv3Enabled(device=stub.device, interface=stub.interface, area=0)]
    if listener := domain.listener(stub):
        prefix = Ipv6Family(domain.site).network(stub.subnet)
        checks.append(Route(device=listener.name, prefix=prefix, source=RouteSource.OSPF, exact=True))
    return checks


class Ospfv3(Topic):
    id = TopicId.OSPFV3
    order = Phase.INTERIOR_ROUTING + 20
    honours = ("ospf_process", Feature.PASSIVE_INTERFACES, Feature.OSPF_INTERFACE_COMMANDS)

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3, topics=(TopicId.IPV6_ADDRESSING,))

    def tasks(self, site: Site) -> Iterator[Task]:
        family, domain, first = Ipv6Family(site), _domain(site), site.routers[0]
        stubs, gateways, far = domain.stubs, domain.gateways, domain.far
        yield self.task(
            "process",
            site,
            steps=[configure(router, *in_process(site, f"router-id {router.router_id}")) for router in site.routers],
            checks=[Ospfv3RouterId(device=router.name, router_id=router.router_id) for router in site.routers],
            verify=[run(first, "show ipv6 ospf | include Routing Process")],
            process=process_id(site),
        )
        yield self.task(
            "neighbors",
            site,
            steps=_enable(site, domain.ends),
            checks=[check for link in site.links for end in link.routers[:-1] for check in _adjacency(end)],
            verify=[run(first, "show ipv6 ospf neighbor")],
        )
        yield self.task(
            "lans",
            site,
            steps=_enable(site, stubs),
            checks=[*(check for stub in stubs for check in _advertised(domain, stub)), *family.pings(domain.pairs)],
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
                steps=domain.on_routers(gateways, lambda own: in_process(site, *passive_lines(own))),
                checks=[Ospfv3Enabled(device=port.device, interface=port.interface, passive=True) for port in gateways],
                verify=[run(gateways[0].box, f"show ipv6 ospf interface {gateways[0].interface} | include Area|Hello")],
                ports=gateways,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        family, domain, enable = Ipv6Family(site), _domain(site), _area_line(site)
        for end in (end for end in domain.ends if len(end.subnet.routers) == 2):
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
        for stub in (stub for stub in domain.stubs if len(stub.subnet.routers) == 1):
            yield self.trouble(
                "ospfv3-missing-lan",
                site,
                plant=[configure(stub.box, *on_interface(stub, f"no {enable}"))],
                fix=_enable(site, [stub]),
                symptom=_advertised(domain, stub),
                touches=[family.network(stub.subnet)],
                stub=stub,
                prefix=family.network(stub.subnet),
            )
