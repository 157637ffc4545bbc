"""Splits the site into two routing domains, and joins them at one boundary router."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.ios.config.rip import classful
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import AreaType, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.steps import DEFAULT, configure, host_pairs, pings, run, under
from vector_app.network.topics.composer.topic import TOPICS, Needs, Topic, Trouble
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.ospf_plan import OspfPlan, process_id
from vector_app.network.topics.peering import BGP_ORDER, INTERIOR, Peering
from vector_app.network.topics.routing_domain import boxes_on, reached
from vector_app.network.topics.static_routing import Hop, Reserved

NAMES = {
    TopicId.EBGP: "BGP",
    TopicId.STATIC_ROUTING: "static routing",
    TopicId.RIP: "RIP",
    TopicId.ISIS: "IS-IS",
    TopicId.OSPF: "OSPF",
}
SOURCES = {
    TopicId.EBGP: RouteSource.BGP,
    TopicId.STATIC_ROUTING: RouteSource.STATIC,
    TopicId.RIP: RouteSource.RIP,
    TopicId.ISIS: RouteSource.ISIS,
    TopicId.OSPF: RouteSource.OSPF,
}
OPTIONS = {TopicId.EBGP: "", TopicId.RIP: " metric 1", TopicId.ISIS: "", TopicId.OSPF: " subnets"}
FILTER = "SITE-ROUTES"


@dataclass
class Division:
    outer: list[Box] = field(default_factory=list)
    """The routers that run only the first of the two protocols."""
    boundary: Box | None = None


def _protocols(spec: Spec) -> list[TopicId]:
    """The two sides, the outer one first. Those that the request names are used, and OSPF and RIP make up the rest."""
    asked = spec.named_topics
    asked |= {TopicId.OSPF} if TopicId.OSPF_MULTI_AREA in asked else set()
    named = [topic for topic in NAMES if topic in asked]
    spare = [
        topic for topic in (TopicId.OSPF, TopicId.RIP, TopicId.ISIS) if topic not in (*named, *spec.excluded_topics)
    ]
    if TopicId.EBGP in named:
        interior = [topic for topic in named[::-1] if topic in INTERIOR]
        return [TopicId.EBGP, *interior, *spare][:2]
    return sorted([*named[::-1], *spare][:2], key=list(NAMES).index)


def divide(site: Site) -> Division:
    """Say which protocol runs on each subnet. Asking again covers the subnets that have been added since."""
    division, (first, second) = site[Division], _protocols(site.spec)
    if first is TopicId.EBGP:
        # The ASes are the domains. Only one border router redistributes, so that no route is fed back in by another.
        peering = site[Peering]
        division.outer = [router for router in site.routers if router not in peering.inside]
        division.boundary = next(reversed(peering.borders), None)
        return division
    if not division.boundary:
        division.outer, division.boundary = _split(site, alone=first is TopicId.STATIC_ROUTING)
    for subnet in site.with_role(Role.LINK, Role.LAN, Role.LOOPBACK):
        if first is TopicId.STATIC_ROUTING and subnet.routers:
            subnet.static_only = False
        is_outer = bool(boxes_on(subnet) & set(division.outer))
        if subnet.routed_by is None or {first, second} & set(subnet.routed_by):
            others = (topic for topic in subnet.routed_by or [TopicId.OSPFV3] if topic not in (first, second))
            subnet.routed_by = (first if is_outer else second, *others)
    return division


def _split(site: Site, *, alone: bool) -> tuple[list[Box], Box]:
    """The most even split at a router that all traffic must cross. With no such router, one is split off."""
    routers, links = site.routers, site.links
    splits: list[tuple[list[Box], Box]] = []
    for boundary in routers:
        parts = {frozenset(reached(each, links, [boundary])) for each in routers if each is not boundary}
        ordered = sorted(parts, key=lambda part: (site.edge in part, min(box.number for box in part)))
        if outer := {box for part in ordered[: 1 if alone else len(ordered) // 2] for box in part if len(parts) > 1}:
            splits.append(([router for router in routers if router in outer], boundary))
    if splits:
        return min(splits, key=lambda split: len(split[0]) if alone else abs(2 * len(split[0]) + 1.5 - len(routers)))
    return routers[:1], next(
        end.box for link in links if link.on(routers[0]) for end in link.routers if end.box is not routers[0]
    )


@dataclass(frozen=True)
class Crossing:
    """One direction of the redistribution."""

    site: Site
    boundary: Box
    source: TopicId
    into: TopicId

    @property
    def names(self) -> tuple[str, str]:
        return NAMES[self.source], NAMES[self.into]

    def _process(self, protocol: TopicId) -> str:
        if protocol is TopicId.EBGP:
            return f"bgp {self.site[Peering].as_of[self.boundary]}"
        return f"ospf {process_id(self.site)}" if protocol is TopicId.OSPF else SOURCES[protocol]

    @property
    def origin(self) -> str:
        return self._process(self.source)

    @property
    def line(self) -> str:
        return f"redistribute {self.origin}{OPTIONS[self.into]}"

    @property
    def lines(self) -> list[str]:
        """Routes from IS-IS, and static ones, come without the boundary router's own networks."""
        needs_connected = self.source is TopicId.ISIS and any(subnet.on(self.boundary) for subnet in self.subnets)
        return [self.line, *[f"redistribute connected{OPTIONS[self.into]}"] * needs_connected]

    @property
    def subnets(self) -> list[Subnet]:
        return [each for each in self.site.with_role(Role.LAN, Role.LOOPBACK) if _runs(self.source, each)]

    @property
    def listener(self) -> Box:
        """The router of the other side that is farthest from the boundary, unless a stub area shields it."""
        site = self.site
        shielded = [
            box for area, inside in site[OspfPlan].areas.items() if area.type is not AreaType.NORMAL for box in inside
        ]
        others = [end.box for link in site.links if _runs(self.into, link) for end in link.routers]
        others = [box for box in others if box not in site[Peering].borders] or others
        return max(
            others,
            key=lambda box: (box is not self.boundary, box not in shielded, abs(box.number - self.boundary.number)),
        )

    @property
    def routes(self) -> list[Check]:
        listener = self.listener
        runs_both = any(_runs(self.source, port.subnet) for port in self.site.members(listener))
        source = None if runs_both else SOURCES[self.into]
        return [
            Route(device=listener.name, prefix=subnet.network, source=source)
            for subnet in self.subnets
            if not subnet.on(listener)
        ]

    def step(self, *lines: str, before: tuple[str, ...] = ()) -> Step:
        return configure(self.boundary, *before, *under(f"router {self._process(self.into)}", *lines))


def _runs(topic: TopicId, subnet: Subnet) -> bool:
    return topic in (subnet.routed_by or ()) and not subnet.static_only


class Redistribution(Topic):
    id = TopicId.REDISTRIBUTION
    order = BGP_ORDER + 6

    def needs(self, spec: Spec) -> Needs:
        protocols = _protocols(spec)
        if len(protocols) < 2:
            raise ImpossibleSpec(self.phrase("two_protocols"))
        return Needs(routers=3, usual_routers=4, topics=(TopicId.IPV4_ADDRESSING, *protocols))

    def arrange(self, site: Site) -> None:
        division, (first, second) = divide(site), _protocols(site.spec)
        if extra := [each for each in site.lineup.protocols if each.id in NAMES and each.id not in (first, second)]:
            raise ImpossibleSpec(self.phrase("three_protocols", title=extra[0].title))
        peering = site[Peering]
        if (
            not any(_runs(second, link) for link in site.links)
            or (first is TopicId.STATIC_ROUTING and len(division.outer) > 1)
            or (first is TopicId.EBGP and peering.borders == peering.inside)
        ):
            raise ImpossibleSpec(self.phrase("no_split"))
        for crossing in self._crossings(site) if site.is_fixed else []:
            if not any(not subnet.on(crossing.listener) for subnet in crossing.subnets):
                side = [router for router in site.routers if (router in division.outer) == (crossing.source is first)]
                raise Undrawn(phrase("add_lan", router=max(side, key=lambda router: router is not division.boundary)))
        if first is TopicId.STATIC_ROUTING:
            # The only static routes in this lab are the ones that get redistributed.
            site[Reserved].routes |= {(router, subnet) for router in site.routers for subnet in site.subnets}
        names = [TOPICS[each].title for each in (first, second)]
        site.notes.append(self.phrase("division", outer=division.outer, boundary=division.boundary, names=names))

    def _crossings(self, site: Site) -> list[Crossing]:
        first, second = _protocols(site.spec)
        boundary = (divide(site) if first is TopicId.EBGP else site[Division]).boundary
        assert boundary
        both = [Crossing(site, boundary, first, second), Crossing(site, boundary, second, first)]
        return [crossing for crossing in both if crossing.into in OPTIONS]

    def _pings(self, site: Site, inward: Crossing) -> list[Check]:
        pairs = host_pairs(site, (lan for lan in site.lans if not lan.static_only))
        return list(pings((a, b) for a, b in pairs if (a.subnet in inward.subnets) != (b.subnet in inward.subnets)))

    def tasks(self, site: Site) -> Iterator[Task]:
        crossings = self._crossings(site)
        if crossings[0].source is TopicId.STATIC_ROUTING:
            yield self._branch(site, crossings[0])
        for crossing in crossings:
            is_last = crossing is crossings[-1]
            yield self.task(
                f"into-{SOURCES[crossing.into]}",
                site,
                steps=[crossing.step(*crossing.lines)],
                checks=[*crossing.routes, *(self._pings(site, crossings[0]) if is_last else ())],
                verify=[run(crossing.listener, f"show ip route {SOURCES[crossing.into]} | begin Gateway")],
                crossing=crossing,
                is_last=is_last,
                needs_connected=len(crossing.lines) > 1,
            )

    def _branch(self, site: Site, crossing: Crossing) -> Task:
        (branch,) = site[Division].outer
        link = next(link for link in site.links if {branch, crossing.boundary} <= boxes_on(link))
        ends = {end.box: end for end in link.routers}
        hops = [Hop(crossing.boundary, subnet.network, ends[branch]) for subnet in crossing.subnets]
        out = Hop(branch, DEFAULT, ends[crossing.boundary])
        return self.task(
            "branch",
            site,
            steps=[configure(crossing.boundary, *(hop.line for hop in hops)), configure(branch, out.line)],
            checks=[
                Route(device=hop.router.name, prefix=hop.network, source=RouteSource.STATIC) for hop in (*hops, out)
            ],
            verify=[run(crossing.boundary, "show ip route static | begin Gateway")],
            crossing=crossing,
            branch=branch,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        crossings = self._crossings(site)
        for crossing in crossings:
            for kind, plant, fix in _faults(crossing):
                yield self.trouble(
                    kind,
                    site,
                    plant=[plant],
                    fix=[fix],
                    symptom=[*crossing.routes, *self._pings(site, crossings[0])],
                    verify=[run(crossing.listener, "show ip route | begin Gateway")],
                    touches=[f"redistribution into {crossing.into}"],
                    crossing=crossing,
                    map=FILTER,
                )


def _faults(crossing: Crossing) -> Iterator[tuple[str, Step, Step]]:
    """Each kind, with the step that plants it and the one that mends it."""
    bare, line = f"redistribute {crossing.origin}", crossing.line
    yield "missing-redistribution", crossing.step(f"no {bare}"), crossing.step(line)
    deny = tuple(under(f"route-map {FILTER} permit 10", "match tag 100"))
    if crossing.into is not TopicId.ISIS:
        plant = crossing.step(f"{line} route-map {FILTER}", before=deny)
        yield "redistribution-filter", plant, crossing.step(f"no {bare} route-map {FILTER}")
    has_subnets = any(each.network != classful(each.network.network_address) for each in crossing.subnets)
    if crossing.into is TopicId.RIP and crossing.source is not TopicId.STATIC_ROUTING:
        yield "missing-metric", crossing.step(f"no {bare}", bare), crossing.step(line)
    elif crossing.into is TopicId.OSPF and has_subnets:
        yield "missing-subnets", crossing.step(f"no {bare}", bare), crossing.step(line)
