from collections.abc import Iterable, Iterator

from vector_app.network.ios.config.rip import classful
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.rip import RipEnabled, RipRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.elements import Box, Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, pings, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, RoutingProtocol, Trouble
from vector_app.network.topics.routing_domain import Domain, boxes_on, passive_lines

MOST_HOPS = 14


def in_process(*lines: str) -> list[str]:
    return under("router rip", *lines)


def _network_line(member: Member) -> str:
    return f"network {classful(member.ip).network_address}"


def _on(router: Box, members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.box is router]


def _enabled(member: Member, passive: bool | None = None) -> Check:
    return RipEnabled(device=member.device, interface=member.interface, passive=passive)


class Rip(RoutingProtocol):
    id = TopicId.RIP
    order = Phase.INTERIOR_ROUTING - 20
    source = RouteSource.RIP
    distance = 120
    honours = (Feature.PASSIVE_INTERFACES,)

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3)

    def originate_default(self, site: Site, router: Box) -> list[str]:
        return in_process("default-information originate")

    def arrange(self, site: Site) -> None:
        site.subnetted_lans = True

    def setup(self, site: Site) -> tuple[()]:
        """Only now is it known which links RIP runs on, and so how far its routes must travel."""
        groups = [boxes_on(link) for link in self.links(site)]
        for router in self.routers(site):
            near = {router}
            for _ in range(MOST_HOPS):
                near = near.union(*(group for group in groups if group & near))
            if any(group & near and group - near for group in groups):
                raise ImpossibleSpec(self.phrase("too_far", most=MOST_HOPS + 1))
        return ()

    def tasks(self, site: Site) -> Iterator[Task]:
        domain = Domain.of(self, site)
        if not (routers := domain.routers):
            return
        yield self.task(
            "process",
            site,
            steps=[configure(router, *in_process("version 2")) for router in routers],
            checks=[RipRunning(device=router.name, version=2) for router in routers],
            verify=[run(routers[0], "show ip protocols | include Routing Protocol|version")],
            routers=routers,
        )
        yield self._networks(site, domain)
        far = domain.far
        yield self.task(
            "summary",
            site,
            steps=[configure(router, *in_process("no auto-summary")) for router in routers],
            checks=[
                *(RipRunning(device=router.name, auto_summary=False) for router in routers),
                *(check for stub in domain.stubs for check in self._learned(domain, stub)),
                *pings(domain.pairs),
            ],
            verify=[
                run(routers[0], "show ip route rip | begin Gateway"),
                *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
            ],
            hidden=next((classful(stub.ip) for stub in domain.stubs if _is_hidden(domain, stub)), None),
            far=far,
        )
        if (gateways := domain.gateways) and not site.refuses(Feature.PASSIVE_INTERFACES):
            yield self.task(
                "passive",
                site,
                steps=domain.on_routers(gateways, lambda own: in_process(*passive_lines(own))),
                checks=[_enabled(port, passive=True) for port in gateways],
                verify=[run(gateways[0].box, "show ip protocols | begin Routing for Networks")],
                ports=gateways,
            )

    def _networks(self, site: Site, domain: Domain) -> Task:
        members = [*domain.ends, *domain.stubs]
        lines = {router: list(dict.fromkeys(map(_network_line, _on(router, members)))) for router in domain.routers}
        # A classful statement also takes in links that are not meant to carry RIP.
        strays = [
            port
            for router in domain.routers
            for port in site.members(router, Role.LINK, Role.UPLINK)
            if port not in members and _network_line(port) in lines[router]
        ]
        return self.task(
            "networks",
            site,
            steps=[
                configure(router, *in_process(*own, *passive_lines(_on(router, strays))))
                for router, own in lines.items()
            ],
            checks=[
                *(_enabled(end, passive=False) for end in domain.ends),
                *map(_enabled, domain.stubs),
                *(_enabled(port, passive=True) for port in strays),
            ],
            verify=[run(domain.routers[0], "show ip rip database")],
            links=domain.links,
            networks=list(dict.fromkeys(stub.subnet for stub in domain.stubs)),
            strays=strays,
            example=members[0],
            major=classful(members[0].ip).network_address,
        )

    def _learned(self, domain: Domain, stub: Member) -> list[Check]:
        source, listener = self.source_for(domain.site, stub.subnet), domain.listener(stub)
        return [Route(device=listener.name, prefix=stub.subnet.network, source=source, exact=True)] if listener else []

    def troubles(self, site: Site) -> Iterator[Trouble]:
        domain = Domain.of(self, site)
        for stub in (stub for stub in domain.gateways if len(stub.subnet.routers) == 1):
            router, network = stub.box, _network_line(stub)
            if not (ends := _on(router, domain.ends)):
                continue
            faults = [
                ("rip-version", ["version 1"], ["version 2"], RipRunning(device=router.name, version=2)),
                ("rip-passive-link", passive_lines(ends), passive_lines(ends, "no "), _enabled(ends[0], passive=False)),
            ]
            if _is_hidden(domain, stub):
                running = RipRunning(device=router.name, auto_summary=False)
                faults.append(("auto-summary", ["auto-summary"], ["no auto-summary"], running))
            if network not in map(_network_line, ends):
                faults.append(("rip-missing-network", [f"no {network}"], [network], _enabled(stub)))
            for kind, plant, fix, setting in faults:
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(router, *in_process(*plant))],
                    fix=[configure(router, *in_process(*fix))],
                    symptom=[*self._learned(domain, stub), setting],
                    verify=[run(domain.listener(stub) or router, "show ip route rip | begin Gateway")],
                    touches=[f"{router} rip"],
                    stub=stub,
                    ends=ends,
                    listener=domain.listener(stub),
                    major=classful(stub.ip),
                )


def _is_hidden(domain: Domain, stub: Member) -> bool:
    """Whether auto-summary would keep a subnet from the router's neighbours."""
    major = classful(stub.ip)
    return stub.subnet.network != major and all(end.ip not in major for end in _on(stub.box, domain.ends))
