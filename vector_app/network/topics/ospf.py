from collections.abc import Iterator
from itertools import cycle

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfEnabled, OspfRouterId
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, on_interface, pings, run
from vector_app.network.topics.composer.topic import Needs, Phase, RoutingProtocol, Trouble
from vector_app.network.topics.ospf_plan import (
    OspfPlan,
    adjacent,
    area_of,
    enabled,
    enabling,
    in_process,
    is_multi_area,
    moving,
    outer_areas,
    process_id,
    router_id,
)
from vector_app.network.topics.ospf_tuning import HELLO, Tuning, md5_key
from vector_app.network.topics.routing_domain import Domain, boxes_on, passive_lines, reached


def _has_other_election(spec: Spec) -> bool:
    return bool({TopicId.STP, TopicId.FHRP} & spec.named_topics)


def _elects(spec: Spec) -> bool:
    options = spec.options
    names_a_router = bool(options.preferred_device or options.ineligible_device) and not _has_other_election(spec)
    return Feature.DR_ELECTION in options.features or names_a_router


class Ospf(RoutingProtocol):
    id = TopicId.OSPF
    order = Phase.INTERIOR_ROUTING
    source = RouteSource.OSPF
    distance = 110
    honours = (
        *("ospf_process", "areas", "preferred_device", "ineligible_device"),
        Feature.PASSIVE_INTERFACES,
        Feature.DR_ELECTION,
        Feature.OSPF_AUTHENTICATION,
        Feature.OSPF_COST,
        Feature.OSPF_INTERFACE_COMMANDS,
        Feature.OSPF_POINT_TO_POINT,
        Feature.OSPF_TIMERS,
    )

    def needs(self, spec: Spec) -> Needs:
        return Needs(
            routers=2,
            usual_routers=4 if _elects(spec) else 3,
            own_switches=int(_elects(spec)),
            shape=Shape.RING if Feature.OSPF_COST in spec.options.features and not is_multi_area(spec) else None,
            teaches=(TopicId.OSPF_MULTI_AREA,) * is_multi_area(spec),
        )

    def originate_default(self, site: Site, router: Box) -> list[str]:
        return in_process(site, "default-information originate")

    def connect(self, site: Site) -> None:
        """An election needs routers on one switch. Those that are to be in other areas hang off them."""
        if _elects(site.spec) and not site.subnets:
            outside = (len(outer_areas(site.spec)) or 1) * is_multi_area(site.spec)
            outside = min(outside, len(site.routers) - 2)
            shared = site.routers[outside:]
            site.subnet(Role.LINK, *shared).switches.append(site.add(DeviceKind.UNMANAGED_SWITCH))
            for router, hub in zip(site.routers[:outside], cycle(shared), strict=False):
                site.link(router, hub)

    def arrange(self, site: Site) -> None:
        plan, links = site[OspfPlan], self.links(site)
        if not links:
            return
        if _elects(site.spec):
            plan.segment = max(links, key=lambda link: (len(link.routers), len(link.switches)))
            plan.winner, plan.barred = self._candidates(site, plan.segment)
        if site.wants(Feature.OSPF_COST):
            plan.costly = self._costly(site, links)
        if site.wants(Feature.OSPF_POINT_TO_POINT) and all(link is plan.segment for link in self.links(site)):
            site.notes.append(self.phrase("no_point_to_point"))

    def _candidates(self, site: Site, segment: Subnet) -> tuple[Box, Box]:
        """The router that is to be DR, and the one that never may be."""
        routers = {end.device.lower(): end.box for end in segment.routers}
        names = [(name or "") for name in (site.options.preferred_device, site.options.ineligible_device)]
        for name in names:
            if name and name.lower() not in routers and not _has_other_election(site.spec):
                raise ImpossibleSpec(self.phrase("not_on_segment", name=name, routers=routers.values()))
        winner, barred = (routers.get(name.lower()) for name in names)
        if winner and winner is barred:
            raise ImpossibleSpec(self.phrase("wins_and_barred", name=winner))
        rest = [router for router in routers.values() if router not in (winner, barred)]
        barred = barred or rest.pop()
        return winner or rest[len(rest) // 2], barred

    def _costly(self, site: Site, links: list[Subnet]) -> Subnet:
        """A link that has a way round within its area. Where none has, a second cable is run beside one."""
        for link in reversed(links):
            first, *others = (end.box for end in link.routers)
            rest = [each for each in links if each is not link and area_of(site, each) == area_of(site, link)]
            if len(others) == 1 and link is not site[OspfPlan].segment and boxes_on(link) <= reached(first, rest):
                return link
        near, far = (end.box for end in links[0].routers[:2])
        site.notes.append(self.phrase("second_link", near=near, far=far))
        second = site.link(near, far)
        second.routed_by = links[0].routed_by
        return second

    def tasks(self, site: Site) -> Iterator[Task]:
        domain = Domain.of(self, site)
        if not domain.routers:
            return
        ids = {router: router_id(site, router) for router in domain.routers}
        yield self.task(
            "process",
            site,
            steps=[configure(router, *in_process(site, f"router-id {own}")) for router, own in ids.items()],
            checks=[OspfRouterId(device=router.name, router_id=own) for router, own in ids.items()],
            verify=[run(domain.routers[0], "show ip ospf | include Routing Process")],
            process=process_id(site),
            ids=ids,
            has_loopbacks=bool(site.with_role(Role.LOOPBACK)),
        )
        if domain.links:
            yield self._neighbours(site, domain)
        if domain.stubs:
            yield self._lans(site, domain)
        if domain.gateways and not site.refuses(Feature.PASSIVE_INTERFACES):
            yield self._passive(site, domain)
        if domain.links:
            yield from Tuning(self, site, domain).tasks()

    def _neighbours(self, site: Site, domain: Domain) -> Task:
        return self.task(
            "neighbors",
            site,
            steps=domain.on_routers(domain.ends, lambda own: enabling(site, own)),
            checks=[check for link in domain.links for end in link.routers[:-1] for check in _adjacency(site, end)],
            verify=[run(domain.ends[0].box, "show ip ospf neighbor")],
            example=domain.ends[0],
            areas=_by_area(site, domain.links),
            is_everywhere=domain.links == site.links,
            is_shared=any(len(link.routers) > 2 for link in domain.links),
            by_interface=site.wants(Feature.OSPF_INTERFACE_COMMANDS),
        )

    def _lans(self, site: Site, domain: Domain) -> Task:
        far, stubs = domain.far, domain.stubs
        return self.task(
            "lans",
            site,
            steps=domain.on_routers(stubs, lambda own: enabling(site, own)),
            checks=[*(check for stub in stubs for check in self._advertised(domain, stub)), *pings(domain.pairs)],
            verify=[
                run(domain.routers[0], "show ip route ospf | begin Gateway"),
                *([run(far[0].box, f"traceroute {far[1].ip}")] if far else []),
            ],
            areas=_by_area(site, list(dict.fromkeys(stub.subnet for stub in stubs))),
            far=far,
            by_interface=site.wants(Feature.OSPF_INTERFACE_COMMANDS),
        )

    def _passive(self, site: Site, domain: Domain) -> Task:
        gateways = domain.gateways
        return self.task(
            "passive",
            site,
            steps=domain.on_routers(gateways, lambda own: in_process(site, *passive_lines(own))),
            checks=[OspfEnabled(device=port.device, interface=port.interface, passive=True) for port in gateways],
            verify=[run(gateways[0].box, f"show ip ospf interface {gateways[0].interface} | include Area|Hello")],
            ports=gateways,
            area=area_of(site, gateways[0].subnet),
        )

    def _advertised(self, domain: Domain, stub: Member) -> list[Check]:
        """The route is looked for inside the subnet's area, since a summary or a stub area may hide it beyond."""
        site, checks = domain.site, list[Check]([enabled(domain.site, stub)])
        within = [link for link in domain.links if area_of(site, link) == area_of(site, stub.subnet)]
        if listener := domain.listener(stub, within):
            source = self.source_for(site, stub.subnet)
            checks.append(Route(device=listener.name, prefix=stub.subnet.network, source=source, exact=True))
        return checks

    def troubles(self, site: Site) -> Iterator[Trouble]:
        domain = Domain.of(self, site)
        for end in domain.ends:
            area, peer = area_of(site, end.subnet), next(each for each in end.subnet.routers if each is not end)
            for kind, plant, fix in _link_faults(site, end):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(end.box, *plant)],
                    fix=[configure(end.box, *fix)],
                    symptom=[adjacent(peer, end), enabled(site, peer)],
                    verify=[run(peer.box, "show ip ospf neighbor")],
                    touches=[end.subnet],
                    end=end,
                    peer=peer,
                    area=area,
                    wrong_area=int(not area),
                    timers=(10, HELLO) if site.wants(Feature.OSPF_TIMERS) else (HELLO, 10),
                    has_keys=site.wants(Feature.OSPF_AUTHENTICATION),
                )
        for stub in domain.stubs:
            if len(stub.subnet.routers) == 1:
                yield self.trouble(
                    "missing-network",
                    site,
                    plant=[configure(stub.box, *enabling(site, [stub], no="no "))],
                    fix=[configure(stub.box, *enabling(site, [stub]))],
                    symptom=self._advertised(domain, stub),
                    touches=[stub.subnet],
                    stub=stub,
                    by_interface=site.wants(Feature.OSPF_INTERFACE_COMMANDS),
                )


def _link_faults(site: Site, end: Member) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each kind, with the lines that plant it and those that mend it."""
    wrong, passive = int(not area_of(site, end.subnet)), f"passive-interface {end.interface}"
    yield "area-mismatch", moving(site, [end], None, wrong), moving(site, [end], wrong, None)
    hellos = [on_interface(end, f"ip ospf hello-interval {HELLO}"), on_interface(end, "no ip ospf hello-interval")]
    plant, fix = reversed(hellos) if site.wants(Feature.OSPF_TIMERS) else hellos
    yield "timer-mismatch", plant, fix
    yield "passive-link", in_process(site, passive), in_process(site, f"no {passive}")
    key, method = "ip ospf message-digest-key 1", "ip ospf authentication message-digest"
    wrong_key, right_key = (f"{key} md5 {text}" for text in (md5_key(site).lower(), md5_key(site)))
    if site.wants(Feature.OSPF_AUTHENTICATION):
        yield "auth-mismatch", on_interface(end, f"no {key}", wrong_key), on_interface(end, f"no {key}", right_key)
    elif "auth-mismatch" in site.options.fault_kinds:
        yield "auth-mismatch", on_interface(end, right_key, method), on_interface(end, f"no {method}", f"no {key}")


def _adjacency(site: Site, end: Member) -> list[Check]:
    both = [end, end.peer] if site.wants(Feature.OSPF_INTERFACE_COMMANDS) else [end]
    return [adjacent(end), *(enabled(site, each) for each in both)]


def _by_area(site: Site, subnets: list[Subnet]) -> dict[int, list[Subnet]]:
    areas = sorted({area_of(site, subnet) for subnet in subnets})
    return {area: [subnet for subnet in subnets if area_of(site, subnet) == area] for area in areas}
