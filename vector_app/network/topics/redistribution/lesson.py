from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.ios.config.rip import classful
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.redistribution import Redistributes
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.bgp.sessions import heading
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.redistribution.needs import cables_through_boundary
from vector_app.network.topics.redistribution.settings import RedistributionSettings, Side
from vector_app.network.topics.routing.adverts import crossing_subnets
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.families import IPV4
from vector_app.network.topics.routing.methods import BGP_POLICY, IBGP, ORDER, REDISTRIBUTION, named_topics
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.sides import Crossing, two_sides

FILTER = "SITE-ROUTES"
MOST_HOPS = 14
SOURCES = {Side.BGP: RouteSource.BGP, Side.STATIC: RouteSource.STATIC, Side.CONNECTED: RouteSource.CONNECTED}


@dataclass(frozen=True)
class Passing:
    """A crossing, with the lines that make it and the routes that show it."""

    topic: Topic
    network: Network
    crossing: Crossing

    @property
    def boundary(self) -> Device:
        return self.crossing.boundary

    def _protocol(self, side: Side) -> InteriorProtocol | None:
        return next((each for each in routing_plan(self.network).protocols if each.id == side), None)

    def _name(self, side: Side) -> str:
        protocol = self._protocol(side)
        return protocol.name if protocol else self.topic.phrase(f"side_{side}")

    @property
    def names(self) -> tuple[str, str]:
        return self._name(self.crossing.source), self._name(self.crossing.into)

    @property
    def into(self) -> RouteSource:
        protocol = self._protocol(self.crossing.into)
        return protocol.source if protocol else RouteSource.BGP

    def heading(self, side: Side) -> str:
        protocol = self._protocol(side)
        return protocol.process(self.network, self.boundary) if protocol else heading(self.network, self.boundary)

    @property
    def origin(self) -> str:
        source = self.crossing.source
        if source in (Side.OSPF, Side.BGP):
            return self.heading(source).removeprefix("router ")
        return SOURCES.get(source, source)

    @property
    def values(self) -> dict[str, int]:
        """The options that were stated, and that this protocol has."""
        stated = self.network.settings(RedistributionSettings, item=self.into)
        values = {"metric": stated.metric}
        if self.into is RouteSource.OSPF:
            values |= {"metric_type": stated.metric_type, "tag": stated.tag}
        if self.into is RouteSource.RIP and (stated.metric or 0) > MOST_HOPS:
            own = [each for each in self.network.stated("redistribution.metric") if each.scope.item == self.into]
            if own:
                raise Conflict(self.topic.phrase("metric_too_high", metric=stated.metric, most=MOST_HOPS), *own)
            values["metric"] = None
        return {name: value for name, value in values.items() if value}

    @property
    def options(self) -> list[str]:
        return [self.topic.phrase(f"option_{name}", value=value) for name, value in self.values.items()]

    def line(self, origin: str = "") -> str:
        values, parts = self.values, ["redistribute", origin or self.origin]
        if "metric" in values or self.into is RouteSource.RIP:
            parts.append(f"metric {values.get('metric', 1)}")
        if "metric_type" in values:
            parts.append(f"metric-type {values['metric_type']}")
        if self.into is RouteSource.OSPF:
            parts.append("subnets")
        if "tag" in values:
            parts.append(f"tag {values['tag']}")
        return " ".join(parts)

    @property
    def needs_connected(self) -> bool:
        """Routes from IS-IS come without the boundary router's own networks."""
        return self.crossing.source is Side.ISIS and any(subnet.on(self.boundary) for subnet in self.subnets)

    @property
    def subnets(self) -> list[Subnet]:
        plan = routing_plan(self.network)
        passed = crossing_subnets(self.network, plan.layout, self.crossing, plan.routes[IPV4].statics)
        protocol = self._protocol(self.crossing.into)
        native = plan.layout.subnets(protocol) if protocol else []
        return [
            each for each in self.network.having(Purpose.LAN, Purpose.LOOPBACK) if each in passed and each not in native
        ]

    @property
    def listener(self) -> Device | None:
        """The router of the other side that is farthest from the boundary, unless a stub area shields it."""
        layout, protocol = routing_plan(self.network).layout, self._protocol(self.crossing.into)
        if protocol:
            island = layout.island(protocol, self.boundary) - {self.boundary}
            others = [
                each for each in self.network.routers if each in island and protocol.hears_external(self.network, each)
            ]
            others = [each for each in others if each not in layout.systems.borders] or others
        else:
            others = [each.far.device for each in layout.systems.external if each.near.device == self.boundary]
        return max(others, key=lambda router: abs(router.number - self.boundary.number), default=None)

    @property
    def routes(self) -> list[Check]:
        """Those that the listener learns, and then the redistribution itself."""
        plan, listener = routing_plan(self.network), self.listener
        checks: list[Check] = []
        for subnet in self.subnets if listener else []:
            entry = plan.routes[IPV4].tables().route(listener, subnet.network) if listener else None
            is_new = entry is not None and entry.source is self.into and entry.prefix == subnet.network
            if listener and is_new and not subnet.on(listener):
                exact = _has_default(self.network) or not any(each.summarises(self.network) for each in plan.protocols)
                checks.append(Route(device=listener.name, prefix=subnet.network, source=self.into, exact=exact))
        return [*checks, self._redistributes]

    @property
    def _redistributes(self) -> Redistributes:
        protocol, values = self._protocol(self.crossing.source), self.values
        source = protocol.source if protocol else SOURCES[self.crossing.source]
        return Redistributes(
            device=self.boundary.name, source=source, into=self.into, subnets=self.into is RouteSource.OSPF, **values
        )

    def step(self, *lines: str, before: tuple[str, ...] = ()) -> Step:
        return configure(self.boundary, *before, *under(self.heading(self.crossing.into), *lines))


def _has_default(network: Network) -> bool:
    defaults = routing_plan(network).routes[IPV4].defaults
    return bool(defaults.hops or defaults.sent)


class Redistribution(Topic):
    id = REDISTRIBUTION
    order = ORDER[REDISTRIBUTION]

    def needs(self, blueprint: Blueprint) -> Needs:
        sides = two_sides(blueprint)
        if len(sides) < 2:
            raise ImpossibleSpec(self.phrase("two_protocols"))
        if not named_topics(blueprint).isdisjoint({IBGP, BGP_POLICY}):
            raise ImpossibleSpec(self.phrase("with_ibgp"))
        if Side.CONNECTED in sides:
            return Needs(routers=2, usual_routers=3, ipv4=True, topics=(sides[1].value,))
        # A boundary needs a router on each side, which the first of a line lacks.
        is_first = blueprint.value("redistribution.boundary", device="R1") and not blueprint.all("routing.protocol")
        design = Design.STAR if is_first else None
        topics, cables = tuple(side.value for side in sides), tuple(cables_through_boundary(blueprint))
        return Needs(routers=3, usual_routers=4, design=design, ipv4=True, topics=topics, implied=cables)

    def is_needed(self, network: Network) -> bool:
        return bool(routing_plan(network).layout.crossings)

    def _passings(self, network: Network) -> list[Passing]:
        return [Passing(self, network, crossing) for crossing in routing_plan(network).layout.crossings]

    def notes(self, network: Network) -> Iterator[str]:
        layout = routing_plan(network).layout
        for passing in self._passings(network)[:1]:
            outer = min(passing.crossing.source, passing.crossing.into, key=list(Side).index)
            routers = [router for router, own in layout.sides.runs.items() if own == [outer]]
            if outer is Side.BGP:
                routers = [router for router in layout.systems.as_of if router not in layout.systems.inside]
            names = passing.names if outer is passing.crossing.source else passing.names[::-1]
            if routers:
                yield self.phrase("division", outer=routers, boundary=passing.boundary, names=names)

    def tasks(self, network: Network) -> Iterator[Task]:
        passings = self._passings(network)
        for passing in passings:
            is_last = passing is passings[-1]
            pairs = routing_plan(network).new_pairs(IPV4, self.order) if is_last else []
            lines = [passing.line(), passing.line("connected")] if passing.needs_connected else [passing.line()]
            shown = f"show ip route {passing.into} | begin Gateway"
            yield self.task(
                f"into-{passing.into}",
                network,
                suffix="connected" if passing.crossing.source is Side.CONNECTED else "",
                steps=[passing.step(*lines)],
                checks=[*passing.routes, *IPV4.pings(pairs)],
                verify=[run(passing.listener, shown)] if passing.listener else [],
                crossing=passing,
                is_last=is_last,
                pairs=pairs,
                needs_connected=passing.needs_connected,
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        pings = IPV4.pings(routing_plan(network).new_pairs(IPV4, self.order))
        for passing in self._passings(network):
            listener = passing.listener
            if not (listener and isinstance(passing.routes[0], Route)):
                continue
            for kind, plant, fix in _mistakes(passing):
                yield self.fault(
                    kind,
                    network,
                    plant=[plant],
                    fix=[fix],
                    symptom=[*passing.routes, *pings],
                    verify=[run(listener, "show ip route | begin Gateway")],
                    touches=[f"redistribution into {passing.into}"],
                    crossing=passing,
                    map=FILTER,
                )


def _mistakes(passing: Passing) -> Iterator[tuple[str, Step, Step]]:
    """Each kind, with the step that plants it and the one that mends it."""
    bare, line = f"redistribute {passing.origin}", passing.line()
    if all(subnet.on(passing.boundary) for subnet in passing.subnets) and passing.needs_connected:
        return
    yield "missing-redistribution", passing.step(f"no {bare}"), passing.step(line)
    if passing.into is not RouteSource.ISIS:
        deny = tuple(under(f"route-map {FILTER} permit 10", "match tag 100"))
        plant = passing.step(f"{line} route-map {FILTER}", before=deny)
        yield "redistribution-filter", plant, passing.step(f"no {bare} route-map {FILTER}")
    has_subnets = any(each.network != classful(each.network.network_address) for each in passing.subnets)
    if passing.into is RouteSource.RIP and passing.crossing.source not in (Side.STATIC, Side.CONNECTED):
        yield "missing-metric", passing.step(f"no {bare}", bare), passing.step(line)
    elif passing.into is RouteSource.OSPF and has_subnets:
        yield "missing-subnets", passing.step(f"no {bare}", bare), passing.step(line)
