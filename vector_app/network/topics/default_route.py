from collections.abc import Iterator
from dataclasses import replace
from ipaddress import ip_network

from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import TOPICS, Needs, Phase, Topic, Trouble
from vector_app.network.topics.families import ipv6_routing, is_ipv6_only, main_family
from vector_app.network.topics.ospfv3 import in_process as in_ospfv3
from vector_app.network.topics.static_routing import Hop


def server(site: Site) -> Member:
    """The host that stands for the Internet."""
    return site.with_role(Role.INTERNET)[0].hosts[0]


def way_out(site: Site) -> Hop:
    family = main_family(site)
    return Hop(site.edge, family.default, site.with_role(Role.UPLINK)[0].members[0], family=family)


def note_if_ipv4_only(site: Site, topic: Topic) -> None:
    if site.has(TopicId.IPV6_ADDRESSING) and not is_ipv6_only(site.spec):
        site.notes.append(TOPICS[TopicId.IPV6_ADDRESSING].phrase("ipv4_only", title=topic.title))


def _advertising(site: Site) -> tuple[RouteSource, list[str]] | None:
    """How the edge router tells the others, if the lab runs just one protocol and that one can."""
    if is_ipv6_only(site.spec):
        lines = in_ospfv3(site, "default-information originate")
        return (RouteSource.OSPF, lines) if site.has(TopicId.OSPFV3) else None
    protocols = site.lineup.protocols
    lines = protocols[0].originate_default(site, site.edge) if len(protocols) == 1 else []
    return (protocols[0].source, lines) if lines else None


def _has_default(site: Site, router: str, source: RouteSource) -> Route:
    return Route(device=router, prefix=main_family(site).default, source=source)


class DefaultRoute(Topic):
    id = TopicId.DEFAULT_ROUTE
    order = Phase.INTERIOR_ROUTING + 70

    def needs(self, spec: Spec) -> Needs:
        if not is_ipv6_only(spec):
            return Needs(provider=True, routing=True)
        topics = (TopicId.IPV6_ADDRESSING,) if spec.constraints.routers == 1 else ipv6_routing(spec)
        return Needs(usual_routers=2, provider=True, topics=topics)

    def arrange(self, site: Site) -> None:
        note_if_ipv4_only(site, self)

    def setup(self, site: Site) -> Iterator[Step]:
        """The provider's routes back in. Behind NAT it has none, since it never sees an inside address."""
        if site.has(TopicId.NAT):
            return
        assert site.provider
        family = main_family(site)
        inside = [family.network(subnet) for subnet in site.with_role(Role.LAN, Role.LINK, Role.LOOPBACK)]
        for uplink in site.with_role(Role.UPLINK):
            edge = uplink.members[1]
            if site.lineup.provider_is_router:
                hops = [Hop(site.provider, network, edge, 10 if uplink.backup else 1, family) for network in inside]
                yield configure(site.provider, *(hop.line for hop in hops))
            else:
                yield run(site.provider, f"{family.host_command} route add default via {family.ip(edge)}")

    def _reaching(self, site: Site, *, from_edge: bool) -> list[Ping]:
        lans = [lan for lan in site.lans if lan.hosts and bool(lan.on(site.edge)) == from_edge]
        target = main_family(site).ip(server(site))
        return [] if site.has(TopicId.NAT) else [Ping(device=lan.hosts[0].device, to=target) for lan in lans]

    def _inner_hops(self, site: Site) -> list[Hop]:
        uplink = site.with_role(Role.UPLINK)[0]
        ways = {router: site.next_hop(router, uplink) for router in site.inner}
        return [replace(way_out(site), router=router, via=via) for router, via in ways.items() if via]

    def tasks(self, site: Site) -> Iterator[Task]:
        family, edge = main_family(site), site.edge
        target, ipv6 = family.ip(server(site)), family.version == 6
        yield self.task(
            "edge",
            site,
            steps=[configure(edge, way_out(site).line)],
            checks=[
                _has_default(site, edge.name, RouteSource.STATIC),
                Ping(device=edge.name, to=target),
                *self._reaching(site, from_edge=True),
            ],
            verify=[
                run(edge, family.show_static if ipv6 else "show ip route | begin Gateway"),
                run(edge, f"ping {target}"),
            ],
            hop=way_out(site),
            server=target,
            ipv6=ipv6,
        )
        if not (inner := site.inner):
            return
        if advertising := _advertising(site):
            key, source = "advertise", advertising[0]
            steps = [configure(edge, *advertising[1])]
        else:
            key, source = "inner", RouteSource.STATIC
            steps = [configure(hop.router, hop.line) for hop in self._inner_hops(site)]
        yield self.task(
            key,
            site,
            steps=steps,
            checks=[
                *(_has_default(site, router.name, source) for router in inner),
                *self._reaching(site, from_edge=False),
            ],
            verify=[run(inner[0], "show ipv6 route" if ipv6 else "show ip route | include Gateway|0.0.0.0/0")],
            inner=inner,
            server=target,
            protocol=source.upper().replace("ISIS", "IS-IS"),
            ipv6=ipv6,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        family = main_family(site)
        target, ipv6 = family.ip(server(site)), family.version == 6
        narrow = ip_network("::/64" if ipv6 else "0.0.0.0/24")
        is_advertised = site.lineup.protocols or _advertising(site)
        for hop in [way_out(site), *([] if is_advertised else self._inner_hops(site))]:
            hosts = [host for member in site.members(hop.router, Role.LAN) for host in member.subnet.hosts]
            if not hosts:
                continue
            tester = hop.router if site.has(TopicId.NAT) and hop.router is site.edge else hosts[0].box
            for kind, wrong in (
                ("missing-default", None),
                ("wrong-default-next-hop", replace(hop, via=hosts[0]).line),
                ("wrong-default-mask", replace(hop, network=narrow).line),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[hop.replaced(wrong)],
                    fix=[hop.restored(wrong)],
                    symptom=[
                        Ping(device=tester.name, to=target),
                        Route(device=hop.router.name, prefix=hop.network, interface=hop.out_of.interface),
                    ],
                    verify=[run(hop.router, family.show_static if ipv6 else "show ip route | include Gateway")],
                    touches=[f"{hop.router} route {hop.network}"],
                    hop=hop,
                    tester=tester,
                    server=target,
                    wrong_hop=family.ip(hosts[0]),
                    narrow=narrow,
                )
