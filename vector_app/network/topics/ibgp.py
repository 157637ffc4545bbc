from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.elements import Box, Member, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, host_pairs, on_interface, pings, run
from vector_app.network.topics.composer.topic import TOPICS, Needs, Trouble
from vector_app.network.topics.peering import (
    BGP_ORDER,
    INTERIOR,
    BgpTopic,
    Peering,
    Session,
    announces,
    hears,
    network_line,
)
from vector_app.network.topics.premises import own_lans

MESH_UP_TO = 5
CLIENT = "route-reflector-client"
NEXT_HOP_SELF = "next-hop-self"


class Ibgp(BgpTopic):
    id = TopicId.IBGP
    order = BGP_ORDER + 2
    distance = 200
    honours = ("as_numbers", Feature.ROUTE_REFLECTOR, Feature.NEXT_HOP_SELF)

    def needs(self, spec: Spec) -> Needs:
        asked, features, routers = spec.named_topics, spec.options.features, spec.constraints.routers
        reflects = Feature.ROUTE_REFLECTOR in features
        if routers is not None and routers < 2 + reflects:
            raise ImpossibleSpec(self.phrase("too_few_to_reflect" if reflects else "too_few", routers=routers))
        topics = [TopicId.IPV4_ADDRESSING]
        if not asked.intersection(INTERIOR):
            if not (left := [each for each in INTERIOR if each in TOPICS and each not in spec.excluded_topics]):
                raise ImpossibleSpec(self.phrase("no_igp"))
            topics.append(left[0])
        has_room = routers is None or routers > 2 + reflects
        if Feature.NEXT_HOP_SELF in features and has_room and TopicId.EBGP not in spec.excluded_topics:
            topics.append(TopicId.EBGP)
        has_outside = bool({*asked, *topics} & {TopicId.EBGP, TopicId.BGP_POLICY})
        return Needs(
            routers=2 + reflects + has_outside,
            usual_routers=3 + reflects + has_outside,
            shape=Shape.STAR if reflects and TopicId.BGP_POLICY not in asked else None,
            topics=tuple(topics),
        )

    def populate(self, site: Site) -> None:
        super().populate(site)
        plan = site[Peering]
        for router in plan.inside:
            site.loopback(router)
        is_large = len(plan.inside) > MESH_UP_TO and not site.refuses(Feature.ROUTE_REFLECTOR)
        if site.wants(Feature.ROUTE_REFLECTOR) or is_large:
            plan.reflector = plan.inside[0]
        if site.wants(Feature.NEXT_HOP_SELF) and not plan.external:
            site.notes.append(self.phrase("no_outside"))
        if plan.external:
            if site.refuses(Feature.NEXT_HOP_SELF):
                raise ImpossibleSpec(self.phrase("needs_next_hop_self"))
            site.notes.append(
                self.phrase("outside", router=next(each for each in plan.as_of if each not in plan.inside))
            )

    def arrange(self, site: Site) -> None:
        plan = site[Peering]
        clients = [router for router in plan.inside if plan.reflector not in (None, router)]
        if clients and not any(own_lans(site, client) for client in clients):
            site.lan(clients[-1])
        super().arrange(site)

    def _sessions(self, site: Site) -> list[Session]:
        """Both sides of each."""
        plan = site[Peering]
        pairs = (pair for pair in permutations(plan.inside, 2) if plan.reflector in (None, *pair))
        return [Session(site.loopback(a), site.loopback(b)) for a, b in pairs]

    def _peers(self, site: Site, router: Box) -> list[Box]:
        return [session.far.box for session in self._sessions(site) if session.near.box is router]

    def _gateways(self, site: Site) -> list[Member]:
        inside = site[Peering].inside
        return [each for lan in _lans(site) for each in lan.routers if each.box in inside]

    def _spread(self, site: Site, gateway: Member) -> list[Check]:
        listener = self._peers(site, gateway.box)[-1]
        lan = gateway.subnet
        checks: list[Check] = [announces(gateway.box, lan), hears(listener, lan, gateway.box)]
        has_statics = site.has(TopicId.STATIC_ROUTING, TopicId.FLOATING_STATIC)
        if self.source_for(site, lan) and not (has_statics or lan.on(listener)):
            checks.append(Route(device=listener.name, prefix=lan.network, source=self.source, exact=True))
        return checks

    def _outside_lan(self, site: Site) -> Subnet | None:
        inside = {gateway.subnet for gateway in self._gateways(site)}
        return next((lan for lan in _lans(site) if lan not in inside), None)

    def _next_hops(self, site: Site) -> dict[Box, Check]:
        """For each border router, proof that others can use what it learns. Under policy only one tells them."""
        plan, lan = site[Peering], self._outside_lan(site)
        borders = [plan.preferred.near.box] if plan.preferred else plan.borders
        return {border: hears(self._peers(site, border)[-1], lan, border) for border in borders if lan}

    def _reflected(self, site: Site, a: Box, b: Box) -> list[Check]:
        """Each of two clients has the other's LANs from the reflector."""
        return [
            hears(listener, gateway.subnet, site[Peering].reflector)
            for owner, listener in ((a, b), (b, a))
            for gateway in self._gateways(site)
            if gateway.box is owner and len(gateway.subnet.routers) == 1
        ]

    def tasks(self, site: Site) -> Iterator[Task]:
        plan, sessions = site[Peering], self._sessions(site)
        first = plan.inside[0]
        if fresh := [router for router in plan.inside if router not in plan.borders]:
            yield self.process_task(site, fresh)
        yield self.task(
            "sessions",
            site,
            steps=plan.steps((each.near.box, line) for each in sessions for line in _neighbor_lines(plan, each)),
            checks=[each.is_up for each in sessions if each.near.box.number < each.far.box.number],
            verify=[run(first, "show ip bgp summary | begin Neighbor")],
            plan=plan,
            loopbacks=[site.loopback(router) for router in plan.inside],
        )
        inside_pings = pings(host_pairs(site, dict.fromkeys(gateway.subnet for gateway in self._gateways(site))))
        all_pings = pings(host_pairs(site, _lans(site)))
        if gateways := [gateway for gateway in self._gateways(site) if self.runs_on(gateway.subnet)]:
            yield self.task(
                "networks",
                site,
                steps=plan.steps((each.box, network_line(each.subnet.network)) for each in gateways),
                checks=[
                    *(check for gateway in gateways for check in self._spread(site, gateway)),
                    *([] if plan.reflector else inside_pings),
                ],
                verify=[run(first, "show ip bgp | begin Network")],
                gateways=gateways,
                plan=plan,
            )
        if next_hops := self._next_hops(site):
            border, lan = next(iter(next_hops)), self._outside_lan(site)
            yield self.task(
                "next-hop",
                site,
                steps=plan.steps(
                    (each.near.box, each.line(NEXT_HOP_SELF)) for each in sessions if each.near.box in plan.borders
                ),
                checks=[*next_hops.values(), *([] if plan.reflector else all_pings)],
                verify=[run(self._peers(site, border)[-1], f"show ip bgp {lan}")],
                plan=plan,
                lan=lan,
            )
        if plan.reflector:
            yield self._reflector_task(site, plan.reflector, list(all_pings))

    def _reflector_task(self, site: Site, reflector: Box, reachability: list[Check]) -> Task:
        plan, clients = site[Peering], self._peers(site, reflector)
        owner = next(
            (each for each in self._gateways(site) if each.subnet.routers == [each] and each.box in clients), None
        )
        if not owner:
            raise ImpossibleSpec(self.phrase("no_client_lan"))
        others = [client for client in clients if client is not owner.box]
        return self.task(
            "reflector",
            site,
            steps=plan.steps(
                (reflector, each.line(CLIENT)) for each in self._sessions(site) if each.near.box is reflector
            ),
            checks=[*(check for other in others for check in self._reflected(site, owner.box, other)), *reachability],
            verify=[run(others[-1], f"show ip bgp {owner.subnet}")],
            plan=plan,
            clients=clients,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        plan, sessions = site[Peering], self._sessions(site)
        for session in sessions:
            if session.near.box is not plan.reflector:
                yield from self._session_troubles(site, session)
        for gateway in self._gateways(site):
            if self.runs_on(gateway.subnet) and len(gateway.subnet.routers) == 1:
                yield from self.network_troubles(site, gateway.box, gateway.subnet, self._spread(site, gateway))
        for border, check in self._next_hops(site).items():
            own = [each for each in sessions if each.near.box is border]
            yield self._missing("missing-next-hop-self", site, own, NEXT_HOP_SELF, [check], lan=self._outside_lan(site))
        # One router that is not a client still hears the clients, and they hear it. It takes two to lose a route.
        for a, b in combinations([each for each in sessions if each.near.box is plan.reflector], 2):
            if checks := self._reflected(site, a.far.box, b.far.box):
                yield self._missing("missing-reflector-client", site, [a, b], CLIENT, checks)

    def _session_troubles(self, site: Site, session: Session) -> Iterator[Trouble]:
        plan, loopback = site[Peering], session.near
        wrong = session.line(f"remote-as {plan.as_of[loopback.box] % 65000 + 64512}")
        yield self.session_trouble("wrong-internal-as", site, session, [wrong], [plan.remote_as(session)])
        # Either end's call is enough for a session, so both must come from the wrong address.
        source = f"update-source {loopback.interface}"
        yield self._missing("missing-update-source", site, [session, session.back], source, [session.back.is_up])
        yield self.trouble(
            "loopback-down",
            site,
            plant=[configure(loopback.box, *on_interface(loopback, "shutdown"))],
            fix=[configure(loopback.box, *on_interface(loopback, "no shutdown"))],
            symptom=[session.back.is_up],
            verify=[run(session.far.box, "show ip bgp summary | begin Neighbor")],
            touches=[loopback.subnet, session.name],
            near=loopback,
            far=session.far,
        )

    def _missing(
        self, kind: str, site: Site, sessions: list[Session], setting: str, symptom: list[Check], **values: Any
    ) -> Trouble:
        plan = site[Peering]
        return self.trouble(
            kind,
            site,
            plant=plan.steps((each.near.box, f"no {each.line(setting)}") for each in sessions),
            fix=plan.steps((each.near.box, each.line(setting)) for each in sessions),
            symptom=symptom,
            touches=[session.name for session in sessions],
            near=sessions[0].near,
            far=sessions[0].far,
            others=[session.far.box for session in sessions],
            **values,
        )


def _lans(site: Site) -> list[Subnet]:
    """Those that BGP carries."""
    return [lan for lan in site.lans if {TopicId.IBGP, TopicId.EBGP} & {*(lan.routed_by or ())} and not lan.static_only]


def _neighbor_lines(plan: Peering, session: Session) -> list[str]:
    return [plan.remote_as(session), session.line(f"update-source {session.near.interface}")]
