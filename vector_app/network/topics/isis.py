from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.isis import IsisAdjacent, IsisEnabled, IsisRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.elements import Box, Member, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, on_interface, pings, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, RoutingProtocol, Trouble
from vector_app.network.topics.routing_domain import Domain, passive_lines

ENABLE = "ip router isis"
POINT_TO_POINT = "isis network point-to-point"


def in_process(*lines: str) -> list[str]:
    return under("router isis", *lines)


def _area(site: Site) -> str:
    return site.options.isis_area or f"49.{site.random('isis area').randrange(2, 100) if site.seed else 1:04}"


def _system_id(router: Box) -> str:
    return f"0000.0000.{router.number:04}"


def _is_pair(link: Subnet) -> bool:
    return len(link.routers) == 2


def _is_passive(site: Site) -> bool:
    return not site.refuses(Feature.PASSIVE_INTERFACES)


def _advertise(site: Site, stubs: list[Member], no: str = "") -> list[str]:
    if _is_passive(site):
        return in_process(*passive_lines(stubs, no))
    return [line for stub in stubs for line in on_interface(stub, no + ENABLE)]


def _adjacency(end: Member) -> list[Check]:
    return [IsisAdjacent(device=end.device, neighbor=end.peer.device, interface=end.interface, level=2)]


class Isis(RoutingProtocol):
    id = TopicId.ISIS
    order = Phase.INTERIOR_ROUTING - 10
    source = RouteSource.ISIS
    distance = 115
    honours = ("isis_area", Feature.PASSIVE_INTERFACES)

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3)

    def originate_default(self, site: Site, router: Box) -> list[str]:
        return in_process("default-information originate")

    def _advertised(self, domain: Domain, stub: Member) -> list[Check]:
        passive = _is_passive(domain.site) or None
        checks: list[Check] = [IsisEnabled(device=stub.device, interface=stub.interface, passive=passive)]
        if listener := domain.listener(stub):
            source = self.source_for(domain.site, stub.subnet)
            checks.append(Route(device=listener.name, prefix=stub.subnet.network, source=source, exact=True))
        return checks

    def tasks(self, site: Site) -> Iterator[Task]:
        domain, area = Domain.of(self, site), _area(site)
        routers, ends, stubs, far = domain.routers, domain.ends, domain.stubs, domain.far
        nets = {router: f"{area}.{_system_id(router)}.00" for router in routers}
        yield self.task(
            "process",
            site,
            steps=[
                configure(router, *in_process(f"net {net}", "is-type level-2-only", "metric-style wide"))
                for router, net in nets.items()
            ],
            checks=[
                IsisRunning(device=each.name, system_id=_system_id(each), area=area, levels=[2], metric_style="wide")
                for each in routers
            ],
            verify=[run(routers[0], "show isis database")],
            area=area,
            ids={router: _system_id(router) for router in routers},
            example=nets[routers[0]],
        )
        yield self.task(
            "neighbors",
            site,
            steps=by_box((e.box, on_interface(e, ENABLE, *[POINT_TO_POINT] * _is_pair(e.subnet))) for e in ends),
            checks=[
                *(check for link in domain.links for end in link.routers[:-1] for check in _adjacency(end)),
                *(
                    IsisEnabled(device=end.device, interface=end.interface, point_to_point=True)
                    for end in ends
                    if _is_pair(end.subnet)
                ),
            ],
            verify=[run(ends[0].box, "show isis neighbors"), run(ends[0].box, "show isis database")],
            links=domain.links,
        )
        if not stubs:
            return
        yield self.task(
            "lans",
            site,
            steps=domain.on_routers(stubs, lambda own: _advertise(site, own)),
            checks=[*(check for stub in stubs for check in self._advertised(domain, stub)), *pings(domain.pairs)],
            verify=[
                run(routers[0], "show ip route isis | begin Gateway"),
                *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
            ],
            networks=list(dict.fromkeys(stub.subnet for stub in stubs)),
            passive=_is_passive(site),
            far=far,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        domain = Domain.of(self, site)
        for end in domain.ends:
            level_1, passive = "isis circuit-type level-1", f"passive-interface {end.interface}"
            faults = [
                ("isis-not-enabled", on_interface(end, f"no {ENABLE}"), on_interface(end, ENABLE)),
                ("level-mismatch", on_interface(end, level_1), on_interface(end, f"no {level_1}")),
                ("isis-passive-link", in_process(passive), [*in_process(f"no {passive}"), *on_interface(end, ENABLE)]),
                ("isis-network-type", on_interface(end, f"no {POINT_TO_POINT}"), on_interface(end, POINT_TO_POINT)),
            ]
            for kind, plant, fix in faults if _is_pair(end.subnet) else faults[:-1]:
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(end.box, *plant)],
                    fix=[configure(end.box, *fix)],
                    symptom=_adjacency(end.peer if _is_pair(end.subnet) else end),
                    verify=[run(end.peer.box, "show isis neighbors")],
                    touches=[end.subnet],
                    end=end,
                )
        for stub in domain.stubs:
            if len(stub.subnet.routers) == 1:
                yield self.trouble(
                    "isis-missing-lan",
                    site,
                    plant=[configure(stub.box, *_advertise(site, [stub], "no "))],
                    fix=[configure(stub.box, *_advertise(site, [stub]))],
                    symptom=self._advertised(domain, stub),
                    touches=[stub.subnet],
                    stub=stub,
                )
