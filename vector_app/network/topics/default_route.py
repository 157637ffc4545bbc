from collections.abc import Iterator

from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.site import Member, Role, Site
from vector_app.network.topics.composer.steps import DEFAULT, configure, masked, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.static_routing import Hop


def server(site: Site) -> Member:
    """The host that stands for the Internet."""
    return site.with_role(Role.INTERNET)[0].hosts[0]


def way_out(site: Site) -> Hop:
    return Hop(site.edge, DEFAULT, site.with_role(Role.UPLINK)[0].members[0])


def _has_default(router: str, source: RouteSource) -> Route:
    return Route(device=router, prefix=DEFAULT, source=source)


class DefaultRoute(Topic):
    id = TopicId.DEFAULT_ROUTE
    order = Phase.INTERIOR_ROUTING + 70

    def needs(self, spec: Spec) -> Needs:
        return Needs(provider=True, routing=True)

    def setup(self, site: Site) -> Iterator[Step]:
        """The provider's routes back in. Behind NAT it has none, since it never sees an inside address."""
        if site.has(TopicId.NAT):
            return
        assert site.provider
        inside = [subnet.network for subnet in site.with_role(Role.LAN, Role.LINK, Role.LOOPBACK)]
        for uplink in site.with_role(Role.UPLINK):
            edge = uplink.members[1]
            if site.lineup.provider_is_router:
                hops = [Hop(site.provider, network, edge, 10 if uplink.backup else 1) for network in inside]
                yield configure(site.provider, *(hop.line for hop in hops))
            else:
                yield run(site.provider, f"ip route add default via {edge.ip}")

    def _reaching(self, site: Site, *, from_edge: bool) -> list[Ping]:
        lans = [lan for lan in site.lans if lan.hosts and bool(lan.on(site.edge)) == from_edge]
        return [] if site.has(TopicId.NAT) else [Ping(device=lan.hosts[0].device, to=server(site).ip) for lan in lans]

    def _inner_hops(self, site: Site) -> list[Hop]:
        uplink = site.with_role(Role.UPLINK)[0]
        return [Hop(router, DEFAULT, via) for router in site.inner if (via := site.next_hop(router, uplink))]

    def tasks(self, site: Site) -> Iterator[Task]:
        edge, target = site.edge, server(site)
        yield self.task(
            "edge",
            site,
            steps=[configure(edge, way_out(site).line)],
            checks=[
                _has_default(edge.name, RouteSource.STATIC),
                Ping(device=edge.name, to=target.ip),
                *self._reaching(site, from_edge=True),
            ],
            verify=[run(edge, "show ip route | begin Gateway"), run(edge, f"ping {target.ip}")],
            hop=way_out(site),
            server=target,
        )
        if not (inner := site.inner):
            return
        protocols = [protocol for protocol in site.lineup.protocols if protocol.originate_default(site, edge)]
        if len(protocols) == len(site.lineup.protocols) == 1:
            key, source = "advertise", protocols[0].source
            steps = [configure(edge, *protocols[0].originate_default(site, edge))]
        else:
            key, source = "inner", RouteSource.STATIC
            steps = [configure(hop.router, hop.line) for hop in self._inner_hops(site)]
        yield self.task(
            key,
            site,
            steps=steps,
            checks=[*(_has_default(router.name, source) for router in inner), *self._reaching(site, from_edge=False)],
            verify=[run(inner[0], "show ip route | include Gateway|0.0.0.0/0")],
            inner=inner,
            server=target,
            protocol=source.upper(),
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        target = server(site)
        for hop in [way_out(site), *([] if site.lineup.protocols else self._inner_hops(site))]:
            hosts = [host for member in site.members(hop.router, Role.LAN) for host in member.subnet.hosts]
            if not hosts:
                continue
            tester = hop.router if site.has(TopicId.NAT) and hop.router is site.edge else hosts[0].box
            for kind, wrong in (
                ("missing-default", None),
                ("wrong-default-next-hop", f"ip route {masked(DEFAULT)} {hosts[0].ip}"),
                ("wrong-default-mask", f"ip route 0.0.0.0 255.255.255.0 {hop.via.ip}"),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(hop.router, f"no {hop.line}", *filter(None, [wrong]))],
                    fix=[configure(hop.router, *([f"no {wrong}"] if wrong else []), hop.line)],
                    symptom=[
                        Ping(device=tester.name, to=target.ip),
                        Route(device=hop.router.name, prefix=DEFAULT, interface=hop.out_of.interface),
                    ],
                    verify=[run(hop.router, "show ip route | include Gateway")],
                    touches=[f"{hop.router} route {DEFAULT}"],
                    hop=hop,
                    tester=tester,
                    server=target,
                    wrong_hop=hosts[0].ip,
                )
