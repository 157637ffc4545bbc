"""What the BGP topics share: which router is in which AS, who peers with whom, and the pieces of their tasks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Network
from itertools import chain, combinations, count, permutations

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.bgp import BgpRoute, BgpRunning, BgpSession
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.spec import ImpossibleSpec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import Phase, RoutingProtocol, Trouble
from vector_app.network.topics.composer.wording import phrase

BGP_ORDER = Phase.EXTERIOR_ROUTING - 50
"""Ahead of static and default routes, whose checks need a way back to every LAN."""
INTERIOR = (TopicId.OSPF, TopicId.ISIS, TopicId.RIP, TopicId.OSPF_MULTI_AREA)


@dataclass(frozen=True)
class Session:
    """One router's side of a BGP session, between two interfaces."""

    near: Member
    far: Member

    @property
    def back(self) -> "Session":
        return Session(self.far, self.near)

    def line(self, setting: str) -> str:
        return f"neighbor {self.far.ip} {setting}"

    @property
    def is_up(self) -> BgpSession:
        return BgpSession(device=self.near.device, neighbor=self.far.device, address=self.far.ip)

    @property
    def name(self) -> str:
        """The same from both sides."""
        return "bgp " + " ".join(sorted([str(self.near), str(self.far)]))


@dataclass
class Peering:
    as_of: dict[Box, int] = field(default_factory=dict)
    inside: list[Box] = field(default_factory=list)
    """The routers that share an AS and an IGP. With none, each router is an AS."""
    crossings: list[Session] = field(default_factory=list)
    """Both sides of each link between two ASes."""
    reflector: Box | None = None
    filtered: list[Member] = field(default_factory=list)
    """Loopbacks that are announced so that policy has something to stop."""
    preferred: Session | None = None
    """The exit that policy makes the whole of its AS use."""

    @property
    def external(self) -> list[Session]:
        """The eBGP sessions. A link that is kept for a floating route has none."""
        return [session for session in self.crossings if not session.near.subnet.backup]

    @property
    def borders(self) -> list[Box]:
        return [router for router in self.inside if any(session.near.box is router for session in self.external)]

    def members(self, router: Box) -> list[Box]:
        """The routers of the same AS."""
        return [other for other, number in self.as_of.items() if number == self.as_of[router]]

    def within(self, router: Box, *lines: str) -> list[str]:
        return under(f"router bgp {self.as_of[router]}", *lines)

    def step(self, router: Box, *lines: str) -> Step:
        return configure(router, *self.within(router, *lines))

    def steps(self, lines: Iterable[tuple[Box, str]]) -> list[Step]:
        gathered: dict[Box, list[str]] = {}
        for router, line in lines:
            gathered.setdefault(router, []).append(line)
        return [self.step(router, *gathered[router]) for router in self.as_of if router in gathered]

    def remote_as(self, session: Session) -> str:
        return session.line(f"remote-as {self.as_of[session.far.box]}")


def distances(site: Site, start: Box, among: Iterable[Box]) -> dict[Box, int]:
    """How many links away each router is, on paths that stay among these."""
    found, allowed, frontier = {start: 0}, set(among), [start]
    for router in frontier:
        for member in (member for link in site.links if link.on(router) for member in link.routers):
            if member.box in allowed and member.box not in found:
                found[member.box] = found[router] + 1
                frontier.append(member.box)
    return found


def network_line(prefix: IPv4Network) -> str:
    return f"network {prefix.network_address} mask {prefix.netmask}"


def announces(router: Box, subnet: Subnet) -> BgpRoute:
    return BgpRoute(device=router.name, prefix=subnet.network, learned_from=router.name)


def hears(router: Box, subnet: Subnet, sender: Box | None = None, *, present: bool = True) -> BgpRoute:
    return BgpRoute(device=router.name, prefix=subnet.network, learned_from=sender and sender.name, present=present)


def interior_protocols(site: Site) -> list[RoutingProtocol]:
    return [protocol for protocol in site.lineup.protocols if protocol.source is not RouteSource.BGP]


class BgpTopic(RoutingProtocol):
    source = RouteSource.BGP

    def populate(self, site: Site) -> None:
        self.divide(site)

    def divide(self, site: Site) -> None:
        """Put the routers into ASes early, so that an IGP knows its links by the time that it arranges them."""
        plan = site[Peering]
        if plan.as_of:
            return
        if site.has(TopicId.REDISTRIBUTION) and site.has(TopicId.IBGP, TopicId.BGP_POLICY):
            raise ImpossibleSpec(self.phrase("with_redistribution"))
        if interior := tuple(protocol.id for protocol in interior_protocols(site)):
            outsider = _outsider(site) if site.has(TopicId.EBGP) else None
            plan.inside = [router for router in site.routers if router is not outsider]
        systems = [*filter(None, [plan.inside]), *([each] for each in site.routers if each not in plan.inside)]
        asked = list(dict.fromkeys(site.options.as_numbers))
        start = 65001 + 10 * site.variant("as numbers", range(50))
        drawn = self._drawn_numbers(systems)
        asked = [number for number in asked if number not in drawn]
        numbers = chain(asked, (number for number in count(start) if number not in (*asked, *drawn)))
        for system, number in zip(systems, drawn, strict=True):
            plan.as_of |= dict.fromkeys(system, number or next(numbers))
        if spare := asked[drawn.count(None) :]:
            site.notes.append(self.phrase("spare_numbers", numbers=spare))
        for link in site.links:
            crossing = [
                Session(a, b) for a, b in permutations(link.routers, 2) if plan.as_of[a.box] != plan.as_of[b.box]
            ]
            plan.crossings += crossing
            is_inside = sum(member.box in plan.inside for member in link.routers) > 1
            link.routed_by = (link.routed_by or interior) if is_inside else (TopicId.EBGP,)

    def _drawn_numbers(self, systems: list[list[Box]]) -> list[int | None]:
        """The number that a drawing set for each AS, if it set one."""
        stated = [[router for router in system if router.as_number] for system in systems]
        for routers in stated:
            if len({router.as_number for router in routers}) > 1:
                raise Undrawn(phrase("as_numbers_differ", names=routers))
        for a, b in combinations((routers[0] for routers in stated if routers), 2):
            if a.as_number == b.as_number:
                raise Undrawn(phrase("as_number_shared", a=a, b=b))
        return [routers[0].as_number if routers else None for routers in stated]

    def arrange(self, site: Site) -> None:
        """The IGP carries the inside loopbacks, the LANs that it summarises, and with no iBGP the other LANs too."""
        plan, interior = site[Peering], tuple(protocol.id for protocol in interior_protocols(site))
        for subnet in site.with_role(Role.LAN, Role.LOOPBACK):
            if not any(member.box in plan.inside for member in subnet.routers):
                subnet.routed_by = (TopicId.EBGP,)
            elif subnet.role is Role.LAN and site.has(TopicId.IBGP) and subnet not in chain(*site.summaries):
                is_at_border = any(member.box in plan.borders for member in subnet.routers)
                subnet.routed_by = (TopicId.EBGP if is_at_border else TopicId.IBGP,)
            else:
                subnet.routed_by = subnet.routed_by or interior

    def process_task(self, site: Site, routers: list[Box]) -> Task:
        plan = site[Peering]
        return self.task(
            "process",
            site,
            steps=plan.steps((router, f"bgp router-id {router.router_id}") for router in routers),
            checks=[
                BgpRunning(device=each.name, as_number=plan.as_of[each], router_id=each.router_id) for each in routers
            ],
            verify=[run(routers[0], "show ip bgp summary | include identifier")],
            routers=routers,
            as_of=plan.as_of,
        )

    def session_trouble(self, kind: str, site: Site, session: Session, plant: list[str], fix: list[str]) -> Trouble:
        plan = site[Peering]
        return self.trouble(
            kind,
            site,
            plant=[plan.step(session.near.box, *plant)],
            fix=[plan.step(session.near.box, *fix)],
            symptom=[session.back.is_up],
            verify=[run(session.far.box, "show ip bgp summary | begin Neighbor")],
            touches=[session.name],
            near=session.near,
            far=session.far,
            as_of=plan.as_of,
        )

    def network_troubles(self, site: Site, router: Box, lan: Subnet, symptom: list[Check]) -> Iterator[Trouble]:
        plan, right = site[Peering], network_line(lan.network)
        wrong = network_line(next(lan.network.subnets()))
        for kind, plant, fix in (
            ("missing-bgp-network", [f"no {right}"], [right]),
            ("wrong-bgp-mask", [f"no {right}", wrong], [f"no {wrong}", right]),
        ):
            yield self.trouble(
                kind,
                site,
                plant=[plan.step(router, *plant)],
                fix=[plan.step(router, *fix)],
                symptom=symptom,
                verify=[run(router, "show ip bgp | begin Network")],
                touches=[lan],
                router=router,
                lan=lan,
            )


def _outsider(site: Site) -> Box:
    """The last router that the others can do without in reaching each other, or the one drawn in an AS of its own."""
    numbers = [router.as_number for router in site.routers]
    routers = site.routers[::-1]
    routers.sort(key=lambda each: numbers.count(each.as_number))
    rests = ((router, [other for other in site.routers if other is not router]) for router in routers)
    return next(
        (router for router, rest in rests if len(distances(site, rest[0], rest)) == len(rest)), site.routers[-1]
    )
