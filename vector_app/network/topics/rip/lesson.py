from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.rip import DEFAULT_DISTANCE, DEFAULT_TIMERS, classful
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.rip import RipEnabled, RipRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import Phase, PossibleFault
from vector_app.network.topics.igp.protocol import Igp, grouped, ports_of
from vector_app.network.topics.rip.limits import require_classful, require_reach
from vector_app.network.topics.rip.needs import subnets_of_networks
from vector_app.network.topics.rip.settings import RipSettings, RipVersion
from vector_app.network.topics.routing.domain import Domain, passive_lines
from vector_app.network.topics.routing.plan import routing_plan

PROCESS = "router rip"
SHOW_ROUTES = "show ip route rip | begin Gateway"


def _in_process(router: Device, *lines: str) -> Step:
    return configure(router, *under(PROCESS, *lines))


def _network_line(port: Interface) -> str:
    return f"network {classful(port.ip).network_address}"


def _enabled(port: Interface, passive: bool | None = None) -> Check:
    return RipEnabled(device=port.device.name, interface=port.name, passive=passive)


def _has_line(router: Device, line: str) -> Check:
    return Configured(device=router.name, line=line, under=PROCESS)


def _version(network: Network) -> int:
    return int(network.blueprint.anywhere(RipSettings).version)


def _summarising(domain: Domain) -> list[Device]:
    network = domain.network
    return [
        each for each in domain.routers if _version(network) == 1 or network.settings(RipSettings, each).auto_summary
    ]


def _timers(settings: RipSettings) -> tuple[int, int, int, int] | None:
    """Those that are not stated keep their usual ratio to the update timer. None stands for the defaults."""
    update = settings.update or DEFAULT_TIMERS[0]
    invalid = settings.invalid or 6 * update
    holddown = invalid if settings.holddown is None else settings.holddown
    timers = (update, invalid, holddown, settings.flush or invalid + 2 * update)
    return None if timers == DEFAULT_TIMERS else timers


def _is_hidden(domain: Domain, stub: Interface) -> bool:
    """Whether auto-summary would keep a subnet from the router's neighbours."""
    major = classful(stub.ip)
    return stub.subnet.network != major and all(end.ip not in major for end in ports_of(stub.device, domain.ends))


class Rip(Igp):
    id = "rip"
    order = Phase.INTERIOR_ROUTING - 20
    source = RouteSource.RIP
    distance = DEFAULT_DISTANCE
    name = "RIP"

    def needs(self, blueprint: Blueprint) -> Needs:
        settings = blueprint.anywhere(RipSettings)
        is_classless = settings.version is RipVersion.TWO and not any(
            each.typed for each in blueprint.all("rip.auto_summary")
        )
        return super().needs(blueprint) | Needs(subnetted=is_classless, implied=tuple(subnets_of_networks(blueprint)))

    def process(self, network: Network, router: Device) -> str:
        return PROCESS

    def takes_in(self, member: Interface, other: Interface) -> bool:
        return classful(member.ip) == classful(other.ip)

    def summarises(self, network: Network) -> bool:
        return bool(_summarising(self.domain(network)))

    def tasks(self, network: Network) -> Iterator[Task]:
        domain, version = self.domain(network), _version(network)
        if not domain.routers:
            return
        require_reach(self, domain)
        require_classful(self, domain, _summarising(domain), version)
        checks: list[Check] = [RipRunning(device=router.name, version=version) for router in domain.routers]
        if version == 1:
            checks += [_has_line(router, "version 1") for router in domain.routers]
        yield self.task(
            "process",
            network,
            steps=[_in_process(router, f"version {version}") for router in domain.routers],
            checks=checks,
            verify=[run(domain.routers[0], "show ip protocols | include Routing Protocol|version")],
            routers=domain.routers,
            version=version,
        )
        classless = [router for router in domain.routers if not self._keeps_summary(network, router)]
        yield self._networks(domain, classless)
        if classless:
            yield self._summary(domain, classless)
        yield from self._passive(domain)
        yield from self._tuning(domain)

    def _keeps_summary(self, network: Network, router: Device) -> bool:
        is_moot = _version(network) == 1 and not network.stated("rip.auto_summary")
        return is_moot or network.settings(RipSettings, router).auto_summary

    def _strays(self, domain: Domain) -> list[Interface]:
        """A classful statement also takes in interfaces that are not meant to carry RIP."""
        strays = routing_plan(domain.network).layout.strays(domain.network, self)
        return [port for port in strays if port.subnet.purpose is not Purpose.LOOPBACK]

    def _networks(self, domain: Domain, classless: list[Device]) -> Task:
        members, strays, steps = [*domain.ends, *domain.stubs], self._strays(domain), []
        for router in domain.routers:
            lines = dict.fromkeys(map(_network_line, ports_of(router, members)))
            steps.append(_in_process(router, *lines, *passive_lines(ports_of(router, strays))))
        kept = [each for each in domain.routers if domain.network.settings(RipSettings, each).auto_summary]
        checks = [_enabled(end, passive=False) for end in domain.ends]
        checks += map(_enabled, domain.stubs)
        checks += [_enabled(port, passive=True) for port in strays]
        withheld = self.withheld(domain.network)
        checks += [RipEnabled(device=port.device.name, interface=port.name, present=False) for port in withheld]
        checks += [RipRunning(device=router.name, auto_summary=True) for router in kept]
        return self.task(
            "networks",
            domain.network,
            steps=steps,
            checks=checks if classless else [*checks, *self._outcome(domain)],
            verify=[run(domain.routers[0], "show ip rip database")],
            links=domain.links,
            networks=list(dict.fromkeys(stub.subnet for stub in domain.stubs)),
            strays=strays,
            withheld=withheld,
            example=members[0],
            major=classful(members[0].ip).network_address,
            routers=domain.routers,
            kept=kept,
            far=None if classless else domain.far,
        )

    def _summary(self, domain: Domain, routers: list[Device]) -> Task:
        far, verify = domain.far, [run(domain.routers[0], SHOW_ROUTES)]
        if far:
            verify.append(run(far[0].device, f"traceroute {far[1].ip}"))
        return self.task(
            "summary",
            domain.network,
            steps=[_in_process(router, "no auto-summary") for router in routers],
            checks=[
                *(RipRunning(device=router.name, auto_summary=False) for router in routers),
                *self._outcome(domain),
            ],
            verify=verify,
            hidden=next((classful(stub.ip) for stub in domain.stubs if _is_hidden(domain, stub)), None),
            far=far,
            routers=routers,
            every=domain.routers,
        )

    def _outcome(self, domain: Domain) -> list[Check]:
        return [*(check for stub in domain.stubs for check in self._learned(domain, stub)), *domain.pings]

    def _learned(self, domain: Domain, stub: Interface) -> list[Check]:
        if not (listener := domain.listener(stub)):
            return []
        source, prefix = self.source_for(domain.network, stub.subnet), stub.subnet.network
        is_exact = not _summarising(domain) or prefix == classful(stub.ip)
        return [Route(device=listener.name, prefix=prefix, source=source, exact=is_exact)]

    def _passive(self, domain: Domain) -> Iterator[Task]:
        network = domain.network
        passive, by_default = self.passive_ports(network), self.passive_by_default(network)
        outside = [port for port in self.passive_outside(network) if port not in self._strays(domain)]
        checks = [_enabled(port, passive=True) for port in passive]
        checks += [_has_line(router, "passive-interface default") for router in by_default]
        checks += [_enabled(end, passive=False) for end in domain.ends if end.device in by_default]
        for port in (*outside, *self.silenced(network)):
            checks.append(RipRunning(device=port.device.name, passive_on=port.name))
        if checks:
            yield self.task(
                "passive",
                network,
                steps=self.passive_steps(network),
                checks=checks,
                verify=[run(port.device, "show ip protocols | begin Routing for Networks") for port in passive[:1]],
                ports=passive,
                outside=outside,
                by_default=by_default,
            )

    def _tuning(self, domain: Domain) -> Iterator[Task]:
        settings = {router: domain.network.settings(RipSettings, router) for router in domain.routers}
        timers = grouped(domain.routers, lambda router: _timers(settings[router]))
        lines = {
            router: f"timers basic {' '.join(map(str, own))}" for own, routers in timers.items() for router in routers
        }
        if lines:
            yield self._lines_task("timers", domain, lines, timers)
        distances = grouped(domain.routers, lambda router: settings[router].distance)
        distances.pop(DEFAULT_DISTANCE, None)
        lines = {router: f"distance {own}" for own, routers in distances.items() for router in routers}
        if lines:
            yield self._lines_task("distance", domain, lines, distances)

    def _lines_task(self, key: str, domain: Domain, lines: dict[Device, str], groups: object) -> Task:
        return self.task(
            key,
            domain.network,
            steps=[_in_process(router, line) for router, line in lines.items()],
            checks=[_has_line(router, line) for router, line in lines.items()],
            verify=[run(next(iter(lines)), "show ip protocols")],
            groups=groups,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        domain, version = self.domain(network), _version(network)
        for stub in domain.gateways:
            router, line, listener = stub.device, _network_line(stub), domain.listener(stub)
            ends = ports_of(router, domain.ends)
            if len(stub.subnet.routers) > 1 or not listener:
                continue
            changes: list[tuple[str, list[str], list[str], Check]] = [
                (
                    "rip-version",
                    [f"version {3 - version}"],
                    [f"version {version}"],
                    RipRunning(device=router.name, version=version),
                ),
                ("rip-passive-link", passive_lines(ends), passive_lines(ends, "no "), _enabled(ends[0], passive=False)),
            ]
            if _is_hidden(domain, stub) and not _summarising(domain):
                running = RipRunning(device=router.name, auto_summary=False)
                changes.append(("auto-summary", ["auto-summary"], ["no auto-summary"], running))
            if line not in map(_network_line, ends):
                changes.append(("rip-missing-network", [f"no {line}"], [line], _enabled(stub)))
            for kind, plant, fix, setting in changes:
                yield self.fault(
                    kind,
                    network,
                    plant=[_in_process(router, *plant)],
                    fix=[_in_process(router, *fix)],
                    symptom=[*self._learned(domain, stub), setting],
                    verify=[run(listener, SHOW_ROUTES)],
                    touches=[f"{router} rip"],
                    stub=stub,
                    ends=ends,
                    listener=listener,
                    major=classful(stub.ip),
                    version=version,
                )
