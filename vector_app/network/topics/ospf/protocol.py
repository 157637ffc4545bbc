"""The lesson that OSPFv2 and OSPFv3 share."""

from collections.abc import Iterator
from typing import ClassVar

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.steps import run
from vector_app.network.topics.igp.protocol import Igp, grouped
from vector_app.network.topics.igp.scopes import names_a_subnet
from vector_app.network.topics.ospf.implied import area_cables, block_of_statement
from vector_app.network.topics.ospf.interfaces import InterfacePlan, steers_traffic
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.settings import OspfSettings
from vector_app.network.topics.ospf.stated_areas import is_multi_area, outer_areas
from vector_app.network.topics.ospf.tuning import Tuning
from vector_app.network.topics.routing.paths import routers_on

LINK_FAULTS = {"area-mismatch", "timer-mismatch", "dead-mismatch", "passive-link"}


def _needs_segment(blueprint: Blueprint) -> bool:
    statements = [*blueprint.all("ospf.role"), *blueprint.all("ospf.priority")]
    if blueprint.value("ospf.network_type") is NetworkType.POINT_TO_POINT:
        return False
    if statements:
        return any(not (each.scope.peer or each.scope.vlan) for each in statements)
    return blueprint.anywhere(OspfSettings).election


def _is_left_out(link: Subnet, plan: OspfPlan) -> bool:
    return link not in plan.areas and routers_on(link) <= set(plan.domain.routers)


class AnyOspf(Igp):
    source = RouteSource.OSPF
    distance = 110
    plan_type: ClassVar[type[OspfPlan]]

    def needs(self, blueprint: Blueprint) -> Needs:
        from_loopbacks = blueprint.anywhere(OspfSettings).id_from_loopback
        needs = super().needs(blueprint) | Needs(loopbacks=from_loopbacks, ipv4=from_loopbacks)
        needs |= Needs(implied=tuple(block_of_statement(blueprint)))
        steers = steers_traffic(blueprint) and not is_multi_area(blueprint)
        if _needs_segment(blueprint):
            needs |= Needs(usual_routers=4, design=Design.SEGMENT, second_path=steers)
        elif steers:
            needs |= Needs(design=Design.RING, second_path=True)
        elif len(set(blueprint.lab.fault) & LINK_FAULTS) > 2 and not is_multi_area(blueprint):
            # Each is on a link of its own, and a line of three routers has only two.
            needs |= Needs(design=Design.RING)
        if is_multi_area(blueprint):
            needs |= Needs(usual_routers=len(outer_areas(blueprint)) + 2, implied=tuple(area_cables(blueprint)))
        return needs

    def interface_plan(self, network: Network) -> InterfacePlan:
        if self.plan_type not in network.derived:
            network.derived[self.plan_type] = InterfacePlan(self.plan_type(self, network))
        interfaces: InterfacePlan = network.derived[self.plan_type]
        return interfaces

    def plan(self, network: Network) -> OspfPlan:
        return self.interface_plan(network).plan

    def process(self, network: Network, router: Device) -> str:
        return self.plan(network).process(router)

    def tuning(self, network: Network) -> Tuning:
        return Tuning(self.interface_plan(network))

    def tasks(self, network: Network) -> Iterator[Task]:
        plan = self.plan(network)
        if not plan.domain.routers:
            return
        yield self._process(plan)
        if plan.domain.links:
            yield self._neighbours(plan)
        if not all(map(plan.comes_with_links, plan.domain.stubs)):
            yield self._lans(plan)
        yield from self._passive(plan)
        yield from self.tuning(network).tasks()
        if not self.is_lesson(network):
            yield from self.tuning(network).election_tasks(is_held=False)

    def closing_tasks(self, network: Network) -> Iterator[Task]:
        """Last, since a task that restarts OSPF holds the election again. So does a check that cuts a link."""
        cuts_links = network.needs.shared_gateway or (
            network.needs.second_path and not steers_traffic(network.blueprint)
        )
        yield from self.tuning(network).election_tasks(is_held=not cuts_links)

    def _process(self, plan: OspfPlan) -> Task:
        routers, network = plan.domain.routers, plan.network
        steps, checks = [], []
        for router, router_id in plan.router_ids.items():
            steps.append(
                plan.configure(router) if plan.borrows_id(router) else plan.configure(router, f"router-id {router_id}")
            )
            checks.append(plan.has_id(router))
            if process_id := plan.stated_process(router):
                checks.append(plan.runs(router, process_id=process_id))
        return self.task(
            "process",
            network,
            steps=steps,
            checks=checks,
            verify=[run(routers[0], f"show {plan.keyword} | include Routing Process")],
            routers=routers,
            processes=grouped(routers, plan.stated_process),
            ids={router: own for router, own in plan.router_ids.items() if not plan.borrows_id(router)},
            borrowing=list(filter(plan.borrows_id, routers)),
            has_loopbacks=bool(network.having(Purpose.LOOPBACK)),
        )

    def _neighbours(self, plan: OspfPlan) -> Task:
        domain, network = plan.domain, plan.network
        others = [link for link in network.links if _is_left_out(link, plan)]
        checks = [*plan.adjacencies(domain.links), *map(plan.enabled, domain.ends)]
        checks += [plan.has(end, present=False) for link in others for end in link.routers]
        taken_in = [stub for stub in domain.stubs if plan.comes_with_links(stub)]
        checks += [check for stub in taken_in for check in plan.first_advertised(stub)]
        if taken_in and taken_in == domain.stubs:
            checks += domain.pings
        return self.task(
            "neighbors",
            network,
            steps=domain.on_routers(domain.ends, plan.enabling),
            checks=checks,
            verify=[run(domain.ends[0].device, f"show {plan.keyword} neighbor")],
            example=domain.ends[0],
            areas=plan.by_area(domain.links),
            is_everywhere=domain.links == network.links,
            others=[domain.family.prefix(link) for link in others],
            is_shared=any(len(domain.on(link)) > 2 for link in domain.links),
            **self._methods(plan, is_for_links=True),
        )

    def _lans(self, plan: OspfPlan) -> Task:
        domain, far = plan.domain, plan.domain.far
        stubs = [stub for stub in domain.stubs if not plan.comes_with_links(stub)]
        show = "show ip route ospf | begin Gateway" if self.version == 4 else "show ipv6 route ospf"
        verify = [run(domain.routers[0], show)]
        if far:
            verify.append(run(far[0].device, f"traceroute {domain.family.ip(far[1])}"))
        withheld = self.withheld(plan.network)
        checks = [check for stub in stubs for check in plan.first_advertised(stub)]
        checks += [plan.has(port, present=False) for port in withheld]
        return self.task(
            "lans",
            plan.network,
            steps=domain.on_routers(stubs, plan.enabling),
            checks=[*checks, *domain.pings],
            verify=verify,
            areas=plan.by_area(stub.subnet for stub in stubs),
            far=far,
            withheld=withheld,
            **self._methods(plan, is_for_links=False),
        )

    def _methods(self, plan: OspfPlan, *, is_for_links: bool) -> dict[str, object]:
        """For the goal: the routers that use each stated method, or their interfaces if a router uses several."""
        members = plan.domain.ends if is_for_links else plan.domain.stubs
        members = [port for port in members if is_for_links or not plan.comes_with_links(port)]
        blocks = {
            block: list(dict.fromkeys(port.device for port in own))
            for block, own in grouped(members, plan.block).items()
        }
        groups = grouped([port for port in members if not plan.block(port)], plan.method)
        if any(names_a_subnet(statement.scope) for statement in plan.network.stated("ospf.method")):
            return {"methods": groups, "is_uniform": list(groups.values()) == [members], "blocks": blocks}
        routers = {method: list(dict.fromkeys(port.device for port in own)) for method, own in groups.items()}
        return {"methods": routers, "is_uniform": list(groups.values()) == [members], "blocks": blocks}

    def _passive(self, plan: OspfPlan) -> Iterator[Task]:
        network = plan.network
        passive, by_default = self.passive_ports(network), self.passive_by_default(network)
        outside = self.passive_outside(network)
        if not (passive or by_default or outside):
            return
        checks = [plan.has(port, passive=True) for port in passive]
        checks += [plan.runs(port.device, passive_on=port.name) for port in (*outside, *self.silenced(network))]
        checks += [plan.runs(router, passive_default=True) for router in by_default]
        checks += plan.adjacencies(end.subnet for end in plan.domain.ends if end.device in by_default)
        lans = [port for port in passive if port.subnet.purpose is Purpose.LAN][:1]
        yield self.task(
            "passive",
            network,
            steps=self.passive_steps(network),
            checks=checks,
            verify=[
                run(port.device, f"show {plan.keyword} interface {port.name} | include Area|Hello") for port in lans
            ],
            ports=passive,
            outside=outside,
            by_default=by_default,
            area=plan.areas[lans[0].subnet] if lans else None,
        )

    def notes(self, network: Network) -> Iterator[str]:
        interfaces = self.interface_plan(network)
        if steers_traffic(network.blueprint) and interfaces.plan.domain.routers and not interfaces.costly:
            yield self.phrase("no_way_round")
