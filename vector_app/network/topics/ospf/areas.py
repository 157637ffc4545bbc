"""Puts each subnet of an OSPF domain in an area: where it was stated to be, and otherwise from the rim inwards."""

from vector_app.network.blueprint.elements import Device, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs, UnmetNeed
from vector_app.network.blueprint.statements import Conflict, Scope
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.igp.scopes import names_a_subnet, narrowest
from vector_app.network.topics.ospf.settings import AreaSettings, AreaType
from vector_app.network.topics.ospf.stated_areas import (
    BACKBONE,
    USUAL_AREAS,
    area_statements,
    has_usual_areas,
    is_in_block,
    is_multi_area,
    named_areas,
    outer_areas,
    placing_statements,
    stated_type,
)
from vector_app.network.topics.routing.domain import Domain
from vector_app.network.topics.routing.paths import reached, routers_on


class Placement:
    """`outward` are the routers that bring routes in from outside OSPF, which a stub area cannot hold.

    `central` are those that stay in the backbone, unless they were stated to be elsewhere.
    """

    def __init__(self, topic: Topic, domain: Domain, outward: set[Device], central: set[Device]) -> None:
        self._topic, self._domain, self._outward, self._central = topic, domain, outward, central
        self._network, self._blueprint = domain.network, domain.network.blueprint
        self._subnets = list(dict.fromkeys([*domain.links, *(stub.subnet for stub in domain.stubs)]))
        self._borders = [router for router in domain.routers if self._network.settings(AreaSettings, router).border]
        self._areas: dict[Subnet, int] = {}
        self._fixed: set[Subnet] = set()

    def areas(self) -> dict[Subnet, int]:
        """Raises ImpossibleSpec."""
        if not is_multi_area(self._blueprint):
            return dict.fromkeys(self._subnets, next(iter(named_areas(self._blueprint)), BACKBONE))
        for subnet in self._subnets:
            area = self._stated_for(subnet)
            if area is not None:
                self._areas[subnet] = area
        self._fixed = set(self._areas)
        for island in self._groups(self._domain.routers, self._domain.links):
            self._fill(island)
        self._place_the_rest()
        for island in self._groups(self._domain.routers, self._domain.links):
            self._require_backbone(island)
        return self._areas

    # What was stated.

    def _stated_for(self, subnet: Subnet) -> int | None:
        of_subnet = [each for each in self._network.stated("ospf.area") if self._is_about(each.scope, subnet)]
        if statement := narrowest(of_subnet):
            for other in of_subnet:
                if other.scope.rank == statement.scope.rank and other.typed != statement.typed:
                    raise Conflict(self._topic.phrase("two_areas", subnet=subnet), other, statement)
            area: int = statement.typed
            return area
        choices = [areas for port in subnet.routers if (areas := self._areas_of(port.device))]
        if not choices:
            return None
        if common := set.intersection(*choices):
            return min(common)
        outer = {area for areas in choices for area in areas} - {BACKBONE}
        return outer.pop() if len(outer) == 1 else BACKBONE

    def _is_about(self, scope: Scope, subnet: Subnet) -> bool:
        return names_a_subnet(scope) and (self._network.covers(scope, subnet) or is_in_block(scope, subnet))

    def _areas_of(self, router: Device) -> set[int]:
        areas = set()
        for statement in placing_statements(self._blueprint):
            if not names_a_subnet(statement.scope) and self._network.covers(statement.scope, router):
                areas.add(statement.typed)
        for statement in area_statements(self._blueprint):
            scope = statement.scope
            is_of_some = scope.group and len(self._network.in_group(scope.group)) < len(self._domain.routers)
            if is_of_some and not names_a_subnet(scope) and self._network.covers(scope, router):
                areas.add(statement.typed)
        if areas and (router in self._borders or len(areas) > 1):
            areas.add(BACKBONE)
        return areas

    def _fill(self, island: list[Device]) -> None:
        """Open subnets go in the backbone, unless they lie behind another area."""
        links = [link for link in self._domain.links if not self._areas.get(link)]
        backbone = set(max(self._groups(island, links), key=self._claim_to_be_backbone))
        waiting = [each for each in self._subnets if each not in self._areas and routers_on(each) & set(island)]
        for subnet in waiting:
            if routers_on(subnet) & backbone:
                self._areas[subnet] = BACKBONE
        for _ in island:
            for subnet in waiting:
                beside = [link for link in self._domain.links if routers_on(link) & routers_on(subnet)]
                if areas := [self._areas[link] for link in beside if self._areas.get(link)]:
                    self._areas.setdefault(subnet, areas[0])
            waiting = [subnet for subnet in waiting if subnet not in self._areas]
        self._areas.update(dict.fromkeys(waiting, BACKBONE))

    def _claim_to_be_backbone(self, group: list[Device]) -> tuple[bool, bool, int, int]:
        around = {self._areas[each] for each in self._fixed if routers_on(each) & set(group)}
        return BACKBONE in around, any(router in self._borders for router in group), len(around), len(group)

    # What was left open.

    def _place_the_rest(self) -> None:
        if not self._domain.routers:
            return
        island = max(self._groups(self._domain.routers, self._domain.links), key=len)
        named, placed = outer_areas(self._blueprint), set(self._areas.values()) - {BACKBONE}
        usual = USUAL_AREAS if len(island) > 3 else USUAL_AREAS[:1]
        wanted = sorted({*usual, *named}) if has_usual_areas(self._blueprint) else named
        waiting = [area for area in wanted if area not in placed]
        inside = self._behind_borders(island, waiting) if self._borders else self._from_the_rim(island, waiting, named)
        for area, routers in inside.items():
            for subnet in self._subnets:
                if routers_on(subnet) & set(routers):
                    self._areas[subnet] = area
        for area in waiting:
            is_wanted = area in named or set(self._areas.values()) == {BACKBONE}
            if not inside.get(area) and is_wanted and not self._give_lans(island, area):
                raise UnmetNeed(self._topic.phrase("no_room", count=len(named) or 1), Needs(routers=3))

    def _behind_borders(self, island: list[Device], areas: list[int]) -> dict[int, list[Device]]:
        """Each area is what one of the named border routers cuts off from the rest."""
        inside: dict[int, list[Device]] = {}
        used: list[Device] = []
        groups = self._groups([router for router in island if router not in self._borders], self._domain.links)
        for area in areas:
            taken = {router for routers in inside.values() for router in routers}
            choices: list[tuple[bool, int, int, list[Device]]] = []
            for group in groups:
                borders = self._neighbours(group)
                if taken.isdisjoint(group) and self._may_take(group, area, areas, island, taken):
                    choices.append((any(border in used for border in borders), len(borders), len(choices), group))
            if choices:
                inside[area] = min(choices)[-1]
                used += self._neighbours(inside[area])
        return inside

    def _from_the_rim(self, island: list[Device], areas: list[int], named: list[int]) -> dict[int, list[Device]]:
        """Areas take routers for as long as the backbone stays whole and no two of them touch."""
        inside: dict[int, list[Device]] = {area: [] for area in areas}
        blocks = self._groups(island, [subnet for subnet in self._subnets if subnet.purpose is Purpose.LAN])
        smallest_backbone = max(2, len(island) // (len(areas) + 1)) + len(island) % 2
        taken: set[Device] = set()
        for depth in range(len(blocks)):
            for index, area in enumerate(areas):
                if depth and len(island) - len(taken) <= smallest_backbone:
                    return inside
                for block in reversed(blocks) if index % 2 else blocks:
                    neighbours = self._neighbours(block)
                    if not taken.isdisjoint(block) or neighbours & (taken - set(inside[area])):
                        continue
                    is_beside = neighbours & set(inside[area]) if depth else self._has_lans(block)
                    if is_beside and self._may_take(block, area, named or areas, island, taken):
                        inside[area] += block
                        taken.update(block)
                        break
        return inside

    def _may_take(
        self, block: list[Device], area: int, areas: list[int], island: list[Device], taken: set[Device]
    ) -> bool:
        own = [subnet for subnet in self._subnets if routers_on(subnet) & set(block)]
        if any(subnet in self._fixed or self._areas[subnet] != BACKBONE for subnet in own):
            return False
        if any(len(subnet.routers) > 2 and not routers_on(subnet) <= set(block) for subnet in own):
            return False
        is_stub = stated_type(self._blueprint, area, areas) not in (None, AreaType.NORMAL)
        if (is_stub and self._outward & set(block)) or self._central & set(block):
            return False
        gone = taken | set(block)
        left = [each for each in self._subnets if self._areas[each] == BACKBONE and gone.isdisjoint(routers_on(each))]
        rest = [router for router in island if router not in gone and self._is_in_backbone(router)]
        links = [subnet for subnet in left if subnet in self._domain.links]
        has_subnets = all(any(subnet.on(router) for subnet in left) for router in rest)
        return bool(rest) and has_subnets and len(self._groups(rest, links)) == 1

    def _give_lans(self, island: list[Device], area: int) -> bool:
        """Where no router can be wholly inside an area, it is one border router's LANs."""
        for router in sorted(island, key=lambda router: router not in self._borders):
            own = [subnet for subnet in self._subnets if subnet.on(router) and self._areas[subnet] == BACKBONE]
            lans = [each for each in own if each.purpose is Purpose.LAN and each not in self._domain.links]
            lans = [lan for lan in lans if lan not in self._fixed]
            if lans and len(lans) < len(own):
                self._areas.update(dict.fromkeys(lans, area))
                return True
        return False

    def _require_backbone(self, island: list[Device]) -> None:
        subnets = [subnet for subnet in self._subnets if routers_on(subnet) & set(island)]
        if len({self._areas[subnet] for subnet in subnets}) < 2:
            return
        statements = placing_statements(self._blueprint)
        backbone = [router for router in island if self._is_in_backbone(router)]
        parts = self._groups(backbone, self._links_of(BACKBONE))
        if len(parts) > 1:
            raise Conflict(self._topic.phrase("split_backbone", one=parts[0], other=parts[1]), *statements)
        for subnet in subnets:
            area = self._areas[subnet]
            router = next(each for each in island if subnet.on(each))
            if reached(router, self._links_of(area)).isdisjoint(backbone):
                about = [statement for statement in statements if statement.typed == area]
                raise Conflict(self._topic.phrase("no_backbone", area=area), *about)

    # The graph.

    def _groups(self, routers: list[Device], subnets: list[Subnet]) -> list[list[Device]]:
        """The routers, in groups that these subnets join."""
        groups: list[list[Device]] = []
        others = set(self._domain.routers) - set(routers)
        for router in routers:
            if not any(router in group for group in groups):
                joined = reached(router, subnets, others)
                groups.append([each for each in routers if each in joined])
        return groups

    def _neighbours(self, routers: list[Device]) -> set[Device]:
        touched = [routers_on(subnet) for subnet in self._subnets if routers_on(subnet) & set(routers)]
        return {router for group in touched for router in group} - set(routers)

    def _has_lans(self, routers: list[Device]) -> bool:
        return not self._domain.gateways or any(port.device in routers for port in self._domain.gateways)

    def _links_of(self, area: int) -> list[Subnet]:
        return [link for link in self._domain.links if self._areas[link] == area]

    def _is_in_backbone(self, router: Device) -> bool:
        return any(subnet.on(router) and self._areas[subnet] == BACKBONE for subnet in self._subnets)
