from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_network

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, host_pairs, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.families import (
    IPV4,
    Family,
    Ipv6Family,
    Prefix,
    is_ipv6_only,
    route_to,
    wants_ipv6,
)
from vector_app.network.topics.premises import own_lans
from vector_app.network.topics.spare_prefixes import quarters, spare_prefixes

MOST_TASKS = 4
LINKS_TOO_UP_TO = 4
"""In a larger network only the LANs get routes, or the typing would swamp the lesson."""
EXTRA_DIGIT = 10 << 8
"""Turns 192.168.2.0 into 192.168.12.0."""
SLIPPED_BIT = {4: 1 << 23, 6: 1 << 75}


@dataclass(frozen=True)
class Hop:
    """One static route."""

    router: Box
    network: Prefix
    via: Member
    distance: int = 1
    family: Family = IPV4
    by_interface: bool = False

    @property
    def next_hop(self) -> IPv4Address | IPv6Address:
        return self.family.next_hop(self.via)

    @property
    def names_interface(self) -> bool:
        return self.by_interface or self.next_hop.is_link_local

    @property
    def way(self) -> str:
        """IPv6 has no proxy ARP, so on Ethernet an exit interface needs a next hop beside it."""
        if not self.names_interface:
            return str(self.next_hop)
        return self.out_of.interface + (f" {self.next_hop}" if self.family.version == 6 else "")

    @property
    def line(self) -> str:
        return f"{route_to(self.network)} {self.way}{f' {self.distance}' if self.distance > 1 else ''}"

    @property
    def out_of(self) -> Member:
        own = self.via.subnet.on(self.router)
        assert own
        return own

    def replaced(self, wrong: str | None) -> Step:
        """The step that takes the route away, and may put a wrong line in its place."""
        return configure(self.router, f"no {self.line}", *([wrong] if wrong else []))

    def restored(self, wrong: str | None) -> Step:
        return configure(self.router, *([f"no {wrong}"] if wrong else []), self.line)


@dataclass(frozen=True)
class Beyond:
    """Loopbacks on one router, which the others are to reach by a single route."""

    key: str
    owner: Box
    prefix: Prefix
    loopbacks: dict[str, Prefix]

    @property
    def addresses(self) -> list[IPv4Address | IPv6Address]:
        return [network[min(1, network.num_addresses - 1)] for network in self.loopbacks.values()]

    def lines(self) -> Iterator[str]:
        for (name, network), ip in zip(self.loopbacks.items(), self.addresses, strict=True):
            address = f"ip address {ip} {network.netmask}"
            yield from under(
                f"interface {name}", address if ip.version == 4 else f"ipv6 address {ip}/{network.prefixlen}"
            )


@dataclass
class Reserved:
    """Routes that another topic teaches."""

    routes: set[tuple[Box, Subnet]] = field(default_factory=set)


def _versions(spec: Spec) -> list[int]:
    """As another topic's prerequisite, it routes only what that topic needs."""
    if is_ipv6_only(spec):
        return [6]
    return [4, 6] if wants_ipv6(spec) and TopicId.STATIC_ROUTING in spec.named_topics else [4]


def _families(site: Site) -> list[Family]:
    return [IPV4 if version == 4 else Ipv6Family(site) for version in _versions(site.spec)]


def _has_protocol(site: Site, version: int) -> bool:
    return bool(site.lineup.protocols) if version == 4 else site.has(TopicId.OSPFV3)


def _reserved(site: Site, family: Family) -> set[tuple[Box, Subnet]]:
    return site[Reserved].routes if family.version == _versions(site.spec)[0] else set()


def _beyond(site: Site, family: Family) -> Iterator[Beyond]:
    if site.wants(Feature.SUMMARY_ROUTE):
        summary = spare_prefixes(site, family)[0]
        loopbacks = {f"Loopback{11 + n}": each for n, each in enumerate(quarters(summary))}
        yield Beyond("summary", site.routers[-1], summary, loopbacks)
    if site.wants(Feature.HOST_ROUTE):
        host = ip_network(spare_prefixes(site, family)[1][9])
        yield Beyond("host", site.routers[0], host, {"Loopback9": host})


class StaticRouting(Topic):
    id = TopicId.STATIC_ROUTING
    order = Phase.INTERIOR_ROUTING + 60
    honours = (Feature.LINK_LOCAL_NEXT_HOPS, Feature.EXIT_INTERFACE_ROUTES, Feature.SUMMARY_ROUTE, Feature.HOST_ROUTE)

    def needs(self, spec: Spec) -> Needs:
        addressing = {4: TopicId.IPV4_ADDRESSING, 6: TopicId.IPV6_ADDRESSING}
        least = 1 if is_ipv6_only(spec) and self.id not in spec.named_topics else 2
        return Needs(routers=least, usual_routers=3, topics=tuple(addressing[each] for each in _versions(spec)))

    def populate(self, site: Site) -> None:
        if any(_has_protocol(site, version) for version in _versions(site.spec)):
            # Beside a protocol, static routes get a LAN of their own to reach, or they would only override it.
            drawn = own_lans(site, site.routers[-1])[1:] if site.is_fixed else []
            (drawn[-1] if drawn else site.lan(site.routers[-1])).static_only = True

    def setup(self, site: Site) -> list[Step]:
        return by_box((each.owner, each.lines()) for family in _families(site) for each in _beyond(site, family))

    def _hop(self, site: Site, family: Family, router: Box, network: Prefix, via: Member) -> Hop:
        return Hop(router, network, via, family=family, by_interface=site.wants(Feature.EXIT_INTERFACE_ROUTES))

    def hops(self, site: Site, family: Family = IPV4) -> list[Hop]:
        if _has_protocol(site, family.version):
            destinations = [lan for lan in site.lans if lan.static_only]
        else:
            destinations = site.with_role(Role.LAN, Role.LOOPBACK)
            destinations += site.links if len(site.routers) <= LINKS_TOO_UP_TO and not site.protected else []
        return [
            self._hop(site, family, router, family.network(subnet), via)
            for router in site.routers
            for subnet in destinations
            if (router, subnet) not in _reserved(site, family) and (via := site.next_hop(router, subnet))
        ]

    def tasks(self, site: Site) -> Iterator[Task]:
        families = _families(site)
        for family in families:
            yield from self._routes(site, family, MOST_TASKS // len(families))
            if len(site.routers) > 1:
                yield from (self._one_route(site, family, beyond) for beyond in _beyond(site, family))

    def _routes(self, site: Site, family: Family, most_tasks: int) -> Iterator[Task]:
        hops = self.hops(site, family)
        routers = list(dict.fromkeys(hop.router for hop in hops))
        size = -(-len(routers) // most_tasks)
        for number, start in enumerate(range(0, len(routers), size or 1), start=1):
            group = routers[start : start + size]
            own = [hop for hop in hops if hop.router in group]
            pairs = self._pairs(site, family) if group[-1] is routers[-1] else []
            far = pairs[-1] if _has_protocol(site, family.version) and pairs else max(pairs, key=_span, default=None)
            yield self.task(
                "routes",
                site,
                suffix=number if family.version == 4 else f"ipv6-{number}",
                steps=by_box((hop.router, [hop.line]) for hop in own),
                checks=[*(_has_route(site, hop) for hop in own), *family.pings(pairs)],
                verify=[
                    run(group[0], family.show_static),
                    *([run(far[0].box, f"traceroute {family.ip(far[1])}")] if far else []),
                ],
                routers=group,
                hops=own,
                is_first=number == 1,
                far=far,
                ipv6=family.version == 6,
            )

    def _one_route(self, site: Site, family: Family, beyond: Beyond) -> Task:
        home = Subnet(Role.LOOPBACK)
        home.join(beyond.owner, next(iter(beyond.loopbacks)))
        ways = {router: via for router in site.routers if (via := site.next_hop(router, home))}
        hops = [self._hop(site, family, router, beyond.prefix, via) for router, via in ways.items()]
        hosts = [] if _reserved(site, family) else [lan.hosts[0] for lan in site.lans if lan.hosts and lan.routers]
        testers = [host for host in hosts if not host.subnet.on(beyond.owner)]
        targets = dict.fromkeys([beyond.addresses[0], beyond.addresses[-1]])
        return self.task(
            beyond.key,
            site,
            suffix="" if family.version == 4 else "ipv6",
            steps=by_box((hop.router, [hop.line]) for hop in hops),
            checks=[
                *(Route(device=r.name, prefix=beyond.prefix, source=RouteSource.STATIC, exact=True) for r in ways),
                *(Ping(device=host.device, to=target) for host in testers for target in targets),
            ],
            verify=[run(hops[0].router, family.show_static)],
            beyond=beyond,
            routers=list(ways),
            ipv6=family.version == 6,
        )

    def _pairs(self, site: Site, family: Family) -> list[tuple[Member, Member]]:
        """With some routes left to a later topic, traffic that needs them cannot be tested yet."""
        return [] if _reserved(site, family) else host_pairs(site, site.lans)

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for family in _families(site):
            for hop in self.hops(site, family):
                yield from self._troubles(site, hop)

    def _troubles(self, site: Site, hop: Hop) -> Iterator[Trouble]:
        family = hop.family
        target = next((lan for lan in site.lans if family.network(lan) == hop.network and lan.hosts), None)
        sources = [member.subnet for member in site.members(hop.router, Role.LAN) if member.subnet.hosts]
        if not (target and sources):
            return
        source, host = sources[0].hosts[0], target.hosts[0]
        elsewhere = _mistyped(site, hop)
        for kind, wrong in (
            ("missing-route", None),
            ("wrong-next-hop", replace(hop, via=source, by_interface=False).line),
            ("wrong-prefix", replace(hop, network=elsewhere).line),
        ):
            symptom: list[Check] = [*family.pings([(source, host)]), _has_route(site, hop)]
            yield self.trouble(
                kind,
                site,
                plant=[hop.replaced(wrong)],
                fix=[hop.restored(wrong)],
                symptom=symptom,
                verify=[run(source.box, f"ping -c 2 {family.ip(host)}")],
                touches=[f"{hop.router} route {hop.network}"],
                hop=hop,
                source=source,
                host=host,
                elsewhere=elsewhere,
                family=family,
            )


def _span(pair: tuple[Member, Member]) -> int:
    return abs(pair[0].subnet.routers[0].box.number - pair[1].subnet.routers[0].box.number)


def _has_route(site: Site, hop: Hop) -> Route:
    """A summary or a default route will do, unless the lab goes on to add a default route of its own."""
    return Route(
        device=hop.router.name,
        prefix=hop.network,
        source=RouteSource.STATIC,
        exact=bool(site.provider),
        interface=hop.out_of.interface if hop.names_interface else None,
        via=hop.next_hop if hop.next_hop.is_link_local else None,
    )


def _mistyped(site: Site, hop: Hop) -> Prefix:
    """A network that looks like the hop's, and that the lab does not use."""
    address, length = int(hop.network.network_address), hop.network.prefixlen
    if isinstance(hop.network, IPv4Network):
        near = IPv4Network((address + EXTRA_DIGIT, length), strict=False)
        if not any(near.overlaps(subnet.network) for subnet in site.subnets):
            return near
    return type(hop.network)((address ^ SLIPPED_BIT[hop.family.version], length))
