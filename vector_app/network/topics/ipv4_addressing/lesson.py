from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Interface, Purpose
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Group, Scope, state
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.choices import can_follow_the_plan
from vector_app.network.topics.composer.steps import run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic, gets_through
from vector_app.network.topics.ipv4_addressing.faults import addressing_faults
from vector_app.network.topics.ipv4_addressing.open_plan import with_open_plan
from vector_app.network.topics.ipv4_addressing.plan import (
    SWITCH_GROUPS,
    addressing_steps,
    can_be_up,
    far_router,
    gateway_checks,
    gateway_of,
    has_switches_only,
    inside,
    is_addressed,
    is_typed_here,
    outside,
    router_interfaces,
    typed_here,
    usual_routers,
)
from vector_app.network.topics.ipv4_addressing.subnetting import (
    ADDRESS_KEYS,
    BLOCK_KEYS,
    SIZE_KEYS,
    demands,
    is_subnetting,
)

USUAL_BLOCK = "192.168.10.0/24"


class Ipv4Addressing(Topic):
    id = "ipv4-addressing"
    order = Phase.ADDRESSING

    def needs(self, blueprint: Blueprint) -> Needs:
        """Beside a lesson on switches it needs no router, since there are PCs to address."""
        managed = [statement for statement in blueprint.all("ipv4.management") if statement.typed]
        implied = []
        for statement in managed:
            if statement.scope.vlan not in (None, DEFAULT_VLAN):
                implied.append(state("vlan.management", True, statement.quote, vlan=statement.scope.vlan))
        faults = [each for each in blueprint.all("lab.fault") if each.typed in self.fault_kinds]
        is_on_switch = any(_is_switch(blueprint, each.scope) for each in faults)
        is_alone = blueprint.topics(Use.TAUGHT) == [self.id]
        wants_routers = not managed and (is_alone or not has_switches_only(blueprint))
        needs = Needs(
            usual_routers=usual_routers(blueprint) if wants_routers else 0,
            switches=int(bool(managed) or is_on_switch),
            management=bool(managed) or is_on_switch,
            ipv4=True,
            implied=tuple(implied),
        )
        return needs | _to_subnet(blueprint, needs) if is_subnetting(blueprint) else needs

    def is_needed(self, network: Network) -> bool:
        return 4 in network.versions

    def setup(self, network: Network) -> list[Step]:
        return addressing_steps(network, typed_here(network, outside(network)))

    def tasks(self, network: Network) -> Iterator[Task]:
        def router_ports(*purposes: Purpose) -> list[Interface]:
            return typed_here(network, router_interfaces(network, *purposes))

        fixed = typed_here(network, inside(network))
        if gateways := router_ports(Purpose.LAN):
            verify = [run(gateways[0].device, "show ip interface brief")]
            yield self._task("lans", network, gateways, [], verify, gateways[0])
        if hosts := [each for each in fixed if each.device.is_host]:
            yield self._hosts(network, hosts)
        if switches := [each for each in fixed if each in each.subnet.management]:
            yield self._switches(network, switches)
        if ends := router_ports(Purpose.LINK, Purpose.UPLINK):
            yield self._links(network, ends)
        if loopbacks := router_ports(Purpose.LOOPBACK):
            verify = [run(loopbacks[0].device, "show ip interface brief | include Loopback")]
            yield self._task("loopbacks", network, loopbacks, [], verify, loopbacks[0])

    def revised(self, network: Network, lab: Lab) -> Lab:
        """A subnetting lab leaves the plan to the learner, unless the rest of the lab cannot do without this one."""
        if not (is_subnetting(network.blueprint) and demands(network)):
            return lab
        left_open = with_open_plan(self, network, lab)
        return left_open if can_follow_the_plan(left_open) else lab

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return addressing_faults(self, network)

    def _hosts(self, network: Network, hosts: list[Interface]) -> Task:
        tested = [host for host in hosts if _reaches_gateway_now(network, host)]
        pings: list[Check] = [Ping(device=host.device.name, to=host.subnet.gateway) for host in tested]
        verify = [run(host.device, f"ping -c 2 {host.subnet.gateway}") for host in tested[:1]]
        return self._task("hosts", network, hosts, pings, verify, [*tested, *hosts][0])

    def _switches(self, network: Network, switches: list[Interface]) -> Task:
        working = [switch for switch in switches if can_be_up(network, switch)]
        verify = [run(switch.device, "show ip interface brief | include Vlan") for switch in working[:1]]
        return self._task("switches", network, switches, [], verify, [*working, *switches][0])

    def _links(self, network: Network, ends: list[Interface]) -> Task:
        tested = [
            end
            for end in ends
            if is_typed_here(network, far_router(end)) and gets_through(network, end, far_router(end))
        ]
        pings: list[Check] = []
        for end in tested:
            if end is end.subnet.routers[-1]:
                pings.append(Ping(device=end.device.name, to=far_router(end).ip))
        verify = []
        if tested:
            first = tested[0]
            verify = [run(first.device, f"ping {far_router(first).ip}"), run(first.device, "show ip route connected")]
        return self._task("links", network, ends, pings, verify, [*tested, *ends][0])

    def _task(
        self,
        key: str,
        network: Network,
        interfaces: list[Interface],
        pings: list[Check],
        verify: list[Step],
        example: Interface,
    ) -> Task:
        gateways = [check for interface in interfaces for check in gateway_checks(network, interface)]
        return self.task(
            key,
            network,
            steps=addressing_steps(network, interfaces),
            checks=[*(is_addressed(network, interface) for interface in interfaces), *gateways, *pings],
            verify=verify,
            interfaces=interfaces,
            example=example,
            far=far_router(example) if key == "links" else None,
            has_gateways=bool(gateways),
        )


def _to_subnet(blueprint: Blueprint, needs: Needs) -> Needs:
    """A block to cut, and routes that the learner types, since any that were given would hold the answers."""
    is_numbered = any(map(blueprint.all, (*ADDRESS_KEYS, *BLOCK_KEYS.values(), "network.block", *SIZE_KEYS)))
    implied = () if is_numbered else (state("network.block", USUAL_BLOCK),)
    routers = blueprint.value("network.count", group=Group.ROUTERS) or needs.usual_routers
    is_routed = bool(blueprint.lab.reach) and routers > 1 and len(blueprint.topics(Use.TAUGHT, Use.GIVEN)) == 1
    return Needs(implied=implied, teaches=("static-routing",) if is_routed else ())


def _is_switch(blueprint: Blueprint, scope: Scope) -> bool:
    if scope.device:
        return bool(blueprint.value("device.kind", device=scope.device) is DeviceKind.SWITCH)
    return scope.group in SWITCH_GROUPS


def _reaches_gateway_now(network: Network, host: Interface) -> bool:
    """A virtual gateway, or one on a subinterface or an SVI, comes later."""
    for router in host.subnet.routers:
        if router.ip == host.subnet.gateway == gateway_of(network, host):
            return is_typed_here(network, router) and gets_through(network, host, router)
    return False
