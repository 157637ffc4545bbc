from collections.abc import Iterator
from ipaddress import IPv4Network
from itertools import count

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design
from vector_app.network.lab.checks.ospf import OspfRoute
from vector_app.network.lab.checks.redistribution import Redistributes
from vector_app.network.lab.checks.routing import HasStaticRoute, RouteSource
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import configure, masked, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.ospf.implied import lans_in_ranges
from vector_app.network.topics.ospf.lesson import Ospf
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.regions import Region, Summary, regions, wants_summary
from vector_app.network.topics.ospf.settings import AreaType
from vector_app.network.topics.ospf.stated_areas import BACKBONE, outer_areas, placing_statements
from vector_app.network.topics.ospf_multi_area.checks import observer, of_its_type, pings_out, summarised

PARTNER = IPv4Network("192.0.2.0/24")
"""Stands for a network outside OSPF, which a router in an NSSA brings in."""
SHOW_ROUTES = "show ip route ospf | begin Gateway"


def _plan(network: Network) -> OspfPlan:
    return Ospf().plan(network)


class OspfMultiArea(Topic):
    id = "ospf-multi-area"
    order = Phase.INTERIOR_ROUTING + 10

    def needs(self, blueprint: Blueprint) -> Needs:
        areas, is_placed = len(outer_areas(blueprint)), bool(placing_statements(blueprint))
        return Needs(
            routers=2,
            usual_routers=(areas or 2) + 2,
            design=Design.STAR if areas > 2 and not is_placed else None,
            lans_each=2 if wants_summary(blueprint) else 0,
            teaches=("ospf",),
            implied=tuple(lans_in_ranges(blueprint)),
        )

    def notes(self, network: Network) -> Iterator[str]:
        if not (network.stated("ospf_area.summarise") or network.stated("ospf_area.range")):
            for region in regions(_plan(network)):
                if region.summaries:
                    yield self.phrase("summary_added", area=region.area)

    def tasks(self, network: Network) -> Iterator[Task]:
        plan = _plan(network)
        for region in regions(plan):
            if region.summaries:
                yield self._summary(plan, region)
            if region.is_nssa:
                yield self._nssa(plan, region)
            elif region.type is not AreaType.NORMAL:
                yield self._stub(plan, region)

    def _summary(self, plan: OspfPlan, region: Region) -> Task:
        watcher = observer(plan, region)
        checks = [check for summary in region.summaries for check in summarised(plan, region, summary)]
        return self.task(
            "summary",
            plan.network,
            steps=_on_borders(plan, region, *(_range_line(region, summary) for summary in region.summaries)),
            checks=[*checks, *pings_out(plan, region)],
            verify=[run(watcher or region.borders[0], SHOW_ROUTES)],
            suffix=region.area,
            region=region,
            observer=watcher,
        )

    def _stub(self, plan: OspfPlan, region: Region) -> Task:
        return self.task(
            "totally-stubby" if region.is_total else "stub",
            plan.network,
            steps=_declare(plan, region),
            checks=[*of_its_type(plan, region), *pings_out(plan, region)],
            verify=[run(router, SHOW_ROUTES) for router in region.inside[:1]],
            suffix=region.area,
            region=region,
        )

    def _nssa(self, plan: OspfPlan, region: Region) -> Task:
        steps, checks, verify = _declare(plan, region), of_its_type(plan, region), []
        is_free = not any(subnet.network.overlaps(PARTNER) for subnet in plan.network.subnets)
        is_first = region == next(each for each in regions(plan) if each.is_nssa)
        asbr = region.inside[-1] if region.inside and is_free and is_first else None
        if asbr:
            route = f"ip route {masked(PARTNER)} Null0"
            steps.append(configure(asbr, route, *plan.in_process(asbr, "redistribute static subnets")))
            checks.insert(0, OspfRoute(device=region.borders[0].name, prefix=PARTNER, kind="N2"))
            checks.append(HasStaticRoute(device=asbr.name, prefix=PARTNER, interface="Null0"))
            checks.append(Redistributes(device=asbr.name, source=RouteSource.STATIC, into=RouteSource.OSPF))
            verify.append(run(region.borders[0], SHOW_ROUTES))
        return self.task(
            "nssa",
            plan.network,
            steps=steps,
            checks=[*checks, *pings_out(plan, region)],
            verify=verify,
            suffix=region.area,
            region=region,
            asbr=asbr,
            partner=PARTNER,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        plan = _plan(network)
        for region in regions(plan):
            yield from self._flag_mismatches(plan, region)
            if len(region.borders) == 1:
                yield self._cut_off(plan, region)
            for summary in region.summaries:
                right = _range_line(region, summary)
                if observer(plan, region):
                    yield self.fault(
                        "hidden-summary",
                        network,
                        plant=_on_borders(plan, region, f"{right} not-advertise"),
                        fix=_on_borders(plan, region, f"no {right} not-advertise", right),
                        symptom=[*pings_out(plan, region), *summarised(plan, region, summary)],
                        touches=[right],
                        region=region,
                        summary=summary,
                    )

    def _flag_mismatches(self, plan: OspfPlan, region: Region) -> Iterator[PossibleFault]:
        is_normal = region.type is AreaType.NORMAL
        for router in region.inside:
            ends = [end for end in plan.domain.ends if end.device == router and end.subnet in region.subnets]
            line = region.line(router)
            plant, fix = (line, f"no {line}") if is_normal else (f"no {line}", line)
            yield self.fault(
                "stub-mismatch",
                plan.network,
                plant=[plan.configure(router, plant)],
                fix=[plan.configure(router, fix)],
                symptom=[plan.adjacent(end) for end in ends],
                verify=[run(router, "show ip ospf neighbor")],
                touches=[end.subnet for end in ends],
                router=router,
                region=region,
                is_normal=is_normal,
            )

    def _cut_off(self, plan: OspfPlan, region: Region) -> PossibleFault:
        """The border router's side of the backbone goes into another area, neighbours and all, so they stay FULL."""
        border = region.borders[0]
        subnets = [port.subnet for port in plan.ports if port.device == border and plan.areas[port.subnet] == BACKBONE]
        moved: dict[Device, list[Interface]] = {}
        for port in plan.ports:
            if port.subnet in subnets:
                moved.setdefault(port.device, []).append(port)
        wrong = next(number for number in count(100) if number not in plan.areas.values())
        return self.fault(
            "area-cut-off",
            plan.network,
            plant=[configure(router, *plan.moving(ports, BACKBONE, wrong)) for router, ports in moved.items()],
            fix=[configure(router, *plan.moving(ports, wrong, BACKBONE)) for router, ports in moved.items()],
            symptom=[*pings_out(plan, region), *map(plan.enabled, moved[border])],
            verify=[run(border, "show ip ospf interface brief")],
            touches=subnets,
            region=region,
            lans=[lan for lan in plan.domain.lans if lan in region.subnets],
            subnets=subnets,
            wrong=wrong,
        )


def _range_line(region: Region, summary: Summary) -> str:
    return f"area {region.area} range {masked(summary.prefix)}"


def _on_borders(plan: OspfPlan, region: Region, *lines: str) -> list[Step]:
    return [plan.configure(border, *lines) for border in region.borders]


def _declare(plan: OspfPlan, region: Region) -> list[Step]:
    return [plan.configure(router, region.line(router)) for router in (*region.borders, *region.inside)]
