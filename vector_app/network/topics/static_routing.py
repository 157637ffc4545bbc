from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Network

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.site import Box, Member, Role, Site, Subnet
from vector_app.network.topics.composer.steps import by_box, configure, host_pairs, masked, pings, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble

MOST_TASKS = 4
LINKS_TOO_UP_TO = 4
"""In a larger network only the LANs get routes, or the typing would swamp the lesson."""


@dataclass(frozen=True)
class Hop:
    """One static route."""

    router: Box
    network: IPv4Network
    via: Member
    distance: int = 1

    @property
    def line(self) -> str:
        return f"ip route {masked(self.network)} {self.via.ip}{f' {self.distance}' if self.distance > 1 else ''}"

    @property
    def out_of(self) -> Member:
        own = self.via.subnet.on(self.router)
        assert own
        return own


@dataclass
class Reserved:
    """Routes that another topic teaches."""

    routes: set[tuple[Box, Subnet]] = field(default_factory=set)


class StaticRouting(Topic):
    id = TopicId.STATIC_ROUTING
    order = Phase.INTERIOR_ROUTING + 60

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=2, usual_routers=3)

    def populate(self, site: Site) -> None:
        if site.lineup.protocols:
            # Beside a protocol, static routes get a LAN of their own to reach, or they would only override it.
            site.lan(site.routers[-1]).static_only = True

    def hops(self, site: Site) -> list[Hop]:
        if site.lineup.protocols:
            destinations = [lan for lan in site.lans if lan.static_only]
        else:
            destinations = site.with_role(Role.LAN, Role.LOOPBACK)
            destinations += site.links if len(site.routers) <= LINKS_TOO_UP_TO and not site.protected else []
        return [
            Hop(router, subnet.network, via)
            for router in site.routers
            for subnet in destinations
            if (router, subnet) not in site[Reserved].routes and (via := site.next_hop(router, subnet))
        ]

    def tasks(self, site: Site) -> Iterator[Task]:
        hops = self.hops(site)
        routers = list(dict.fromkeys(hop.router for hop in hops))
        size = -(-len(routers) // MOST_TASKS)
        for number, start in enumerate(range(0, len(routers), size or 1), start=1):
            group = routers[start : start + size]
            own = [hop for hop in hops if hop.router in group]
            pairs = self._pairs(site) if group[-1] is routers[-1] else []
            far = pairs[-1] if site.lineup.protocols and pairs else max(pairs, key=_span, default=None)
            yield self.task(
                "routes",
                site,
                suffix=number,
                steps=by_box((hop.router, [hop.line]) for hop in own),
                checks=[*(_has_route(site, hop) for hop in own), *pings(pairs)],
                verify=[
                    run(group[0], "show ip route static | begin Gateway"),
                    *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
                ],
                routers=group,
                hops=own,
                is_first=number == 1,
                far=far,
            )

    def _pairs(self, site: Site) -> list[tuple[Member, Member]]:
        """With some routes left to a later topic, traffic that needs them cannot be tested yet."""
        return [] if site[Reserved].routes else host_pairs(site, site.lans)

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for hop in self.hops(site):
            target = next((lan for lan in site.lans if lan.network == hop.network and lan.hosts), None)
            sources = [member.subnet for member in site.members(hop.router, Role.LAN) if member.subnet.hosts]
            if not (target and sources):
                continue
            source, host = sources[0].hosts[0], target.hosts[0]
            elsewhere = IPv4Network((int(hop.network.network_address) ^ (1 << 23), hop.network.prefixlen))
            for kind, wrong in (
                ("missing-route", None),
                ("wrong-next-hop", f"ip route {masked(hop.network)} {source.ip}"),
                ("wrong-prefix", f"ip route {masked(elsewhere)} {hop.via.ip}"),
            ):
                symptom: list[Check] = [Ping(device=source.device, to=host.device), _has_route(site, hop)]
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(hop.router, f"no {hop.line}", *filter(None, [wrong]))],
                    fix=[configure(hop.router, *([f"no {wrong}"] if wrong else []), hop.line)],
                    symptom=symptom,
                    verify=[run(source.box, f"ping -c 2 {host.ip}")],
                    touches=[f"{hop.router} route {hop.network}"],
                    hop=hop,
                    source=source,
                    host=host,
                    elsewhere=elsewhere,
                )


def _span(pair: tuple[Member, Member]) -> int:
    return abs(pair[0].subnet.routers[0].box.number - pair[1].subnet.routers[0].box.number)


def _has_route(site: Site, hop: Hop) -> Route:
    """A summary or a default route will do, unless the lab goes on to add a default route of its own."""
    return Route(device=hop.router.name, prefix=hop.network, source=RouteSource.STATIC, exact=bool(site.provider))
