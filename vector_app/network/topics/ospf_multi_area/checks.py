"""What shows that an area is summarised, or is a stub."""

from typing import Literal

from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfAreaIs, OspfRoute
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.topics.composer.steps import DEFAULT, pings
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.regions import Region, Summary, regions
from vector_app.network.topics.ospf.stated_areas import BACKBONE
from vector_app.network.topics.routing.paths import reached
from vector_app.network.topics.routing.plan import routing_plan


def _island(plan: OspfPlan, region: Region) -> set[Device]:
    return reached(region.borders[0], plan.domain.links)


def observer(plan: OspfPlan, region: Region) -> Device | None:
    """A router outside that learns the area's routes as they leave it: one in the backbone if there is any."""
    outer = {router: other for other in regions(plan) for router in other.inside}
    outside = _island(plan, region) - {*region.inside, *region.borders}
    able = [each for each in plan.domain.routers if each in outside and not (each in outer and outer[each].is_total)]
    return min(able, key=lambda router: router in outer, default=None)


def pings_out(plan: OspfPlan, region: Region) -> list[Check]:
    """From each of its LANs to the farthest one outside."""
    island = _island(plan, region)
    hosts = [lan.hosts[0] for lan in plan.domain.lans if lan.hosts and lan.routers[0].device in island]
    targets = [host for host in hosts if host.subnet not in region.subnets]
    pairs = [(host, target) for host in hosts if host.subnet in region.subnets for target in targets[-1:]]
    return [*pings(pair for pair in pairs if gets_through(plan.network, *pair))]


def summarised(plan: OspfPlan, region: Region, summary: Summary) -> list[Check]:
    checks: list[Check] = []
    if watcher := observer(plan, region):
        if len(summary.subnets) > 1 or _is_left_to_ospf(plan, summary.subnets[0].routers[0]):
            checks.append(OspfRoute(device=watcher.name, prefix=summary.prefix, kind="IA"))
        for stub in plan.domain.stubs:
            prefix = plan.advertised_prefix(stub)
            if stub.subnet in summary.subnets and prefix != summary.prefix and _is_left_to_ospf(plan, stub):
                checks.append(
                    Route(device=watcher.name, prefix=prefix, source=RouteSource.OSPF, exact=True, present=False)
                )
    checks += [OspfAreaIs(device=border.name, area=region.area, range=summary.prefix) for border in region.borders]
    return list({str(check): check for check in checks}.values())


def _is_left_to_ospf(plan: OspfPlan, port: Interface) -> bool:
    return plan.protocol.source_for(plan.network, port.subnet) is RouteSource.OSPF


def _has_own_default(plan: OspfPlan, router: Device) -> bool:
    routes = routing_plan(plan.network).routes[plan.domain.family]
    hops = [*routes.statics, *routes.defaults.hops]
    return router in plan.network.edges or any(hop.router == router and hop.prefix == DEFAULT for hop in hops)


def of_its_type(plan: OspfPlan, region: Region) -> list[Check]:
    checks: list[Check] = []
    backbone = [port for port in (*plan.domain.gateways, *plan.domain.ends) if plan.areas[port.subnet] == BACKBONE]
    beyond = [port for port in backbone if port.device in region.borders and _is_left_to_ospf(plan, port)]
    for router in region.inside:
        if not (region.is_nssa or _has_own_default(plan, router)):
            checks.append(OspfRoute(device=router.name, prefix=DEFAULT, kind="IA"))
        for port in beyond[:1]:
            prefix, is_kept = port.subnet.network, not region.is_total
            checks.append(
                Route(device=router.name, prefix=prefix, source=RouteSource.OSPF, exact=True, present=is_kept)
            )
    kind: Literal["nssa", "stub"] = "nssa" if region.is_nssa else "stub"
    checks += [OspfAreaIs(device=router.name, area=region.area, kind=kind) for router in region.inside]
    for border in region.borders:
        checks.append(OspfAreaIs(device=border.name, area=region.area, kind=kind, no_summary=region.is_total))
    return [*checks, *plan.adjacencies(region.subnets)]
