from collections.abc import Iterator
from functools import partial

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.isis import IsisAdjacent, IsisEnabled, IsisRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.steps import by_device, configure, on_interface, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault
from vector_app.network.topics.igp.protocol import Igp, grouped, ports_of
from vector_app.network.topics.isis.plan import INTERFACE_SETTINGS, LEVELS, IsisPlan
from vector_app.network.topics.isis.settings import IsisSettings
from vector_app.network.topics.routing.domain import Domain, passive_lines
from vector_app.network.topics.routing.families import IPV4

POINT_TO_POINT = "isis network point-to-point"
OTHER_AREA = "49.0999"

Change = tuple[str, list[str], list[str]]
"""A kind of fault, with the lines that plant it and those that mend it."""


def _tagged(command: str, network: Network) -> str:
    return f"{command} {network.settings(IsisSettings).tag or ''}".rstrip()


def _enable(network: Network) -> str:
    return _tagged("ip router isis", network)


def _adjacent(plan: IsisPlan, end: Interface, other: Interface) -> Check:
    level = plan.levels_on(end.subnet)[-1]
    return IsisAdjacent(device=end.device.name, neighbor=other.device.name, interface=end.name, level=level)


def _is_set(port: Interface, word: str, value: int) -> Check:
    """A value that may be in force already shows only in the config."""
    key, default = INTERFACE_SETTINGS[word]
    if value == default:
        return Configured(device=port.device.name, line=f"isis {word} {value}", under=f"interface {port.name}")
    setting = {key.removeprefix("isis."): value}
    return IsisEnabled.model_validate({"device": port.device.name, "interface": port.name, **setting})


class Isis(Igp):
    id = "isis"
    order = Phase.INTERIOR_ROUTING - 10
    source = RouteSource.ISIS
    distance = 115
    name = "IS-IS"

    def needs(self, blueprint: Blueprint) -> Needs:
        return super().needs(blueprint) | Needs(design=Design.SEGMENT if blueprint.all("isis.priority") else None)

    def process(self, network: Network, router: Device) -> str:
        return _tagged("router isis", network)

    def floods(self, network: Network, links: list[Subnet]) -> list[list[Subnet]]:
        """The emulator keeps the levels apart, so where none joins every router, static routes join the two."""
        routers = [router for router in network.routers if any(link.on(router) for link in links)]
        plan = IsisPlan(self, Domain(network, IPV4, routers, links, [], [], [links]))
        if not links or plan.common_levels:
            return [links]
        return [[link for link in links if level in plan.levels_on(link)] for level in (1, 2)]

    def notes(self, network: Network) -> Iterator[str]:
        if len(self.domain(network).floods) > 1:
            yield self.phrase("levels_apart")

    def passive_ports(self, network: Network) -> list[Interface]:
        """A loopback has no neighbours, so that is how it is advertised too."""
        stubs, passive = self.domain(network).stubs, super().passive_ports(network)
        return [stub for stub in stubs if stub in passive or (passive and stub.subnet.purpose is Purpose.LOOPBACK)]

    def passive_by_default(self, network: Network) -> list[Device]:
        """It advertises every interface, so it is left off a router that has one outside IS-IS."""
        domain = self.domain(network)
        inside = {*domain.ends, *domain.stubs}
        return [each for each in super().passive_by_default(network) if inside.issuperset(network.interfaces(each))]

    def passive_outside(self, network: Network) -> list[Interface]:
        return []

    def tasks(self, network: Network) -> Iterator[Task]:
        plan = IsisPlan(self, self.domain(network))
        if plan.domain.routers:
            yield self._process(plan)
        if plan.domain.links:
            yield self._neighbours(plan)
        if plan.domain.stubs:
            yield self._lans(plan)
        yield from self._interfaces(plan)

    def _process(self, plan: IsisPlan) -> Task:
        network, routers, style = plan.domain.network, plan.domain.routers, plan.settings.metric_style
        steps, checks = [], list[Check]()
        for router, net in plan.nets.items():
            levels = LEVELS[plan.is_type(router)]
            lines = self.in_process(network, router, f"net {net}", f"is-type {levels}", f"metric-style {style}")
            steps.append(configure(router, *lines))
            checks.append(
                IsisRunning(
                    device=router.name,
                    system_id=net.system_id,
                    area=net.area,
                    levels=sorted(levels.numbers),
                    metric_style=style.value,
                )
            )
            if plan.settings.tag:
                checks.append(Configured(device=router.name, line=lines[0]))
        return self.task(
            "process",
            network,
            steps=steps,
            checks=checks,
            verify=[run(routers[0], "show isis database")],
            routers=routers,
            tag=plan.settings.tag,
            areas=grouped(routers, lambda router: plan.nets[router].area),
            levels=grouped(routers, plan.is_type),
            style=style,
            ids={router: net.system_id for router, net in plan.nets.items()},
            example=plan.nets[routers[0]],
        )

    def _neighbours(self, plan: IsisPlan) -> Task:
        domain, network, blocks = plan.domain, plan.domain.network, []
        ends = [end for link in domain.links for end in domain.on(link)[:-1]]
        checks = [_adjacent(plan, end, domain.neighbour_of(end)) for end in ends]
        pairs = [end for end in domain.ends if plan.is_point_to_point(end)]
        for end in domain.ends:
            lines = [_enable(network), POINT_TO_POINT] if end in pairs else [_enable(network)]
            blocks.append((end.device, on_interface(end, *lines)))
            checks.append(IsisEnabled(device=end.device.name, interface=end.name, point_to_point=end in pairs or None))
        first = domain.ends[0].device
        return self.task(
            "neighbors",
            network,
            steps=by_device(blocks),
            checks=checks,
            verify=[run(first, "show isis neighbors"), run(first, "show isis database")],
            links=domain.links,
            level=max(plan.common_levels, default=None),
            by_level=grouped(domain.links, lambda link: plan.levels_on(link)[-1]),
            pairs=list(dict.fromkeys(end.subnet for end in pairs)),
            is_usual=pairs == [end for end in domain.ends if len(end.subnet.routers) == 2],
        )

    def _lans(self, plan: IsisPlan) -> Task:
        domain, network, far = plan.domain, plan.domain.network, plan.domain.far
        passive, by_default = self.passive_ports(network), self.passive_by_default(network)
        active = [stub for stub in domain.stubs if stub not in passive]
        checks = [check for stub in domain.stubs for check in self._advertised(domain, stub, stub in passive)]
        withheld = self.withheld(network)
        checks += [IsisEnabled(device=port.device.name, interface=port.name, present=False) for port in withheld]
        checks += [IsisRunning(device=router.name, passive_default=True) for router in by_default]
        verify = [run(domain.routers[0], "show ip route isis | begin Gateway")]
        if far:
            verify.append(run(far[0].device, f"traceroute {far[1].ip}"))
        return self.task(
            "lans",
            network,
            steps=[
                *self.passive_steps(network),
                *by_device((stub.device, on_interface(stub, _enable(network))) for stub in active),
            ],
            checks=[*checks, *domain.pings],
            verify=verify,
            networks=list(dict.fromkeys(stub.subnet for stub in domain.stubs)),
            stubs=domain.stubs,
            withheld=withheld,
            passive=passive,
            by_default=by_default,
            level=min(plan.common_levels, default=1),
            far=far,
        )

    def _advertised(self, domain: Domain, stub: Interface, is_passive: bool) -> list[Check]:
        checks: list[Check] = [IsisEnabled(device=stub.device.name, interface=stub.name, passive=is_passive or None)]
        if listener := domain.listener(stub):
            source = self.source_for(domain.network, stub.subnet)
            checks.append(Route(device=listener.name, prefix=stub.subnet.network, source=source, exact=True))
        return checks

    def _interfaces(self, plan: IsisPlan) -> Iterator[Task]:
        ports = [*plan.domain.ends, *plan.domain.stubs]
        settings = {word: grouped(ports, partial(plan.value, word)) for word in INTERFACE_SETTINGS}
        lines, checks = [], []
        for word, groups in settings.items():
            for value, own in groups.items():
                lines += [(port, f"isis {word} {value}") for port in own]
                checks += [_is_set(port, word, value) for port in own]
        if lines:
            first = lines[0][0]
            yield self.task(
                "interfaces",
                plan.domain.network,
                steps=by_device((port.device, on_interface(port, line)) for port, line in lines),
                checks=checks,
                verify=[run(first.device, f"show running-config interface {first.name}")],
                settings=settings,
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        plan = IsisPlan(self, self.domain(network))
        domain, passive = plan.domain, self.passive_ports(network)
        for end in domain.ends:
            peer, of_router = domain.neighbour_of(end), list(self._router_changes(plan, end))
            for change in (*self._link_changes(plan, end), *of_router):
                kind, plant, fix = change
                touched = ports_of(end.device, domain.ends) if change in of_router else [end]
                yield self.fault(
                    kind,
                    network,
                    plant=[configure(end.device, *plant)],
                    fix=[configure(end.device, *fix)],
                    symptom=[_adjacent(plan, peer, end)],
                    verify=[run(peer.device, "show isis neighbors")],
                    touches=[port.subnet for port in touched],
                    end=end,
                    peer=peer,
                    level=plan.levels_on(end.subnet)[-1],
                    wrong_area=OTHER_AREA,
                )
        for stub in domain.stubs:
            if len(stub.subnet.routers) > 1 or not domain.listener(stub):
                continue
            if stub in passive:
                plant, fix = (self.in_process(network, stub.device, *passive_lines([stub], no)) for no in ("no ", ""))
            else:
                plant, fix = (on_interface(stub, no + _enable(network)) for no in ("no ", ""))
            if stub in passive or stub.device not in self.passive_by_default(network):
                yield self.fault(
                    "isis-missing-lan",
                    network,
                    plant=[configure(stub.device, *plant)],
                    fix=[configure(stub.device, *fix)],
                    symptom=self._advertised(domain, stub, stub in passive),
                    touches=[stub.subnet],
                    stub=stub,
                )

    def _link_changes(self, plan: IsisPlan, end: Interface) -> Iterator[Change]:
        network, router = plan.domain.network, end.device
        enable, passive = on_interface(end, _enable(network)), f"passive-interface {end.name}"
        yield "isis-not-enabled", on_interface(end, f"no {_enable(network)}"), enable
        if len(plan.common_levels) == 1:
            wrong = f"isis circuit-type {'level-1' if plan.common_levels == [2] else 'level-2-only'}"
            if len({plan.is_type(each) for each in plan.domain.routers}) == 1:
                yield "level-mismatch", on_interface(end, wrong), on_interface(end, f"no {wrong}")
        mend = [*self.in_process(network, router, f"no {passive}"), *enable]
        yield "isis-passive-link", self.in_process(network, router, passive), mend
        if plan.is_point_to_point(end):
            yield "isis-network-type", on_interface(end, f"no {POINT_TO_POINT}"), on_interface(end, POINT_TO_POINT)

    def _router_changes(self, plan: IsisPlan, end: Interface) -> Iterator[Change]:
        network, own = plan.domain.network, plan.nets[end.device]
        wrong_nets = {}
        if plan.common_levels == [1] and own.area != OTHER_AREA:
            wrong_nets["isis-area-mismatch"] = f"{OTHER_AREA}.{own.system_id}.00"
        is_leaf = len(ports_of(end.device, plan.domain.ends)) == 1 and len(end.subnet.routers) == 2
        if is_leaf and "duplicate-system-id" in network.blueprint.lab.fault:
            taken = plan.nets[plan.domain.neighbour_of(end).device]
            wrong_nets["duplicate-system-id"] = f"{own.area}.{taken.system_id}.00"
        for kind, wrong in wrong_nets.items():
            plant = self.in_process(network, end.device, f"no net {own}", f"net {wrong}")
            yield kind, plant, self.in_process(network, end.device, f"no net {wrong}", f"net {own}")
