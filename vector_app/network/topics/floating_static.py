"""A backup route that waits behind a better one.

Which link fails, and which way the backup goes, depends on what else the lab has:

- beside a lone default route, a second uplink backs up the first;
- beside a routing protocol, the backup is a link that the protocol does not run on;
- otherwise two neighbours' direct link is backed up by the long way round, or by a second link.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.steps import by_box, host_pairs, on_interface, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.default_route import note_if_ipv4_only, server, way_out
from vector_app.network.topics.families import ipv6_routing, is_ipv6_only, main_family
from vector_app.network.topics.peering import Peering
from vector_app.network.topics.premises import add_end_lans, own_lans
from vector_app.network.topics.routing_domain import reached
from vector_app.network.topics.static_routing import Hop, Reserved

BEHIND_STATIC = 10
BEHIND_PROTOCOLS = 130
WITH_ONE_ROUTER = {
    TopicId.DEFAULT_ROUTE,
    TopicId.STATIC_ROUTING,
    TopicId.IPV4_ADDRESSING,
    TopicId.IPV6_ADDRESSING,
    TopicId.FLOATING_STATIC,
    TopicId.DEVICE_BASICS,
    TopicId.PASSWORDS,
}


@dataclass
class Failover:
    main: Subnet = field(init=False)
    """The link that is cut."""
    ends: tuple[Box, Box] = field(init=False)
    backup: Subnet | None = None
    """With none, the backup is the long way round."""


def _lan(site: Site, router: Box) -> Subnet:
    return own_lans(site, router)[0]


class FloatingStatic(Topic):
    id = TopicId.FLOATING_STATIC
    order = Phase.INTERIOR_ROUTING + 80

    def needs(self, spec: Spec) -> Needs:
        has_provider_router = spec.options.shape in (None, Shape.LINE) and spec.constraints.routers != 1
        if TopicId.DEFAULT_ROUTE in spec.topics and set(spec.topics) <= WITH_ONE_ROUTER and has_provider_router:
            return Needs(topics=()) if is_ipv6_only(spec) else Needs(routing=True)
        needs = Needs(routers=2, usual_routers=3, shape=Shape.RING, routing=True)
        return replace(needs, routing=False, topics=ipv6_routing(spec)) if is_ipv6_only(spec) else needs

    def populate(self, site: Site) -> None:
        add_end_lans(site)

    def arrange(self, site: Site) -> None:
        note_if_ipv4_only(site, self)
        plan = site[Failover]
        if site.provider and site.lineup.provider_is_router and self.needs(site.spec).routers == 1:
            plan.main, plan.ends = site.with_role(Role.UPLINK)[0], (site.edge, site.provider)
            drawn = site.with_role(Role.UPLINK)[1:]
            if site.is_fixed and not drawn:
                raise Undrawn(phrase("add_cable", a=site.edge, b=site.provider))
            plan.backup = drawn[0] if drawn else site.subnet(Role.UPLINK, site.provider, site.edge)
            plan.backup.backup = True
            return
        if len(site.routers) < 2:
            raise ImpossibleSpec(phrase("too_few", title=self.title, least=2, noun="router", asked=1))
        near, far = plan.ends = site.routers[0], site.routers[-1]
        own = [link for link in site.links if link.on(far)]
        if site.is_fixed and any(link.switches for link in own):
            raise Undrawn(phrase("cable_directly", router=far))
        direct = next((link for link in own if link.on(near)), None)
        if site.is_fixed and far not in reached(near, (link for link in site.links if link is not direct)):
            raise Undrawn(phrase("add_cable", a=near, b=far))
        if direct and len(own) > 1 and not site.lineup.protocols:
            plan.main = site.protected = direct
        elif direct or site.lineup.protocols:
            # The far router keeps one link in ordinary routing, so that cutting it leaves only the backup.
            plan.main = next((link for link in own if link is not direct), own[0])
            plan.backup = direct if direct and direct is not plan.main else site.link(near, far)
            for link in [*own, plan.backup]:
                link.backup = link is not plan.main
            if site.has(TopicId.BGP_POLICY) and site[Peering].external != site[Peering].crossings:
                raise ImpossibleSpec(self.phrase("with_policy"))
        else:
            plan.main = site.protected = site.link(near, far)
        if not (site.lineup.protocols or site.provider):
            site[Reserved].routes |= {(near, _lan(site, far)), (far, _lan(site, near))}

    def _hops(self, site: Site) -> list[tuple[Hop, Hop]]:
        """For each router that needs a floating route, the route that it waits behind and the route itself."""
        plan = site[Failover]
        if plan.backup and plan.backup.role is Role.UPLINK:
            return [(way_out(site), replace(way_out(site), via=plan.backup.members[0], distance=BEHIND_STATIC))]
        distance = BEHIND_PROTOCOLS if site.lineup.protocols else BEHIND_STATIC
        family, hops = main_family(site), []
        for router, other in (plan.ends, plan.ends[::-1]):
            lan = _lan(site, other)
            primary = site.next_hop(router, lan)
            backup = plan.backup.on(other) if plan.backup else site.next_hop(router, lan, around_protected=True)
            assert primary and backup
            hop = Hop(router, family.network(lan), primary, family=family)
            hops.append((hop, replace(hop, via=backup, distance=distance)))
        return hops

    def _traffic(self, site: Site) -> tuple[Member, Member]:
        near, far = site[Failover].ends
        return _lan(site, near).hosts[0], server(site) if far is site.provider else _lan(site, far).hosts[0]

    def _normally(self, site: Site) -> list[Check]:
        source, target = self._traffic(site)
        protocols = [] if site[Failover].main.role is Role.UPLINK else site.lineup.protocols
        kind = protocols[0].source if len(protocols) == 1 else None if protocols else RouteSource.STATIC
        routes = [
            Route(device=hop.router.name, prefix=hop.network, source=kind, interface=hop.out_of.interface)
            for hop, _ in self._hops(site)
        ]
        return [*routes, Ping(device=source.device, to=main_family(site).ip(target))]

    def _on_failure(self, site: Site) -> list[Check]:
        (source, target), plan = self._traffic(site), site[Failover]
        cut = site.cable_of(plan.main.on(plan.ends[1]) or plan.main.routers[-1])
        routes = [
            Route(
                device=hop.router.name,
                prefix=hop.network,
                source=RouteSource.STATIC,
                exact=bool(site.provider),
                cut=cut,
            )
            for _, hop in self._hops(site)
        ]
        return [*routes, Ping(device=source.device, to=main_family(site).ip(target), cut=cut)]

    def tasks(self, site: Site) -> Iterator[Task]:
        primaries, backups = zip(*self._hops(site), strict=True)
        source, target = self._traffic(site)
        family = main_family(site)
        trace = run(source.box, f"traceroute {family.ip(target)}")
        if site[Reserved].routes:
            yield self.task(
                "primary",
                site,
                steps=by_box((hop.router, [hop.line]) for hop in primaries),
                checks=[*self._normally(site), *family.pings(host_pairs(site, site.lans))],
                verify=[trace],
                hops=primaries,
                source=source,
                target=target,
            )
        main = site[Failover].main
        port = main.on(backups[0].router) or main.routers[-1]
        yield self.task(
            "backup",
            site,
            steps=by_box((hop.router, [hop.line]) for hop in backups),
            checks=[*self._normally(site), *self._on_failure(site)],
            verify=[
                run(port.box, "configure terminal", *on_interface(port, "shutdown"), "end"),
                run(backups[0].router, family.show_static),
                trace,
                run(port.box, "configure terminal", *on_interface(port, "no shutdown"), "end"),
            ],
            hops=backups,
            main=main,
            port=port,
            family=family,
            source=source,
            target=target,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        source, target = self._traffic(site)
        for _, hop in self._hops(site):
            stray = _lan(site, hop.router).hosts[0]
            for kind, wrong in (
                ("missing-backup", None),
                ("wrong-distance", replace(hop, distance=1).line),
                ("wrong-backup-next-hop", replace(hop, via=stray).line),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[hop.replaced(wrong)],
                    fix=[hop.restored(wrong)],
                    symptom=self._normally(site) if kind == "wrong-distance" else self._on_failure(site),
                    touches=[f"{hop.router} backup {hop.network}"],
                    hop=hop,
                    main=site[Failover].main,
                    source=source,
                    target=target,
                    stray=stray,
                    family=hop.family,
                )
