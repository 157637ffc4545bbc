"""Divides an OSPF network into areas. The `ospf` topic puts each subnet in its area, and this one does the rest."""

from collections.abc import Iterator
from ipaddress import IPv4Network
from itertools import count

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfRoute
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import Area, AreaType, Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import DEFAULT, configure, masked, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.ospf_plan import OspfPlan, adjacent, area_of, enabled, in_process, moving, outer_areas
from vector_app.network.topics.ospf_regions import Region, ospf_domain, place_areas
from vector_app.network.topics.peering import BgpTopic
from vector_app.network.topics.redistribution import divide

PARTNER = IPv4Network("192.0.2.0/24")
"""Stands for a network outside OSPF, which a router in an NSSA brings in."""
STUBS = (AreaType.STUB, AreaType.TOTALLY_STUBBY)


class OspfMultiArea(Topic):
    id = TopicId.OSPF_MULTI_AREA
    order = Phase.INTERIOR_ROUTING + 10
    honours = ("areas", Feature.SUMMARY_ROUTE)

    def needs(self, spec: Spec) -> Needs:
        areas = outer_areas(spec)
        stubby = sum(area.type is not AreaType.NORMAL for area in areas)
        has_edge = bool({TopicId.DEFAULT_ROUTE, TopicId.NAT, TopicId.REDISTRIBUTION} & set(spec.topics))
        beyond_ospf = not {TopicId.EBGP, TopicId.BGP_POLICY, TopicId.REDISTRIBUTION}.isdisjoint(spec.topics)
        return Needs(
            routers=max(len(areas), 1) + 1,
            usual_routers=(len(areas) or 2) + 2 + beyond_ospf,
            shape=Shape.STAR if len(areas) > 2 or (stubby > 1 and has_edge) else None,
            teaches=(TopicId.OSPF,),
        )

    def populate(self, site: Site) -> None:
        for protocol in site.lineup.protocols:
            if isinstance(protocol, BgpTopic):
                protocol.divide(site)
        if site.has(TopicId.REDISTRIBUTION):
            divide(site)
        plan = site[OspfPlan]
        plan.areas = next(filter(None, (place_areas(site, areas) for areas in self._choices(site))), {})
        if not plan.areas:
            raise ImpossibleSpec(self.phrase("no_room", count=len(outer_areas(site.spec)) or 1))
        if site.is_fixed:
            self._drop_unasked_summaries(site, plan)
        for region in Region.all_in(site):
            if region.area.summarise and len(region.lans) < 2:
                bare = [router for router in region.inside if not site.members(router, Role.LAN)]
                for router in [*bare, *region.inside * 2][: 2 - len(region.lans)]:
                    site.lan(router).routed_by = region.links[0].routed_by

    def _drop_unasked_summaries(self, site: Site, plan: OspfPlan) -> None:
        """A summary takes two LANs, and none can be added to a drawing."""
        if site.wants(Feature.SUMMARY_ROUTE) or any(area.summarise for area in site.options.areas):
            return
        small = [region.area for region in Region.all_in(site) if region.area.summarise and len(region.lans) < 2]
        for area in small:
            site.notes = [note for note in site.notes if note != self.phrase("summary_added", area=area.id)]
        plan.areas = {
            area.model_copy(update={"summarise": False}) if area in small else area: inside
            for area, inside in plan.areas.items()
        }

    def _choices(self, site: Site) -> Iterator[list[Area]]:
        """The areas to try, best first. Unless the request gives one a part to play, one is summarised."""
        named, summarise = outer_areas(site.spec), not site.refuses(Feature.SUMMARY_ROUTE)
        is_plain = all(area == Area(id=area.id) for area in named)
        if (
            named
            and summarise
            and (is_plain or site.wants(Feature.SUMMARY_ROUTE))
            and not any(a.summarise for a in named)
        ):
            named[0] = named[0].model_copy(update={"summarise": True})
            site.notes.append(self.phrase("summary_added", area=named[0].id))
        first = Area(id=1, summarise=summarise)
        stub = first.model_copy(update={"type": AreaType.STUB})
        usual = [[first, Area(id=2, type=AreaType.STUB)]] * (len(ospf_domain(site).routers) > 3) + [[stub], [first]]
        for areas in [named] if named else usual:
            yield from (areas, areas[::-1])

    def arrange(self, site: Site) -> None:
        if site.has(TopicId.REDISTRIBUTION):
            divide(site)
        regions = Region.all_in(site)
        site.summaries += [region.lans for region in regions if region.area.summarise]
        domain = ospf_domain(site)
        for border in dict.fromkeys(border for region in regions for border in region.borders):
            if all(area_of(site, port.subnet) for port in (*domain.ends, *domain.stubs) if port.box is border):
                # Without an interface in area 0 it would be no border router.
                site.loopback(border)

    def tasks(self, site: Site) -> Iterator[Task]:
        for region in Region.all_in(site):
            if region.area.summarise:
                yield self._summary(site, region)
            if region.area.type in STUBS:
                yield self._stub(site, region)
            elif region.area.type is AreaType.NSSA:
                yield self._nssa(site, region)

    def _summary(self, site: Site, region: Region) -> Task:
        summary, observer = region.summary, region.observer
        strays = [
            each for each in site.subnets if each.network.overlaps(summary) and area_of(site, each) != region.area.id
        ]
        if strays:
            raise ImpossibleSpec(self.phrase("no_summary", lans=region.lans, summary=summary, stray=strays[0]))
        return self.task(
            "summary",
            site,
            steps=_on_borders(region, region.range_line(summary)),
            checks=[*_summarised(region), *region.pings],
            verify=[run(observer or region.borders[0], "show ip route ospf | begin Gateway")],
            suffix=region.area.id,
            region=region,
        )

    def _stub(self, site: Site, region: Region) -> Task:
        is_total = region.area.type is AreaType.TOTALLY_STUBBY
        return self.task(
            "totally-stubby" if is_total else "stub",
            site,
            steps=_declare(region),
            checks=[*_stubby(region), *region.pings],
            verify=[run(region.inside[0], "show ip route ospf | begin Gateway")],
            suffix=region.area.id,
            region=region,
        )

    def _nssa(self, site: Site, region: Region) -> Task:
        asbr, border = region.inside[-1], region.borders[0]
        route = f"ip route {masked(PARTNER)} Null0"
        return self.task(
            "nssa",
            site,
            steps=[*_declare(region), configure(asbr, route, *in_process(site, "redistribute static subnets"))],
            checks=[OspfRoute(device=border.name, prefix=PARTNER, kind="N2"), *region.pings],
            verify=[run(border, "show ip route ospf | begin Gateway")],
            suffix=region.area.id,
            region=region,
            asbr=asbr,
            partner=PARTNER,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for region in Region.all_in(site):
            yield from self._flag_mismatches(site, region)
            if len(region.borders) == 1:
                yield self._cut_off(site, region)
            if region.area.summarise:
                right = region.range_line(region.summary)
                yield self.trouble(
                    "hidden-summary",
                    site,
                    plant=_on_borders(region, f"{right} not-advertise"),
                    fix=_on_borders(region, f"no {right} not-advertise", right),
                    symptom=[*region.pings, *_summarised(region)],
                    touches=[right],
                    region=region,
                )

    def _flag_mismatches(self, site: Site, region: Region) -> Iterator[Trouble]:
        is_normal = region.area.type is AreaType.NORMAL
        for router in region.inside:
            ends = [end for link in region.links if (end := link.on(router))]
            lines = [region.line(router), f"no {region.line(router)}"]
            plant, fix = lines if is_normal else reversed(lines)
            yield self.trouble(
                "stub-mismatch",
                site,
                plant=[configure(router, *in_process(site, plant))],
                fix=[configure(router, *in_process(site, fix))],
                symptom=[adjacent(end) for end in ends],
                verify=[run(router, "show ip ospf neighbor")],
                touches=[end.subnet for end in ends],
                router=router,
                region=region,
                is_normal=is_normal,
            )

    def _cut_off(self, site: Site, region: Region) -> Trouble:
        """The border router's side of the backbone goes into another area, neighbours and all, so they stay FULL."""
        domain, (border,) = region.domain, region.borders
        members = [*domain.ends, *domain.stubs]
        subnets = [port.subnet for port in members if port.box is border and not area_of(site, port.subnet)]
        moved: dict[Box, list[Member]] = {}
        for port in (port for port in members if port.subnet in subnets):
            moved.setdefault(port.box, []).append(port)
        wrong = next(number for number in count(100) if all(area.id != number for area in site[OspfPlan].areas))
        return self.trouble(
            "area-cut-off",
            site,
            plant=[configure(router, *moving(site, ports, 0, wrong)) for router, ports in moved.items()],
            fix=[configure(router, *moving(site, ports, wrong, 0)) for router, ports in moved.items()],
            symptom=[*region.pings, *(enabled(site, port) for port in moved[border])],
            verify=[run(border, "show ip ospf interface brief")],
            touches=subnets,
            region=region,
            subnets=subnets,
            wrong=wrong,
        )


def _on_borders(region: Region, *lines: str) -> list[Step]:
    return [configure(border, *in_process(region.domain.site, *lines)) for border in region.borders]


def _declare(region: Region) -> list[Step]:
    routers = [*region.borders, *region.inside]
    return [configure(router, *in_process(region.domain.site, region.line(router))) for router in routers]


def _summarised(region: Region) -> list[Check]:
    """Each border router keeps a route that discards what the summary draws in and no subnet matches."""
    checks: list[Check] = [Route(device=each.name, prefix=region.summary, exact=True) for each in region.borders]
    if observer := region.observer:
        checks.insert(0, OspfRoute(device=observer.name, prefix=region.summary, kind="IA"))
        checks += [Route(device=observer.name, prefix=lan.network, exact=True, present=False) for lan in region.lans]
    return checks


def _stubby(region: Region) -> Iterator[Check]:
    site = region.domain.site
    ports = [*region.domain.stubs, *region.domain.ends]
    backbone = next(port.subnet for port in ports if port.box in region.borders and not area_of(site, port.subnet))
    for router in region.inside:
        yield OspfRoute(device=router.name, prefix=DEFAULT, kind="IA")
        is_kept = region.area.type is AreaType.STUB
        yield Route(device=router.name, prefix=backbone.network, source=RouteSource.OSPF, exact=True, present=is_kept)
