"""Where the areas beyond the backbone lie in a site."""

from dataclasses import dataclass
from ipaddress import IPv4Network

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Area, AreaType, TopicId
from vector_app.network.topics.composer.elements import Box, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import masked
from vector_app.network.topics.composer.topic import TOPICS, RoutingProtocol
from vector_app.network.topics.ospf_plan import OspfPlan
from vector_app.network.topics.routing_domain import Domain, boxes_on, reached


def ospf_domain(site: Site) -> Domain:
    ospf = TOPICS[TopicId.OSPF]
    assert isinstance(ospf, RoutingProtocol)
    return Domain.of(ospf, site)


@dataclass(frozen=True)
class Region:
    """An area beyond the backbone, as it lies in the site."""

    domain: Domain
    area: Area
    inside: list[Box]

    @classmethod
    def all_in(cls, site: Site) -> list["Region"]:
        return [cls(ospf_domain(site), area, inside) for area, inside in site[OspfPlan].areas.items()]

    @property
    def links(self) -> list[Subnet]:
        return [link for link in self.domain.links if boxes_on(link) & set(self.inside)]

    @property
    def borders(self) -> list[Box]:
        return list(dict.fromkeys(end.box for link in self.links for end in link.routers if end.box not in self.inside))

    @property
    def lans(self) -> list[Subnet]:
        return list(dict.fromkeys(port.subnet for port in self.domain.gateways if port.box in self.inside))

    @property
    def other_lans(self) -> list[Subnet]:
        return [port.subnet for port in self.domain.gateways if port.subnet not in self.lans]

    @property
    def observer(self) -> Box | None:
        """A router outside that learns this area's routes as they leave it: one in the backbone if there is any."""
        areas = self.domain.site[OspfPlan].areas
        kinds = {router: area.type for area, inside in areas.items() for router in inside}
        island = reached(self.inside[0], self.domain.links) - {*self.inside, *self.borders}
        able = [
            each for each in self.domain.routers if each in island and kinds.get(each) is not AreaType.TOTALLY_STUBBY
        ]
        return min(able, key=lambda router: router in kinds, default=None)

    @property
    def summary(self) -> IPv4Network:
        summary = self.lans[0].network
        while not all(lan.network.subnet_of(summary) for lan in self.lans):
            summary = summary.supernet()
        return summary

    @property
    def pings(self) -> list[Check]:
        """From each of its LANs to the farthest one outside."""
        target = next((lan.hosts[0] for lan in reversed(self.other_lans) if lan.hosts), None)
        sources = [lan.hosts[0] for lan in self.lans if lan.hosts]
        return [
            Ping(device=source.device, to=target.device)
            for source in sources
            if target and frozenset((source.box, target.box)) not in self.domain.site.blocked
        ]

    def line(self, router: Box) -> str:
        is_total = self.area.type is AreaType.TOTALLY_STUBBY and router not in self.inside
        return f"area {self.area.id} {'nssa' if self.area.type is AreaType.NSSA else 'stub'}{' no-summary' * is_total}"

    def range_line(self, summary: IPv4Network) -> str:
        return f"area {self.area.id} range {masked(summary)}"


def place_areas(site: Site, areas: list[Area]) -> dict[Area, list[Box]] | None:
    """Areas take routers from the rim inwards, for as long as the backbone stays whole and no two of them touch."""
    domain = ospf_domain(site)
    island = max((reached(router, domain.links) for router in domain.routers), key=len, default=set())
    backbone = [router for router in domain.routers if router in island]
    foreign = [link for link in site.with_role(Role.LINK, Role.UPLINK) if link not in domain.links and not link.backup]
    outward = {box for link in foreign for box in boxes_on(link)} | ({site.edge} if site.lineup.provider else set())
    placed: dict[Area, list[Box]] = {area: [] for area in areas}

    def neighbours(router: Box) -> set[Box]:
        return {box for subnet in (*domain.links, *site.lans) if subnet.on(router) for box in boxes_on(subnet)} - {
            router
        }

    def fits(router: Box, area: Area) -> bool:
        rest = [each for each in backbone if each is not router]
        others = {box for each, inside in placed.items() if each != area for box in inside}
        return (
            bool(rest)
            and (area.type is AreaType.NORMAL or router not in outward)
            and not neighbours(router) & others
            and (not placed[area] or bool(neighbours(router) & set(placed[area])))
            and all(len(subnet.routers) <= 2 for subnet in domain.links if subnet.on(router))
            and all(len(lan.routers) == 1 for lan in site.lans if lan.on(router))
            and reached(rest[0], domain.links, island - set(rest)) == set(rest)
        )

    for depth in range(len(backbone)):
        for index, area in enumerate(areas):
            if depth and len(backbone) <= max(2, len(island) // (len(areas) + 1)) + (len(island) % 2):
                return placed
            if router := next((each for each in backbone[:: -1 if index % 2 else 1] if fits(each, area)), None):
                placed[area].append(router)
                backbone.remove(router)
            elif not depth:
                return None
    return placed if backbone else None
