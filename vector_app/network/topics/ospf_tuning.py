"""The OSPF tasks that a lab has only when they are asked for: link types, timers, keys, costs and the DR."""

from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfEnabled
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.spec import Feature, Kind, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Member, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, on_interface, run
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.ospf_plan import OspfPlan, adjacencies, in_process
from vector_app.network.topics.routing_domain import Domain

HELLO, DEAD = 5, 15
REFERENCE_MBPS = 10_000
GIGABIT_COST = REFERENCE_MBPS // 1000
HIGH_COST = 500
HIGH_PRIORITY = 200


def md5_key(site: Site) -> str:
    random = site.random("ospf key")
    return f"{random.choice(['Heron', 'Otter', 'Lynx', 'Raven'])}{random.randrange(100, 1000)}"


def _on_each(members: list[Member], *lines: str) -> list[Step]:
    return by_box((member.box, on_interface(member, *lines)) for member in members)


def _each_has(members: list[Member], **values: object) -> list[Check]:
    return [OspfEnabled.model_validate({"device": m.device, "interface": m.interface, **values}) for m in members]


def _show(end: Member, pattern: str) -> Step:
    return run(end.box, f"show ip ospf interface {end.interface} | include {pattern}")


@dataclass(frozen=True)
class Tuning:
    topic: Topic
    site: Site
    domain: Domain

    def tasks(self) -> Iterator[Task]:
        site, plan = self.site, self.site[OspfPlan]
        pairs = [link for link in self.domain.links if len(link.routers) == 2 and link is not plan.segment]
        if site.wants(Feature.OSPF_POINT_TO_POINT) and pairs:
            yield self._point_to_point(pairs)
        if site.wants(Feature.OSPF_TIMERS):
            yield self._timers()
        if site.wants(Feature.OSPF_AUTHENTICATION):
            yield self._authentication()
        if plan.costly:
            yield from self._costs(plan.costly)
        if plan.segment:
            yield self._election(plan.segment)

    def _point_to_point(self, links: list[Subnet]) -> Task:
        ends = [end for link in links for end in link.routers]
        return self.topic.task(
            "point-to-point",
            self.site,
            steps=_on_each(ends, "ip ospf network point-to-point"),
            checks=[*_each_has(ends, state="P2P"), *adjacencies(links)],
            verify=[run(ends[0].box, "show ip ospf neighbor")],
            links=links,
        )

    def _timers(self) -> Task:
        ends = self.domain.ends
        return self.topic.task(
            "timers",
            self.site,
            steps=_on_each(ends, f"ip ospf hello-interval {HELLO}", f"ip ospf dead-interval {DEAD}"),
            checks=[*_each_has(ends, hello=HELLO, dead=DEAD), *adjacencies(self.domain.links)],
            verify=[_show(ends[0], "Timer|Neighbor Count")],
            hello=HELLO,
            dead=DEAD,
        )

    def _authentication(self) -> Task:
        ends, key = self.domain.ends, md5_key(self.site)
        return self.topic.task(
            "authentication",
            self.site,
            steps=_on_each(ends, f"ip ospf message-digest-key 1 md5 {key}", "ip ospf authentication message-digest"),
            checks=[*_each_has(ends, md5_key=key), *adjacencies(self.domain.links)],
            verify=[_show(ends[0], "Neighbor Count|authentication|key")],
            key_text=key,
        )

    def _costs(self, costly: Subnet) -> Iterator[Task]:
        site, domain, (near, far) = self.site, self.domain, costly.routers
        line = f"auto-cost reference-bandwidth {REFERENCE_MBPS}"
        plain = [member for member in (*domain.ends, *domain.gateways) if member.subnet is not costly]
        yield self.topic.task(
            "reference",
            site,
            steps=[configure(router, *in_process(site, line)) for router in domain.routers],
            checks=_each_has(list({member.box: member for member in plain}.values()), cost=GIGABIT_COST),
            verify=[run(near.box, "show ip ospf interface brief")],
            cost=GIGABIT_COST,
        )
        beyond = [
            (end, stub.subnet)
            for end, other in ((near, far), (far, near))
            for stub in domain.stubs
            if stub.box is other.box and not stub.subnet.on(end.box)
        ]
        yield self.topic.task(
            "cost",
            site,
            steps=_on_each([near, far], f"ip ospf cost {HIGH_COST}"),
            checks=[
                *(
                    Route(device=e.device, prefix=lan.network, interface=e.interface, present=False)
                    for e, lan in beyond
                ),
                *(Route(device=end.device, prefix=lan.network) for end, lan in beyond),
                *_each_has([near, far], cost=HIGH_COST),
                *adjacencies([costly]),
            ],
            verify=[run(near.box, "show ip route ospf | begin Gateway")],
            near=near,
            far=far,
            cost=HIGH_COST,
        )

    def _election(self, segment: Subnet) -> Task:
        site, plan = self.site, self.site[OspfPlan]
        winner, barred = ([end for end in segment.routers if end.box is box] for box in (plan.winner, plan.barred))
        # Routers that boot with these priorities elect whoever is up first, so only a learner's own election is graded.
        is_held = site.teaches(TopicId.OSPF) and site.spec.kind is Kind.BUILD
        rivals = [end.box for end in segment.routers if is_held and end not in (*winner, *barred)]
        return self.topic.task(
            "election",
            site,
            steps=[
                *_on_each(winner, f"ip ospf priority {HIGH_PRIORITY}"),
                *_on_each(barred, "ip ospf priority 0"),
                # A router that restarts cannot take a role that the winner could have, so once each is enough.
                *(run(rival, "clear ip ospf process", "yes") for rival in rivals),
            ],
            checks=[
                *_each_has(winner, priority=HIGH_PRIORITY, state="DR" if is_held else None),
                *_each_has(barred, priority=0, state="DROTHER"),
                *adjacencies([segment]),
            ],
            verify=[run(barred[0].box, "show ip ospf neighbor"), _show(barred[0], "State|Designated")],
            segment=segment,
            winner=plan.winner,
            barred=plan.barred,
            priority=HIGH_PRIORITY,
        )
