from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Port
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.port_security import DEFAULT_RECOVERY_SECONDS, Violation
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.port_security.faults import security_faults
from vector_app.network.topics.port_security.policy import SECTION, SECURITY, STICKY, Secure, secure_ports
from vector_app.network.topics.port_security.settings import AgingType, PortSecuritySettings
from vector_app.network.topics.port_security.violations import become, violation_tasks
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import broadcasts, mates
from vector_app.network.topics.switching.lines import ACCESS_MODE, has_line, lacks_line, on_ports, spans
from vector_app.network.topics.vlan.lesson import Vlans

USUAL_HOSTS = 3
INTERVAL = "errdisable recovery interval"
K = TypeVar("K", bound=Hashable)


def _grouped(ports: list[Secure], value: Callable[[Secure], K]) -> dict[K, list[str]]:
    alike: dict[K, list[Port]] = {}
    for secure in ports:
        alike.setdefault(value(secure), []).append(secure.port)
    return {key: spans(places) for key, places in alike.items()}


def _enabling(secure: Secure) -> list[str]:
    """Addresses go in before the port learns any, which could leave no room for them."""
    lines = [ACCESS_MODE]
    if secure.maximum > 1:
        lines.append(f"{SECURITY} maximum {secure.maximum}")
    return [*lines, *(f"{SECURITY} mac-address {dotted(mac)}" for mac in secure.macs), SECURITY]


def _aging(secure: Secure) -> list[str]:
    lines = [f"{SECURITY} aging time {secure.aging}"] if secure.aging else []
    return [*lines, f"{SECURITY} aging type inactivity"] if secure.aging_type is AgingType.INACTIVITY else lines


def _ages(secure: Secure) -> list[Configured]:
    checks = [has_line(secure.port, line) for line in _aging(secure)]
    if secure.aging_type is not AgingType.INACTIVITY:
        checks.append(lacks_line(secure.port, f"{SECURITY} aging type inactivity"))
    return checks


class PortSecurity(Topic):
    id = "port-security"
    order = Phase.SWITCHING + 40
    carries_traffic = False

    def needs(self, blueprint: Blueprint) -> Needs:
        """Of a long range of ports only the first few get a PC, so the one that a stranger is to try comes first."""
        stated = [each for each in request.in_section(blueprint, SECTION) if each.value]
        places = request.ports_named(stated)
        if len(places) > USUAL_HOSTS:
            places = request.ports_named(sorted(stated, key=lambda each: each.key != f"{SECTION}.rogue"))
        hosts = 2 if blueprint.all(f"{SECTION}.enabled") and places else USUAL_HOSTS
        return Needs(switches=1, ipv4=True, hosts=hosts, host_ports=places)

    def setup(self, network: Network) -> list[Step]:
        return [run(each.host.device, become(each.host, each.own_mac)) for each in secure_ports(network) if each.host]

    def tasks(self, network: Network) -> Iterator[Task]:
        if ports := secure_ports(network):
            yield self._enable(network, ports)
            yield from self._options(network, ports)
            yield from self._automatic_recovery(network, ports)
        if self.id in network.needs.teaches and Vlans.id not in network.needs.teaches:
            yield from Vlans().unused_tasks(network, unasked=False)

    def _enable(self, network: Network, ports: list[Secure]) -> Task:
        typed = [(each, mac) for each in ports for mac in each.macs]
        # With other modes in the lab, the task on modes says which ports keep the default.
        is_strict = all(each.violation is Violation.SHUTDOWN for each in ports)
        violation = Violation.SHUTDOWN.value if is_strict else None
        return self.task(
            "enable",
            network,
            steps=on_ports((each.port, _enabling(each)) for each in ports),
            checks=[
                *(each.check(maximum=each.maximum, violation=violation) for each in ports),
                *(has_line(each.port, ACCESS_MODE) for each in ports),
                *(has_line(each.port, f"{SECURITY} mac-address {dotted(mac)}") for each, mac in typed),
                *broadcasts(mates(network, apart=False)),
            ],
            verify=[run(ports[0].port.device, "show port-security")],
            by_maximum=_grouped(ports, lambda each: each.maximum),
            typed=[(each.port, dotted(mac)) for each, mac in typed],
            is_strict=is_strict,
        )

    def _options(self, network: Network, ports: list[Secure]) -> Iterator[Task]:
        if sticky := [each for each in ports if each.sticky]:
            yield self.task(
                "sticky",
                network,
                steps=on_ports((each.port, [STICKY]) for each in sticky),
                checks=[each.check(sticky=True) for each in sticky],
                verify=[run(sticky[0].port.device, "show port-security address")],
                ports=[] if sticky == ports else spans(each.port for each in sticky),
            )
        if lenient := [each for each in ports if each.violation is not Violation.SHUTDOWN]:
            yield self.task(
                "modes",
                network,
                steps=on_ports((each.port, [f"{SECURITY} violation {each.violation}"]) for each in lenient),
                checks=[
                    each.check(violation=each.violation.value)
                    for each in sorted(ports, key=lambda each: each not in lenient)
                ],
                verify=[run(lenient[0].port.device, "show port-security")],
                modes=_grouped(lenient, lambda each: each.violation),
                strict=spans(each.port for each in ports if each not in lenient),
            )
        if aging := [each for each in ports if _aging(each)]:
            first = aging[0].port
            yield self.task(
                "aging",
                network,
                steps=on_ports((each.port, _aging(each)) for each in aging),
                checks=[check for each in aging for check in _ages(each)],
                verify=[run(first.device, f"show port-security interface {first.name} | include Aging")],
                alike=_grouped(aging, lambda each: (each.aging, each.aging_type is AgingType.INACTIVITY)),
            )

    def _automatic_recovery(self, network: Network, ports: list[Secure]) -> Iterator[Task]:
        intervals, lines = {}, {}
        for switch in dict.fromkeys(each.port.device for each in ports):
            if seconds := network.settings(PortSecuritySettings, switch).recovery_interval:
                intervals[switch], lines[switch] = seconds, ["errdisable recovery cause psecure-violation"]
                if seconds != DEFAULT_RECOVERY_SECONDS:
                    lines[switch].append(f"{INTERVAL} {seconds}")
        checks = [Configured(device=switch.name, line=line) for switch, own in lines.items() for line in own]
        for switch, seconds in intervals.items():
            if seconds == DEFAULT_RECOVERY_SECONDS:
                checks.append(Configured(device=switch.name, line=INTERVAL, starts=True, present=False))
        if lines:
            yield self.task(
                "automatic",
                network,
                steps=[configure(switch, *own) for switch, own in lines.items()],
                checks=checks,
                verify=[run(next(iter(lines)), "show errdisable recovery")],
                intervals=intervals,
            )

    def closing_tasks(self, network: Network) -> Iterator[Task]:
        """Violations need traffic, and so they wait until the hosts have their addresses."""
        return violation_tasks(self, network)

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for secure in secure_ports(network):
            yield from security_faults(self, network, secure)
