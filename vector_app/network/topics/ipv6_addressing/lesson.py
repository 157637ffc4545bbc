from collections.abc import Iterator
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ipv6 import Ipv6Forwarding
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.ipv4_addressing.plan import (
    far_router,
    has_switches_only,
    inside,
    outside,
    router_interfaces,
    usual_routers,
)
from vector_app.network.topics.ipv6_addressing.faults import addressing_faults
from vector_app.network.topics.ipv6_addressing.plan import (
    ROUTING,
    address_checks,
    addressing_steps,
    eui_64_interfaces,
    gateway_checks,
    gateway_of,
    has_ipv6,
    has_planned_address,
    link_local,
    reaches,
    takes_any_gateway,
)


class Ipv6Addressing(Topic):
    id = "ipv6-addressing"
    order = Phase.ADDRESSING + 75

    def needs(self, blueprint: Blueprint) -> Needs:
        is_for_switches = has_switches_only(blueprint) and blueprint.topics(Use.TAUGHT) != [self.id]
        return Needs(usual_routers=0 if is_for_switches else usual_routers(blueprint), ipv6=True)

    def is_needed(self, network: Network) -> bool:
        return 6 in network.versions

    def setup(self, network: Network) -> Iterator[Step]:
        interfaces = [interface for interface in outside(network) if has_ipv6(network, interface.subnet)]
        for device in dict.fromkeys(interface.device for interface in interfaces):
            if device.routes:
                yield configure(device, ROUTING)
        yield from addressing_steps(network, interfaces)

    def tasks(self, network: Network) -> Iterator[Task]:
        def router_ports(*purposes: Purpose) -> list[Interface]:
            return [each for each in router_interfaces(network, *purposes) if has_ipv6(network, each.subnet)]

        if routers := list(dict.fromkeys(interface.device for interface in router_ports())):
            yield self.task(
                "routing",
                network,
                steps=[configure(router, ROUTING) for router in routers],
                checks=[Ipv6Forwarding(device=router.name) for router in routers],
                verify=[run(routers[0], "show running-config | include ipv6 unicast")],
                routers=routers,
            )
        if ports := router_ports(Purpose.LAN, Purpose.LOOPBACK):
            yield self._lans(network, ports)
        if ends := router_ports(Purpose.LINK, Purpose.UPLINK):
            yield self._links(network, ends)
        others = [each for each in inside(network) if has_ipv6(network, each.subnet) and not each.device.routes]
        if hosts := [each for each in others if each.device.is_host]:
            routed = [host for host in hosts if host.subnet.routers and gateway_of(network, host)]
            verify = [run(host.device, f"ping -c 2 {gateway_of(network, host)}") for host in routed[:1]]
            yield self._task("hosts", network, hosts, [], verify)
        if switches := [each for each in others if each.device.is_switch]:
            yield self._task("switches", network, switches, [], [run(switches[0].device, "show ipv6 interface brief")])

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return addressing_faults(self, network)

    def notes(self, network: Network) -> Iterator[str]:
        if both := [each for each in eui_64_interfaces(network) if has_planned_address(network, each)]:
            yield self.phrase("two_addresses", interfaces=both)

    def _lans(self, network: Network, ports: list[Interface]) -> Task:
        planned = [port for port in ports if has_planned_address(network, port)]
        planned.sort(key=lambda port: port.subnet.purpose is Purpose.LOOPBACK)
        example = [*planned, *ports][0]
        return self._task(
            "lans",
            network,
            ports,
            [],
            [run(example.device, "show ipv6 interface brief")],
            example=example,
            has_planned=bool(planned),
            has_loopbacks=any(port.subnet.purpose is Purpose.LOOPBACK for port in ports),
        )

    def _links(self, network: Network, ends: list[Interface]) -> Task:
        first = ends[0]
        commands = (f"ping {far_router(first).ipv6_address.ip}", "show ipv6 neighbors", "show ipv6 route")
        pings: list[Check] = [reaches(end, far_router(end)) for end in ends if end is end.subnet.routers[-1]]
        return self._task(
            "links",
            network,
            ends,
            pings,
            [run(first.device, each) for each in commands],
            example=first,
            far=far_router(first),
        )

    def _task(
        self,
        key: str,
        network: Network,
        interfaces: list[Interface],
        pings: list[Check],
        verify: list[Step],
        **values: Any,
    ) -> Task:
        addresses = [check for interface in interfaces for check in address_checks(network, interface)]
        gateways = [check for interface in interfaces for check in gateway_checks(network, interface)]
        return self.task(
            key,
            network,
            steps=addressing_steps(network, interfaces),
            checks=[*addresses, *gateways, *pings],
            verify=verify,
            interfaces=interfaces,
            link_locals=_link_locals(network, interfaces),
            eui_64=[interface for interface in interfaces if interface in eui_64_interfaces(network)],
            has_gateways=bool(gateways),
            free=[each.device for each in interfaces if gateway_of(network, each) and takes_any_gateway(network, each)],
            **values,
        )


def _link_locals(network: Network, interfaces: list[Interface]) -> list[str]:
    """Device by device, or interface by interface on a device that has several."""
    addresses = {interface: link_local(network, interface) for interface in interfaces}
    places = []
    for interface, address in addresses.items():
        own = {other for each, other in addresses.items() if other and each.device == interface.device}
        if address:
            places.append(f"{interface if len(own) > 1 else interface.device} `{address}`")
    return list(dict.fromkeys(places))
