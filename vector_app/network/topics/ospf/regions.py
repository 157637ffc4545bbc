"""The areas beyond the backbone: what each holds, its type and its summaries."""

from dataclasses import dataclass
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Subnet
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.settings import TOTAL_TYPES, AreaSettings, AreaType
from vector_app.network.topics.ospf.stated_areas import (
    BACKBONE,
    USUAL_AREAS,
    has_usual_areas,
    is_multi_area,
    placing_statements,
    stated_type,
)
from vector_app.network.topics.routing.paths import distances, routers_on
from vector_app.network.topics.routing.plan import routing_plan


@dataclass(frozen=True)
class Summary:
    prefix: IPv4Network
    subnets: list[Subnet]
    """The LANs and loopbacks that it stands for."""
    is_stated: bool = False


@dataclass(frozen=True)
class Region:
    area: int
    type: AreaType
    subnets: list[Subnet]
    inside: list[Device]
    borders: list[Device]
    summaries: list[Summary]

    @property
    def is_nssa(self) -> bool:
        return self.type in (AreaType.NSSA, AreaType.TOTALLY_NSSA)

    @property
    def is_total(self) -> bool:
        return self.type in TOTAL_TYPES

    def line(self, router: Device) -> str:
        line = f"area {self.area} {'nssa' if self.is_nssa else 'stub'}"
        return f"{line} no-summary" if self.is_total and router in self.borders else line


def _is_plain(blueprint: Blueprint) -> bool:
    """Whether the request leaves it to the lesson to give the areas parts to play."""
    keys = ("ospf_area.type", "ospf_area.range")
    first = blueprint.as_first_asked if is_multi_area(blueprint.as_first_asked) else blueprint
    return not (placing_statements(first) or any(first.all(key) for key in keys))


def wants_summary(blueprint: Blueprint) -> bool:
    statements = blueprint.all("ospf_area.summarise")
    if blueprint.all("ospf_area.range") or any(statement.typed for statement in statements):
        return True
    return is_multi_area(blueprint) and _is_plain(blueprint) and not statements


def regions(plan: OspfPlan) -> list[Region]:
    """Raises Conflict."""
    derived = plan.network.derived
    if regions not in derived:
        areas = sorted(set(plan.areas.values()) - {BACKBONE}) if BACKBONE in plan.areas.values() else []
        found: list[Region] = []
        for area in areas:
            found.append(_region(plan, area, areas, found))
        derived[regions] = found
    result: list[Region] = derived[regions]
    return result


def _region(plan: OspfPlan, area: int, areas: list[int], earlier: list[Region]) -> Region:
    blueprint = plan.network.blueprint
    subnets = [subnet for subnet, own in plan.areas.items() if own == area]
    members = [router for router in plan.domain.routers if any(subnet.on(router) for subnet in subnets)]
    backbone = {router for subnet, own in plan.areas.items() if own == BACKBONE for router in routers_on(subnet)}
    inside = [router for router in members if router not in backbone]
    kind = stated_type(blueprint, area, areas)
    outward = [router for router in inside if router in plan.outward]
    if outward and kind not in (None, AreaType.NORMAL):
        reason = plan.protocol.phrase("outward_in_stub", router=outward[0], area=area)
        raise Conflict(reason, *blueprint.all("ospf_area.type"))
    borders = [router for router in members if router in backbone]
    hidden = _reached_through(plan, area, borders)
    if hidden and kind in (AreaType.STUB, AreaType.TOTALLY_STUBBY):
        reason = plan.protocol.phrase("outward_behind_stub", router=hidden[0], area=area)
        raise Conflict(reason, *blueprint.all("ospf_area.type"))
    own = [subnet.network for subnet in subnets]
    floating = [hop for hop in plan.floating(in_total_stub=kind in TOTAL_TYPES) if hop.router in inside]
    floating = [hop for hop in floating if hop.prefix not in own]
    if floating and kind not in (None, AreaType.NORMAL):
        reason = plan.protocol.phrase("floating_in_stub", hop=floating[0], area=area)
        raise Conflict(reason, *blueprint.all("ospf_area.type"))
    is_open = kind is None and _is_plain(blueprint) and has_usual_areas(blueprint)
    is_last_usual = [each for each in areas if each in USUAL_AREAS][-1:] == [area]
    if is_open and is_last_usual and inside and not (outward or hidden or floating):
        kind = AreaType.STUB
    return Region(
        area=area,
        type=kind or AreaType.NORMAL,
        subnets=subnets,
        inside=inside,
        borders=borders,
        summaries=_summaries(plan, area, earlier),
    )


def _reached_through(plan: OspfPlan, area: int, borders: list[Device]) -> list[Device]:
    """The border routers with outside routes that another border router is no farther from by way of this area.

    Were it a stub area, that router's ospfd would take that way, and then ignore the routes.
    """
    found = []
    for router in borders:
        inside, around = distances(router, plan.links_in(area)), distances(router, plan.links_in(BACKBONE))
        others = [other for other in borders if other != router and other in inside and other in around]
        if router in plan.outward and any(inside[other] <= around[other] for other in others):
            found.append(router)
    return found


def _summaries(plan: OspfPlan, area: int, earlier: list[Region]) -> list[Summary]:
    network, blueprint = plan.network, plan.network.blueprint
    own = list(dict.fromkeys(stub.subnet for stub in plan.domain.stubs if plan.areas[stub.subnet] == area))
    protected = routing_plan(network).protected_lans
    own = [subnet for subnet in own if subnet not in protected]
    settings, stated = network.settings(AreaSettings, item=area), []
    for prefix in settings.range:
        covered = [subnet for subnet in own if subnet.network.subnet_of(prefix)]
        if covered and not any(lan.network.subnet_of(prefix) for lan in protected):
            stated.append(Summary(prefix, covered, is_stated=True))
    if settings.range:
        return stated
    is_unasked = settings.summarise is None and wants_summary(blueprint) and not blueprint.all("ospf_area.summarise")
    is_first = not (blueprint.all("ospf_area.range") or any(region.summaries for region in earlier))
    if not (settings.summarise or (is_unasked and is_first)):
        return []
    lans = [lan for lan in own if lan in plan.domain.lans]
    if whole := _covering(plan, area, lans or own):
        return [whole]
    by_router: dict[Device, list[Subnet]] = {}
    for lan in lans:
        by_router.setdefault(lan.routers[0].device, []).append(lan)
    return [summary for group in by_router.values() if (summary := _covering(plan, area, group))]


def _covering(plan: OspfPlan, area: int, subnets: list[Subnet]) -> Summary | None:
    """The longest prefix that covers them, unless it takes in a subnet from elsewhere or a floating route's."""
    if len(subnets) < 2:
        return None
    prefix = subnets[0].network
    while not all(subnet.network.subnet_of(prefix) for subnet in subnets):
        prefix = prefix.supernet()
    strays = [other for other in plan.network.subnets if plan.areas.get(other) != area]
    if any(other.network.overlaps(prefix) for other in (*strays, *routing_plan(plan.network).protected_lans)):
        return None
    return Summary(prefix, subnets)
