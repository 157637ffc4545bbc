"""The OSPF tasks that a lab has only when they are asked for: link types, timers, keys, costs and the DR."""

from collections.abc import Iterator
from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.ios.config.base import BANDWIDTH_KBPS
from vector_app.network.ios.config.ospf import DEFAULT_DISTANCE, DEFAULT_PATHS
from vector_app.network.ios.config.ospf_versions import DEFAULT_HELLO, DEFAULT_PRIORITY, DEFAULT_REFERENCE_MBPS
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfAreaIs
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, on_interface, run
from vector_app.network.topics.igp.protocol import grouped
from vector_app.network.topics.ospf.interfaces import InterfacePlan
from vector_app.network.topics.routing.paths import distances

GIGABIT_KBPS = 1_000_000


class Tuning:
    def __init__(self, interfaces: InterfacePlan, *, sets_bandwidth: bool = True) -> None:
        self._interfaces, self._sets_bandwidth = interfaces, sets_bandwidth
        self._plan, self._domain = interfaces.plan, interfaces.plan.domain

    def tasks(self) -> Iterator[Task]:
        yield from self._point_to_point()
        yield from self._timers()
        yield from self._authentication()
        yield from self._reference()
        if self._sets_bandwidth:
            yield from self._bandwidths()
        yield from self._costs()
        if self._plan.version == 2:
            yield from self._route_choice()

    def _task(self, key: str, **parts: Any) -> Task:
        plan = self._plan
        return plan.protocol.task(key, plan.network, name=plan.protocol.name, ends=self._domain.ends, **parts)

    def _on_each(self, settings: dict[Interface, list[str]]) -> list[Step]:
        blocks = []
        for port, lines in settings.items():
            blocks.append((port.device, on_interface(port, *(f"{self._plan.keyword} {line}" for line in lines))))
        return by_device(blocks)

    def _show(self, port: Interface, pattern: str) -> Step:
        return run(port.device, f"show {self._plan.keyword} interface {port.name} | include {pattern}")

    def _show_routes(self, router: Device) -> Step:
        return run(router, "show ip route ospf | begin Gateway" if self._plan.version == 2 else "show ipv6 route ospf")

    def _still_adjacent(self, members: list[Interface]) -> list[Check]:
        return self._plan.adjacencies(port.subnet for port in members)

    def _point_to_point(self) -> Iterator[Task]:
        plan = self._plan
        members = [port for port in plan.ports if self._interfaces.is_point_to_point(port)]
        if not members:
            return
        checks = [plan.has(port, point_to_point=True) for port in members]
        for port in members:
            if port.subnet.purpose is Purpose.LOOPBACK:
                checks += plan.advertised(port)[1:]
        yield self._task(
            "point-to-point",
            steps=self._on_each({port: ["network point-to-point"] for port in members}),
            checks=[*checks, *self._still_adjacent(members)],
            verify=[run(members[0].device, f"show {plan.keyword} neighbor")] if members[0] in self._domain.ends else [],
            links=list(dict.fromkeys(self._domain.family.prefix(port.subnet) for port in members)),
        )

    def _timers(self) -> Iterator[Task]:
        groups = grouped(self._plan.ports, self._interfaces.timers)
        groups = {
            timers: own for timers, own in groups.items() if timers.in_force != (DEFAULT_HELLO, 4 * DEFAULT_HELLO)
        }
        settings: dict[Interface, list[str]] = {}
        checks = []
        for timers, members in groups.items():
            hello, dead = timers.in_force
            for port in members:
                settings[port] = timers.lines
                checks.append(self._plan.has(port, hello=hello, dead=dead))
        if settings:
            yield self._task(
                "timers",
                steps=self._on_each(settings),
                checks=[*checks, *self._still_adjacent(list(settings))],
                verify=[self._show(next(iter(settings)), "Timer|Neighbor Count")],
                groups=groups,
            )

    def _authentication(self) -> Iterator[Task]:
        plan, groups = self._plan, grouped(self._plan.ports, self._interfaces.key)
        blocks, checks, keyed = [], [], []
        by_area: dict[tuple[Device, int], str] = {}
        for key, members in groups.items():
            for port in members:
                keyed.append(port)
                checks.append(plan.has(port, **key.expected))
                lines = [key.line]
                is_by_area = self._interfaces.authenticates_by_area(port.device)
                if (
                    not is_by_area
                    or by_area.setdefault((port.device, plan.areas[port.subnet]), key.switch) != key.switch
                ):
                    lines.append(f"ip ospf {key.switch}")
                blocks.append((port.device, on_interface(port, *lines)))
        for (router, area), switch in by_area.items():
            blocks.append((router, plan.in_process(router, f"area {area} {switch}")))
            checks.append(OspfAreaIs(device=router.name, area=area, authenticated=True))
        if keyed:
            yield self._task(
                "authentication",
                steps=by_device(blocks),
                checks=[*checks, *self._still_adjacent(keyed)],
                verify=[self._show(keyed[0], "Neighbor Count|authentication|key")],
                groups=groups,
                by_area=list(dict.fromkeys(router for router, _ in by_area)),
            )

    def _reference(self) -> Iterator[Task]:
        plan, groups = self._plan, grouped(self._domain.routers, self._interfaces.reference)
        groups.pop(DEFAULT_REFERENCE_MBPS, None)
        references = {router: megabits for megabits, routers in groups.items() for router in routers}
        if references:
            yield self._task(
                "reference",
                steps=[
                    plan.configure(each, f"auto-cost reference-bandwidth {own}") for each, own in references.items()
                ],
                checks=[plan.runs(router, reference_mbps=own) for router, own in references.items()],
                verify=[run(next(iter(references)), f"show {plan.keyword} interface brief")],
                groups=groups,
                routers=self._domain.routers,
            )

    def _bandwidths(self) -> Iterator[Task]:
        groups = grouped(self._plan.ports, self._interfaces.bandwidth)
        lines = {port: f"bandwidth {kilobits}" for kilobits, members in groups.items() for port in members}
        if lines:
            yield self._task(
                "bandwidth",
                steps=by_device((port.device, on_interface(port, line)) for port, line in lines.items()),
                checks=[
                    Configured(device=port.device.name, line=line, under=f"interface {port.name}")
                    for port, line in lines.items()
                ],
                verify=[run(next(iter(lines)).device, f"show {self._plan.keyword} interface brief")],
                groups=groups,
            )

    def _calculated_cost(self, port: Interface) -> int:
        kilobits = self._interfaces.bandwidth(port) or BANDWIDTH_KBPS.get(ports.family(port.name), GIGABIT_KBPS)
        return max((self._interfaces.reference(port.device) or DEFAULT_REFERENCE_MBPS) * 1000 // kilobits, 1)

    def _costs(self) -> Iterator[Task]:
        plan, groups = self._plan, grouped(self._plan.ports, self._interfaces.cost)
        costs = {port: cost for cost, members in groups.items() for port in members}
        if not costs:
            return
        steps = self._on_each({port: [f"cost {cost}"] for port, cost in costs.items()})
        checks = [plan.has(port, cost=cost) for port, cost in costs.items()]
        for port, cost in costs.items():
            if cost == self._calculated_cost(port):
                line = f"{plan.keyword} cost {cost}"
                checks.append(Configured(device=port.device.name, line=line, under=f"interface {port.name}"))
        first, costly = next(iter(costs)), self._interfaces.costly
        if costly and list(groups.values()) == [costly.routers] and self._is_avoided(costly, costs[first]):
            yield self._task(
                "cost",
                steps=steps,
                checks=[*self._routes_round(costly), *checks, *plan.adjacencies([costly])],
                verify=[self._show_routes(first.device)],
                near=costly.routers[0],
                far=costly.routers[1],
                cost=costs[first],
            )
        else:
            verify = [run(first.device, f"show {plan.keyword} interface brief")]
            yield self._task("costs", steps=steps, checks=checks, verify=verify, groups=groups)

    def _is_avoided(self, costly: Subnet, cost: int) -> bool:
        near, far = (end.device for end in costly.routers)
        others = [link for link in self._plan.links_in(self._plan.areas[costly]) if link is not costly]
        dearest = max(self._calculated_cost(end) for link in others for end in self._domain.on(link))
        return distances(near, others)[far] * dearest < cost

    def _routes_round(self, costly: Subnet) -> list[Check]:
        plan, checks = self._plan, list[Check]()
        for end, other in (costly.routers, reversed(costly.routers)):
            for stub in self._domain.stubs:
                is_beyond = stub.device == other.device and not stub.subnet.on(end.device)
                is_in_area = plan.areas[stub.subnet] == plan.areas[costly]
                if is_beyond and is_in_area and plan.protocol.source_for(plan.network, stub.subnet):
                    name, prefix = end.device.name, plan.advertised_prefix(stub)
                    checks.append(Route(device=name, prefix=prefix, interface=end.name, present=False))
                    checks.append(Route(device=name, prefix=prefix))
        return checks

    def _route_choice(self) -> Iterator[Task]:
        plan, routers = self._plan, self._domain.routers
        for key, name, default in (
            ("distance", "distance", DEFAULT_DISTANCE),
            ("maximum-paths", "maximum_paths", DEFAULT_PATHS),
        ):
            values = {router: getattr(plan.settings(router), name) for router in routers}
            values = {router: value for router, value in values.items() if value not in (None, default)}
            if values:
                yield self._task(
                    key,
                    steps=[plan.configure(router, f"{key} {value}") for router, value in values.items()],
                    checks=[plan.runs(router, **{name: value}) for router, value in values.items()],
                    verify=[run(next(iter(values)), "show ip protocols")],
                    groups=grouped(routers, values.get),
                )

    def election_tasks(self, *, is_held: bool) -> Iterator[Task]:
        """Routers that boot with these priorities elect whoever is up first, so only a learner's election is graded."""
        plan, elections = self._plan, self._interfaces.elections
        priorities = {end: priority for election in elections for end, priority in election.priorities.items()}
        if set(priorities.values()) <= {DEFAULT_PRIORITY}:
            return
        winners = {election.dr.device for election in elections if election.dr}
        rivals = list(dict.fromkeys(end.device for election in elections for end in election.rivals))
        is_held = is_held and winners.isdisjoint(rivals)
        checks = []
        for election in elections:
            states = {election.dr: "DR", election.bdr: "BDR"} if is_held else {}
            for end, priority in election.priorities.items():
                is_barred = priority == 0 and election.segment in self._domain.links
                checks.append(plan.has(end, priority=priority, state="DROTHER" if is_barred else states.get(end)))
        steps = self._on_each({end: [f"priority {priority}"] for end, priority in priorities.items()})
        if is_held:
            # A router that restarts cannot take a role that a better one could have, so once each is enough.
            steps += map(plan.clear, rivals)
        first = elections[0]
        watcher = (first.barred or first.ends)[-1]
        yield self._task(
            "election",
            steps=steps,
            checks=[*checks, *self._still_adjacent(list(priorities))],
            verify=[run(watcher.device, f"show {plan.keyword} neighbor"), self._show(watcher, "State|Designated")],
            elections=elections,
            family=self._domain.family,
            is_held=is_held,
            watcher=watcher,
        )
