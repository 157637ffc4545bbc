"""Each router's NET and levels, and each interface's settings."""

from dataclasses import dataclass
from functools import cached_property

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.config.isis import (
    DEFAULT_HELLO,
    DEFAULT_METRIC,
    DEFAULT_PRIORITY,
    LARGEST_NARROW_METRIC,
    Levels,
    MetricStyle,
    Net,
)
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.igp.scopes import for_both_ends, for_one_end, narrowest
from vector_app.network.topics.isis.settings import IsisSettings, IsType
from vector_app.network.topics.routing.domain import Domain

LEVELS = {IsType.ONE: Levels.ONE, IsType.BOTH: Levels.BOTH, IsType.TWO: Levels.TWO}
INTERFACE_SETTINGS = {
    "metric": ("isis.metric", DEFAULT_METRIC),
    "priority": ("isis.priority", DEFAULT_PRIORITY),
    "hello-interval": ("isis.hello", DEFAULT_HELLO),
}
"""By the word that follows `isis`: the key, and the value that needs no line."""


def parse_net(text: str) -> Net:
    return Net(bytes.fromhex(text.replace(".", "")))


@dataclass(frozen=True)
class IsisPlan:
    topic: Topic
    domain: Domain

    @property
    def settings(self) -> IsisSettings:
        return self.domain.network.settings(IsisSettings)

    def _stated(self, key: str, router: Device) -> Statement | None:
        network = self.domain.network
        return narrowest(each for each in network.stated(key) if network.covers(each.scope, router))

    @cached_property
    def _usual_area(self) -> str:
        network = self.domain.network
        for statement in network.stated("isis.net"):
            return parse_net(statement.typed).area
        for statement in network.stated("isis.area"):
            return str(statement.typed)
        return f"49.{network.random('isis area').randrange(2, 100) if network.seed else 1:04}"

    @cached_property
    def nets(self) -> dict[Device, Net]:
        """Raises Conflict."""
        ids: dict[Device, str] = {}
        claims: dict[str, Statement] = {}
        areas: dict[Device, str] = {}
        for router in self.domain.routers:
            net, area = self._stated("isis.net", router), self._stated("isis.area", router)
            if net and (net.scope.device or not area):
                areas[router] = parse_net(net.typed).area
            else:
                areas[router] = area.typed if area else self._usual_area
            if not (statement := net or self._stated("isis.system_id", router)):
                continue
            own = parse_net(net.typed).system_id if net else statement.typed
            if own not in claims:
                ids[router], claims[own] = own, statement
            elif statement.scope.device:
                raise Conflict(self.topic.phrase("same_id", id=own), claims[own], statement)
        for router in self.domain.routers:
            number = router.number
            while router not in ids:
                if f"0000.0000.{number:04}" not in ids.values():
                    ids[router] = f"0000.0000.{number:04}"
                number += 100
        return {router: parse_net(f"{areas[router]}.{ids[router]}.00") for router in self.domain.routers}

    @property
    def _usual_type(self) -> IsType:
        """Areas have to match only at level 1, so a lab with that fault runs there."""
        return IsType.ONE if "isis-area-mismatch" in self.domain.network.blueprint.lab.fault else IsType.TWO

    def is_type(self, router: Device) -> IsType:
        """Beside routers that are level 1 only, one that was left open runs both levels."""
        if statement := self._stated("isis.level", router):
            stated: IsType = statement.typed
            return stated
        has_level_1 = any(each.typed is IsType.ONE for each in self.domain.network.stated("isis.level"))
        return IsType.BOTH if has_level_1 else self._usual_type

    def levels_among(self, routers: list[Device]) -> list[int]:
        levels = {1, 2} if len({self.nets[router].area for router in routers}) == 1 else {2}
        for router in routers:
            levels &= LEVELS[self.is_type(router)].numbers
        return sorted(levels)

    @cached_property
    def common_levels(self) -> list[int]:
        """Those at which every router hears every other. There may be none."""
        return self.levels_among(self.domain.routers)

    def levels_on(self, link: Subnet) -> list[int]:
        """Raises Conflict if its routers cannot be neighbours."""
        routers = [end.device for end in link.routers if end.device in self.domain.routers]
        if levels := self.common_levels or self.levels_among(routers):
            return levels
        raise Conflict(self.topic.phrase("no_common_level", routers=routers), *self.domain.network.stated("isis.level"))

    def is_point_to_point(self, end: Interface) -> bool:
        network = self.domain.network
        statement = for_both_ends(network, "isis.network_type", end, is_link=True)
        is_pair = len(end.subnet.routers) == 2
        if statement:
            return is_pair and statement.typed is NetworkType.POINT_TO_POINT
        return is_pair and not for_both_ends(network, "isis.priority", end, is_link=True)

    def value(self, word: str, port: Interface) -> int | None:
        """Raises Conflict."""
        key, default = INTERFACE_SETTINGS[word]
        network = self.domain.network
        statement = for_one_end(network, key, port, is_link=port.subnet in self.domain.links)
        if not statement or (statement.typed == default and (word != "metric" or port not in self.domain.stubs)):
            return None
        is_narrow = self.settings.metric_style is not MetricStyle.WIDE
        if word == "metric" and is_narrow and statement.typed > LARGEST_NARROW_METRIC:
            reason = self.topic.phrase("too_large", metric=statement.typed)
            raise Conflict(reason, statement, *network.stated("isis.metric_style"))
        value: int = statement.typed
        return value
