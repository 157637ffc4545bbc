from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Task
from vector_app.network.lab.topology import Link
from vector_app.network.topics.composer.steps import on_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic, gets_through
from vector_app.network.topics.floating_static.settings import FloatingSettings
from vector_app.network.topics.routing.checks import (
    has_route,
    is_chosen,
    is_only_route,
    is_used,
    is_written,
    misdirected,
    over,
    stray_touches,
    styles_of,
    writing,
)
from vector_app.network.topics.routing.families import IPV6
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.implied import route_needs
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, FLOATING, ORDER, named_topics, names_protocol
from vector_app.network.topics.routing.needs import (
    is_provider,
    leads_inside,
    named_providers,
    shares_gateways,
)
from vector_app.network.topics.routing.paths import endpoint
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.routes import Routes
from vector_app.network.topics.routing.stated_routes import is_default


def _backs_up_uplink(blueprint: Blueprint) -> bool:
    stated = blueprint.all("floating.route")
    if any(leads_inside(blueprint, each) or (each.typed.to and not is_default(each)) for each in stated):
        return False
    for each in stated:
        if is_default(each) or each.typed.towards is Group.PROVIDERS or is_provider(blueprint, each.scope.peer or ""):
            return True
    if len(named_providers(blueprint)) > 1 or blueprint.value("network.count", group=Group.PROVIDERS) == 2:
        return True
    # A router does not see its neighbour's cable to a shared switch go down, so no route would float up.
    if blueprint.value("network.design") is Design.SEGMENT and not (stated or blueprint.all("network.cable")):
        return True
    defaults = blueprint.all("default_route.route")
    is_inside = blueprint.value("network.design") not in (None, Design.LINE) or any(
        leads_inside(blueprint, each) for each in defaults
    )
    return DEFAULT_ROUTE in named_topics(blueprint) and not (is_inside or names_protocol(blueprint))


@dataclass(frozen=True)
class Trial:
    """The failover in one IP version: the link that is cut, and the traffic that must survive it."""

    network: Network
    routes: Routes
    main: Subnet
    source: Interface
    target: Interface

    @property
    def cut(self) -> Link:
        cable = self.network.cable_at(self.main.routers[-1].port)
        assert cable
        return cable.link

    def pings(self, *, is_cut: bool) -> list[Ping]:
        family, cut = self.routes.family, self.main if is_cut else None
        source = self.source
        if is_cut and source.subnet is self.main:
            source = self.routes.floating[0].out_of
        is_routed = routing_plan(self.network).connects(source, self.target, family, ORDER[FLOATING], cut)
        if not (is_routed and gets_through(self.network, source, self.target)):
            return []
        is_lan_port = source.device.routes and source.subnet not in self.network.uplinks
        ping = Ping(
            device=source.device.name, to=family.ip(self.target), source=family.ip(source) if is_lan_port else None
        )
        return [ping.model_copy(update={"cut": self.cut}) if is_cut else ping]

    def normally(self, hops: list[Hop]) -> list[Check]:
        """The routes that they wait behind are in use."""
        plan, tables = routing_plan(self.network), self.routes.tables(ORDER[FLOATING])
        has_one_protocol = (
            len(plan.layout.methods.of_version(self.routes.family.version)) + plan.layout.methods.has_bgp == 1
        )
        checks: list[Check] = []
        for hop in hops:
            entry = tables.route(hop.router, hop.prefix)
            own = entry.via.subnet.on(hop.router) if entry and not is_used(hop, tables) else None
            if entry and own:
                is_static = entry.source is RouteSource.STATIC
                source = entry.source if is_static or has_one_protocol else None
                route = Route(device=hop.router.name, prefix=hop.prefix, source=source)
                if is_static or entry.via.subnet is self.main:
                    checks.append(route.model_copy(update={"interface": own.name}))
                elif source:
                    checks.append(route)
                else:
                    # Costs and areas choose the way, and any of several protocols may give the route.
                    checks += [route, route.model_copy(update={"source": RouteSource.STATIC, "present": False})]
        return [*checks, *self.pings(is_cut=False)]

    def on_failure(self, hops: list[Hop]) -> list[Check]:
        tables = self.routes.tables(ORDER[FLOATING], self.main)
        checks: list[Check] = []
        for hop in hops:
            if is_used(hop, tables):
                checks.append(is_chosen(self.network, hop, over(hop)).model_copy(update={"cut": self.cut}))
        return [*checks, *self.pings(is_cut=True)]


def _trials(network: Network) -> list[Trial]:
    plan = routing_plan(network)
    failover, trials = plan.layout.failover, []
    for routes in plan.routed:
        if not (failover and routes.floating):
            continue
        if failover.near and failover.far:
            source, target = endpoint(failover.near), endpoint(failover.far)
        else:
            edge = failover.main.routers[-1]
            lans = [lan for lan in network.lans if lan.hosts and not plan.is_hidden(lan, routes.family)]
            lans.sort(key=lambda lan: not lan.on(edge.device))
            source, target = lans[0].hosts[0] if lans else edge, network.internet or failover.main.members[0]
        trials.append(Trial(network, routes, failover.main, source, target))
    return trials


class FloatingStatic(Topic):
    id = FLOATING
    order = ORDER[FLOATING]

    def needs(self, blueprint: Blueprint) -> Needs:
        if _backs_up_uplink(blueprint):
            return route_needs(blueprint) | Needs(uplinks=2, provider_router=True)
        return route_needs(blueprint) | Needs(
            routers=2,
            usual_routers=3,
            design=Design.RING,
            second_path=True,
            lans_each=1,
            loopbacks=shares_gateways(blueprint),
        )

    def _values(self, trial: Trial) -> dict[str, Any]:
        family = trial.routes.family
        return {
            "family": family,
            "is_second": family is IPV6 and 4 in trial.network.versions,
            "main": trial.main,
            "source": trial.source,
            "target": trial.target,
        }

    def tasks(self, network: Network) -> Iterator[Task]:
        for trial in _trials(network):
            if trial.routes.primaries:
                yield self._primary(network, trial)
            yield self._backup(network, trial)

    def _primary(self, network: Network, trial: Trial) -> Task:
        family, values = trial.routes.family, self._values(trial)
        hops = sorted(trial.routes.primaries, key=lambda hop: network.routers.index(hop.router))
        checks: list[Check] = []
        for hop in hops:
            checks += has_route(network, hop, self.order, over(hop))
        return self.task(
            "primary",
            network,
            suffix="ipv6" if values["is_second"] else "",
            steps=writing(hops),
            checks=[*checks, *family.pings(routing_plan(network).pairs(family, self.order))],
            verify=[run(trial.source.device, f"traceroute {family.ip(trial.target)}")],
            hops=hops,
            styles=styles_of(hops),
            **values,
        )

    def _backup(self, network: Network, trial: Trial) -> Task:
        family, values = trial.routes.family, self._values(trial)
        hops = sorted(trial.routes.floating, key=lambda hop: network.routers.index(hop.router))
        fixed = [hop for hop in hops if _has_stated_distance(network, hop)]
        usual, checks = trial.routes.tables(self.order), list[Check]()
        for hop in hops:
            distance = hop.distance if hop in fixed else None
            checks.append(is_written(network, hop, over(hop), distance=distance, floats=not is_used(hop, usual)))
        port = next(
            (end for hop in hops for end in trial.main.routers if end.device == hop.router), trial.main.routers[-1]
        )
        return self.task(
            "backup",
            network,
            suffix="ipv6" if values["is_second"] else "",
            steps=writing(hops),
            checks=[*checks, *trial.normally(hops), *trial.on_failure(hops)],
            verify=[
                run(port.device, "configure terminal", *on_interface(port, "shutdown"), "end"),
                run(hops[0].router, family.show_static),
                run(trial.source.device, f"traceroute {family.ip(trial.target)}"),
                run(port.device, "configure terminal", *on_interface(port, "no shutdown"), "end"),
            ],
            hops=hops,
            fixed=fixed,
            styles=styles_of(hops),
            port=port,
            survives=bool(trial.pings(is_cut=True)),
            **values,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for trial in _trials(network):
            failed = trial.routes.tables(self.order, trial.main)
            for hop in trial.routes.floating:
                if is_used(hop, failed) and trial.pings(is_cut=True):
                    yield from self._faults(network, trial, hop)

    def _faults(self, network: Network, trial: Trial, hop: Hop) -> Iterator[PossibleFault]:
        mistakes: dict[str, Hop | None] = {}
        toward = trial.target if hop.family.ip(trial.target) in hop.prefix else trial.source
        if is_only_route(network, hop, toward, trial.main):
            mistakes["missing-backup"] = None
        if stray := misdirected(network, hop):
            mistakes["wrong-backup-next-hop"] = stray
        if any(isinstance(check, Route) for check in trial.normally([hop])):
            mistakes["wrong-distance"] = replace(hop, distance=1)
        for kind, wrong in mistakes.items():
            lines = [wrong.line] if wrong else []
            yield self.fault(
                kind,
                network,
                plant=[hop.replaced(*lines)],
                fix=[hop.restored(*lines)],
                symptom=trial.normally([hop]) if kind == "wrong-distance" else trial.on_failure([hop]),
                touches=[
                    f"{hop.router} backup {hop.prefix}",
                    *(stray_touches(hop) if wrong and wrong is stray else []),
                ],
                hop=hop,
                wrong=wrong,
                **self._values(trial),
            )


def _has_stated_distance(network: Network, hop: Hop) -> bool:
    own = hop.statement is not None and hop.statement.typed.distance is not None
    return own or network.settings(FloatingSettings, hop.router).distance is not None
