from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.elements import Box, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import DEFAULT, by_box, host_pairs, pings, run
from vector_app.network.topics.composer.topic import Needs, Trouble
from vector_app.network.topics.peering import (
    BGP_ORDER,
    INTERIOR,
    BgpTopic,
    Peering,
    announces,
    distances,
    hears,
    interior_protocols,
    network_line,
)


class Ebgp(BgpTopic):
    id = TopicId.EBGP
    order = BGP_ORDER
    distance = 20
    honours = ("as_numbers",)

    def needs(self, spec: Spec) -> Needs:
        if spec.named_topics & {*INTERIOR, TopicId.IBGP}:
            return Needs(routers=3, usual_routers=4)
        return Needs(routers=2, usual_routers=len(set(spec.options.as_numbers)) or 3)

    def _relies_on_default(self, site: Site) -> bool:
        """With an IGP and no iBGP, only the border routers run BGP. The rest follow a default, or redistribution."""
        return bool(site[Peering].inside) and not site.has(TopicId.IBGP, TopicId.REDISTRIBUTION)

    def _announcements(self, site: Site) -> list[tuple[Box, Subnet]]:
        plan = site[Peering]
        speakers = {session.near.box for session in plan.external}
        own = [(stub.box, stub.subnet) for stub in self.stubs(site) if stub.box in speakers]
        if not self._relies_on_default(site):
            return own
        behind = [lan for lan in site.lans if not (self.runs_on(lan) or lan.static_only)]
        return [*((border, lan) for border in plan.borders for lan in behind), *own]

    def _spread(self, site: Site, router: Box, subnet: Subnet) -> list[Check]:
        """It is announced, and the farthest router of another AS that eBGP alone can tell has heard."""
        plan = site[Peering]
        if any(member.subnet is subnet for member in plan.filtered):
            return [announces(router, subnet)]
        if plan.inside:
            listeners = [session.far.box for session in plan.external if session.near.box is router]
        else:
            listeners = list(distances(site, router, site.routers))
        return [announces(router, subnet), *(hears(each, subnet) for each in listeners[-1:] if not subnet.on(each))]

    def tasks(self, site: Site) -> Iterator[Task]:
        plan, announced = site[Peering], self._announcements(site)
        speakers = [router for router in plan.as_of if any(each.near.box is router for each in plan.external)]
        sessions = [each for each in plan.external if each.near.box.number < each.far.box.number]
        yield self.process_task(site, speakers)
        yield self.task(
            "sessions",
            site,
            steps=plan.steps((session.near.box, plan.remote_as(session)) for session in plan.external),
            checks=[session.is_up for session in sessions],
            verify=[run(speakers[0], "show ip bgp summary | begin Neighbor")],
            sessions=sessions,
            as_of=plan.as_of,
        )
        pairs = host_pairs(
            site, [lan for lan in site.lans if any((each, lan) in announced for each in speakers if lan.on(each))]
        )
        if plan.inside:
            pairs = [(a, b) for a, b in pairs if not all(each.subnet.routers[0].box in plan.inside for each in (a, b))]
        yield self.task(
            "networks",
            site,
            steps=plan.steps((router, network_line(subnet.network)) for router, subnet in announced),
            checks=[*(check for each in announced for check in self._spread(site, *each)), *pings(pairs)],
            verify=[
                run(speakers[0], "show ip bgp | begin Network"),
                run(speakers[0], "show ip route bgp | begin Gateway"),
                *(run(source.box, f"traceroute {target.ip}") for source, target in pairs[-1:]),
            ],
            announced={each: own for each in speakers if (own := [net for box, net in announced if box is each])},
            pairs=pairs,
        )
        if self._relies_on_default(site):
            yield self._default_task(site)

    def _default_task(self, site: Site) -> Task:
        plan = site[Peering]
        inward = [session for session in plan.external if session.far.box in plan.inside]
        lines = [(each.near.box, plan.within(each.near.box, each.line("default-originate"))) for each in inward]
        lines += [
            (border, protocol.originate_default(site, border))
            for protocol in interior_protocols(site)
            for border in plan.borders
            if border in protocol.routers(site)
        ]
        return self.task(
            "default",
            site,
            steps=by_box(lines),
            checks=[
                *(Route(device=router.name, prefix=DEFAULT) for router in plan.inside),
                *pings(host_pairs(site, [lan for lan in site.lans if not lan.static_only])),
            ],
            verify=[run(plan.inside[0], "show ip route | include Gateway|0.0.0.0/0")],
            outsider=inward[0].near.box,
            plan=plan,
            protocols=[protocol.title for protocol in interior_protocols(site)],
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        plan = site[Peering]
        for session in plan.external:
            right, shut = plan.remote_as(session), session.line("shutdown")
            number = plan.as_of[session.far.box]
            wrong_as = next(
                each for each in (number - 10, number + 10, number + 1) if each > 0 and each not in plan.as_of.values()
            )
            password = session.line("password peering")
            yield self.session_trouble(
                "wrong-remote-as", site, session, [session.line(f"remote-as {wrong_as}")], [right]
            )
            yield self.session_trouble("neighbor-shutdown", site, session, [shut], [f"no {shut}"])
            yield self.session_trouble("bgp-password", site, session, [password], [f"no {session.line('password')}"])
            # Removing a neighbour would take its other lines with it.
            if not (site.has(TopicId.BGP_POLICY) or self._relies_on_default(site)):
                wrong = f"neighbor {session.far.box.router_id}"
                plant = [f"no neighbor {session.far.ip}", f"{wrong} remote-as {number}"]
                yield self.session_trouble("wrong-neighbor-address", site, session, plant, [f"no {wrong}", right])
        announced = self._announcements(site)
        for router, subnet in announced:
            if subnet in site.lans and sum(other is subnet for _, other in announced) == 1:
                yield from self.network_troubles(site, router, subnet, self._spread(site, router, subnet))
