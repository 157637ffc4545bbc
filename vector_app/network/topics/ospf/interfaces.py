"""The network type, timers, keys and costs of each OSPF interface."""

from dataclasses import dataclass
from functools import cached_property

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.statements import Conflict, Scope
from vector_app.network.ios.config.ospf_versions import DEFAULT_HELLO, NetworkType
from vector_app.network.topics.igp.scopes import applying
from vector_app.network.topics.ospf.election import Election, elections
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.settings import Authentication, OspfSettings
from vector_app.network.topics.routing.paths import is_bridge

FAST_HELLO, FAST_DEAD = 5, 15
USUAL_REFERENCE_MBPS = 10_000
HIGH_COST = 500


@dataclass(frozen=True)
class Timers:
    hello: int | None
    dead: int | None

    @property
    def in_force(self) -> tuple[int, int]:
        hello = self.hello or DEFAULT_HELLO
        return hello, self.dead or 4 * hello

    @property
    def lines(self) -> list[str]:
        typed = (("hello", self.hello), ("dead", self.dead))
        return [f"{name}-interval {seconds}" for name, seconds in typed if seconds]


@dataclass(frozen=True)
class Key:
    method: Authentication
    text: str
    number: int

    @property
    def is_md5(self) -> bool:
        return self.method is Authentication.MD5

    @property
    def command(self) -> str:
        """Without the key itself, as `no` takes it."""
        return f"ip ospf message-digest-key {self.number}" if self.is_md5 else "ip ospf authentication-key"

    @property
    def line(self) -> str:
        return f"{self.command} md5 {self.text}" if self.is_md5 else f"{self.command} {self.text}"

    @property
    def switch(self) -> str:
        """What follows `ip ospf` or `area 0` to turn it on."""
        return "authentication message-digest" if self.is_md5 else "authentication"

    @property
    def expected(self) -> dict[str, object]:
        """As a check has it."""
        return {"md5_key": self.text, "key_id": self.number} if self.is_md5 else {"simple_key": self.text}


def steers_traffic(blueprint: Blueprint) -> bool:
    """Whether costs were asked for, and no link was named to carry one."""
    costs = [*blueprint.as_first_asked.all("ospf.cost"), *blueprint.as_first_asked.all("ospf.bandwidth")]
    stated = blueprint.anywhere(OspfSettings)
    return bool(stated.costs or stated.through) and all(each.scope == Scope() for each in costs)


@dataclass(frozen=True, eq=False)
class InterfacePlan:
    plan: OspfPlan

    @cached_property
    def elections(self) -> list[Election]:
        return elections(self.plan)

    def _is_link(self, port: Interface) -> bool:
        return port.subnet in self.plan.domain.links

    def _holds_election(self, subnet: Subnet) -> bool:
        return any(election.segment is subnet for election in self.elections)

    def is_point_to_point(self, port: Interface) -> bool:
        if len(port.subnet.routers) > 2 or self._holds_election(port.subnet):
            return False
        return self.plan.shared("network_type", port) is NetworkType.POINT_TO_POINT

    def timers(self, port: Interface) -> Timers:
        network = self.plan.network
        timers = Timers(self.plan.shared("hello", port), self.plan.shared("dead", port))
        hello, dead = timers.in_force
        if dead <= hello:
            statements = [*applying(network, "ospf.hello", port.subnet), *applying(network, "ospf.dead", port.subnet)]
            raise Conflict(self.plan.protocol.phrase("dead_too_soon", hello=hello, dead=dead), *statements)
        has_values = network.stated("ospf.hello") or network.stated("ospf.dead")
        if self.plan.settings(port).timers and self._is_link(port) and not has_values:
            return Timers(FAST_HELLO, FAST_DEAD)
        return timers

    def usual_key(self, method: Authentication = Authentication.MD5) -> Key:
        random = self.plan.network.random("ospf key")
        return Key(method, f"{random.choice(['Heron', 'Otter', 'Lynx', 'Raven'])}{random.randrange(100, 1000)}", 1)

    def key(self, port: Interface) -> Key | None:
        """Where a method was stated for some links, a key that was stated for none in particular is for those."""
        plan = self.plan
        method, text, number = (plan.shared(name, port) for name in ("authentication", "key", "key_id"))
        is_by_area = self._is_link(port) and any(plan.settings(end).area_authentication for end in plan.domain.ends)
        is_implied = (text or number) and not plan.network.stated("ospf.authentication")
        if plan.version == 3 or not (method or is_implied or is_by_area):
            return None
        usual = self.usual_key()
        return Key(method or usual.method, text or usual.text, number or usual.number)

    def authenticates_by_area(self, router: Device) -> bool:
        return self.plan.settings(router).area_authentication

    def reference(self, router: Device) -> int | None:
        stated = self.plan.settings(router).reference_bandwidth
        is_usual = steers_traffic(self.plan.network.blueprint) and not self.plan.network.stated(
            "ospf.reference_bandwidth"
        )
        return USUAL_REFERENCE_MBPS if is_usual else stated

    @cached_property
    def costly(self) -> Subnet | None:
        """The link that traffic is steered away from: one that has a way round within its area."""
        if not steers_traffic(self.plan.network.blueprint):
            return None
        pairs = [link for link in self.plan.domain.links if len(link.routers) == 2 and not self._holds_election(link)]
        through = self.plan.network.settings(OspfSettings).through
        pairs.sort(key=lambda link: all(end.device.name != through for end in link.routers))
        for link in reversed(pairs):
            if not is_bridge(link, self.plan.links_in(self.plan.areas[link])):
                return link
        return None

    def cost(self, port: Interface) -> int | None:
        statement = self.plan.own("cost", port)
        if self.costly and port.subnet is not self.costly and (not statement or statement.scope == Scope()):
            return None
        if statement:
            cost: int = statement.typed
            return cost
        return HIGH_COST if self.costly else None

    def bandwidth(self, port: Interface) -> int | None:
        statement = self.plan.own("bandwidth", port)
        return statement.typed if statement else None
