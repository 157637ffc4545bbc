"""What the OSPF topics decide about a site, and the config lines and checks that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled
from vector_app.network.lab.spec import Area, AreaType, Feature, Spec, TopicId
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import on_interface, under, wildcarded
from vector_app.network.topics.routing_domain import boxes_on


@dataclass
class OspfPlan:
    areas: dict[Area, list[Box]] = field(default_factory=dict)
    """Each area beyond the backbone, and the routers that lie wholly inside it."""
    segment: Subnet | None = None
    """Where the DR election is held."""
    winner: Box | None = None
    barred: Box | None = None
    costly: Subnet | None = None
    """The link that traffic is steered away from."""


def is_multi_area(spec: Spec) -> bool:
    areas = spec.options.areas
    is_named = TopicId.OSPF_MULTI_AREA in spec.named_topics
    return is_named or len(areas) > 1 or any(area.summarise or area.type is not AreaType.NORMAL for area in areas)


def outer_areas(spec: Spec) -> list[Area]:
    """The areas that the request names beyond the backbone."""
    return list({area.id: area for area in spec.options.areas if area.id}.values())


def process_id(site: Site) -> int:
    return site.options.ospf_process or 1


def router_id(site: Site, router: Box) -> IPv4Address:
    """A router that has a loopback goes by its address, as IOS would choose."""
    return next((member.ip for member in site.members(router, Role.LOOPBACK)), router.router_id)


def area_of(site: Site, subnet: Subnet) -> int:
    if not is_multi_area(site.spec):
        return next((area.id for area in site.options.areas), 0)
    return next((area.id for area, inside in site[OspfPlan].areas.items() if boxes_on(subnet) & set(inside)), 0)


def in_process(site: Site, *lines: str) -> list[str]:
    return under(f"router ospf {process_id(site)}", *lines)


def enabling(site: Site, members: Iterable[Member], area: int | None = None, no: str = "") -> list[str]:
    """The lines that run OSPF on one router's interfaces, each in its own area unless another is given."""
    areas = {member: area_of(site, member.subnet) if area is None else area for member in members}
    if site.wants(Feature.OSPF_INTERFACE_COMMANDS):
        blocks = (on_interface(each, f"{no}ip ospf {process_id(site)} area {own}") for each, own in areas.items())
        return [line for block in blocks for line in block]
    return in_process(
        site, *(f"{no}network {wildcarded(each.subnet.network)} area {own}" for each, own in areas.items())
    )


def moving(site: Site, members: list[Member], old: int | None, new: int | None) -> list[str]:
    lines = [*enabling(site, members, old, "no "), *enabling(site, members, new)]
    return lines if site.wants(Feature.OSPF_INTERFACE_COMMANDS) else list(dict.fromkeys(lines))


def enabled(site: Site, member: Member) -> OspfEnabled:
    return OspfEnabled(
        device=member.device,
        interface=member.interface,
        area=area_of(site, member.subnet),
        by_interface=site.wants(Feature.OSPF_INTERFACE_COMMANDS) or None,
    )


def adjacent(end: Member, other: Member | None = None) -> OspfAdjacent:
    routers = end.subnet.routers
    other = other or routers[(routers.index(end) + 1) % len(routers)]
    return OspfAdjacent(device=end.device, neighbor=other.device, interface=end.interface, shared=len(routers) > 2)


def adjacencies(links: Iterable[Subnet]) -> list[Check]:
    return [adjacent(end) for link in links for end in link.routers[:-1]]
