from collections.abc import Iterator
from ipaddress import IPv6Interface

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.ipv6 import Ipv6Forwarding
from vector_app.network.topics.composer.steps import configure, configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.ipv4_addressing.plan import can_be_up
from vector_app.network.topics.ipv6_addressing.plan import (
    ROUTING,
    address_checks,
    eui_64_interfaces,
    gateway_checks,
    gateway_of,
    reaches,
    via,
)

SUBNET_BIT = 1 << 75
UNUSED_HOST = 0xBAD


def addressing_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    for subnet in network.having(Purpose.LAN, Purpose.LINK):
        if not subnet.routers:
            continue
        port = subnet.routers[0]
        if port.peer is not port and can_be_up(network, port) and port not in eui_64_interfaces(network):
            yield from _port_faults(topic, network, port)
        for host in subnet.all_hosts:
            yield from _gateway_faults(topic, network, host)
    # Turning IPv6 routing off also removes OSPFv3, which would make it two faults.
    if "ospfv3" in network.needs.topics:
        return
    for router in network.routers:
        yield topic.fault(
            "ipv6-routing-off",
            network,
            plant=[configure(router, f"no {ROUTING}")],
            fix=[configure(router, ROUTING)],
            symptom=[Ipv6Forwarding(device=router.name)],
            touches=[f"{router} {ROUTING}"],
            router=router,
        )


def _port_faults(topic: Topic, network: Network, port: Interface) -> Iterator[PossibleFault]:
    right = port.ipv6_address
    wrong = IPv6Interface((int(right.ip) ^ SUBNET_BIT, right.network.prefixlen))
    changes = [("ipv6-missing-address", [f"no ipv6 address {right}"], [f"ipv6 address {right}"])]
    if not any(wrong.network.overlaps(subnet.ipv6_network) for subnet in network.subnets):
        changes.append(("ipv6-wrong-prefix", _swap(right, wrong), _swap(wrong, right)))
    for kind, plant, fix in changes:
        yield topic.fault(
            kind,
            network,
            plant=[configure_interface(port, *plant)],
            fix=[configure_interface(port, *fix)],
            symptom=[address_checks(network, port)[0], reaches(port.peer, port)],
            verify=[run(port.device, "show ipv6 interface brief")],
            touches=[port.subnet.ipv6_network, f"{port.device} {kind}"],
            port=port,
            right=right,
            wrong=wrong,
        )


def _swap(old: IPv6Interface, new: IPv6Interface) -> list[str]:
    return [f"no ipv6 address {old}", f"ipv6 address {new}"]


def _gateway_faults(topic: Topic, network: Network, host: Interface) -> Iterator[PossibleFault]:
    if not (gateway := gateway_of(network, host)):
        return
    subnet, symptom = host.subnet, gateway_checks(network, host)
    plants = {"ipv6-no-gateway": "ip -6 route del default"}
    wrong = subnet.ipv6_network.network_address + UNUSED_HOST
    is_free = wrong in subnet.ipv6_network and all(member.ipv6_address.ip != wrong for member in subnet.members)
    # With nothing beyond the gateway, no ping would notice a wrong one.
    if is_free and not any(symptom[-1] == reaches(host, router) for router in subnet.routers):
        plants["ipv6-wrong-gateway"] = f"ip -6 route replace default via {wrong}"
    for kind, plant in plants.items():
        yield topic.fault(
            kind,
            network,
            plant=[run(host.device, plant)],
            fix=[run(host.device, f"ip -6 route replace default {via(gateway, host)}")],
            symptom=symptom,
            verify=[run(host.device, "ip -6 route")],
            touches=[f"{host} ipv6"],
            host=host,
            gateway=gateway,
            wrong=wrong,
        )
