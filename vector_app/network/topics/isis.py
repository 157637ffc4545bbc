from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.isis import IsisAdjacent, IsisEnabled, IsisRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.site import Box, Member, Role, Site, Subnet
from vector_app.network.topics.composer.steps import by_box, configure, host_pairs, on_interface, pings, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, RoutingProtocol, Trouble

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
        return in_process(*(f"{no}passive-interface {stub.interface}" for stub in stubs))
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

    def _ends(self, site: Site) -> list[Member]:
        return [member for link in self.links(site) for member in link.routers]

    def _advertised(self, site: Site, stub: Member) -> list[Check]:
        """The farthest router in the list has the route, so it crossed the whole network."""
        others = (router for router in self.routers(site) if not stub.subnet.on(router))
        listener = max(others, key=lambda router: abs(router.number - stub.box.number), default=None)
        checks: list[Check] = [
            IsisEnabled(device=stub.device, interface=stub.interface, passive=_is_passive(site) or None)
        ]
        if listener:
            source = self.source_for(site, stub.subnet)
            checks.append(Route(device=listener.name, prefix=stub.subnet.network, source=source, exact=True))
        return checks

    def tasks(self, site: Site) -> Iterator[Task]:
        routers, ends, stubs, area = self.routers(site), self._ends(site), self.stubs(site), _area(site)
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
                *(check for link in self.links(site) for end in link.routers[:-1] for check in _adjacency(end)),
                *(
                    IsisEnabled(device=end.device, interface=end.interface, point_to_point=True)
                    for end in ends
                    if _is_pair(end.subnet)
                ),
            ],
            verify=[run(ends[0].box, "show isis neighbors"), run(ends[0].box, "show isis database")],
            links=self.links(site),
        )
        if not stubs:
            return
        pairs = host_pairs(site, dict.fromkeys(stub.subnet for stub in stubs if stub.subnet.role is Role.LAN))
        far = next((pair for pair in reversed(pairs) if pair[0] is pairs[0][0]), None)
        yield self.task(
            "lans",
            site,
            steps=[
                configure(router, *_advertise(site, own))
                for router in routers
                if (own := [stub for stub in stubs if stub.box is router])
            ],
            checks=[*(check for stub in stubs for check in self._advertised(site, stub)), *pings(pairs)],
            verify=[
                run(routers[0], "show ip route isis | begin Gateway"),
                *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
            ],
            networks=list(dict.fromkeys(stub.subnet for stub in stubs)),
            passive=_is_passive(site),
            far=far,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for end in self._ends(site):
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
        for stub in self.stubs(site):
            if len(stub.subnet.routers) == 1:
                yield self.trouble(
                    "isis-missing-lan",
                    site,
                    plant=[configure(stub.box, *_advertise(site, [stub], "no "))],
                    fix=[configure(stub.box, *_advertise(site, [stub]))],
                    symptom=self._advertised(site, stub),
                    touches=[stub.subnet],
                    stub=stub,
                )
