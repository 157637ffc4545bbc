"""Shut ports, and wrong addresses, masks and gateways."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from itertools import chain

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import address_line, configure, configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic, gets_through
from vector_app.network.topics.ipv4_addressing.plan import (
    can_be_up,
    gateway_checks,
    gateway_of,
    host_lines,
    inside,
    is_addressed,
    is_typed_here,
)

UNUSED_BLOCKS = (IPv4Network("192.0.2.0/24"), IPv4Network("198.18.0.0/24"))
THIRD_OCTET = 1 << 8


def addressing_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    for interface in inside(network):
        if not (is_typed_here(network, interface) and can_be_up(network, interface)):
            continue
        if interface.subnet.purpose in (Purpose.LAN, Purpose.LINK) and (tester := _neighbour(network, interface)):
            yield from _address_faults(topic, network, interface, tester)
        if interface.subnet.routers and (gateway := gateway_of(network, interface)):
            yield from _gateway_faults(topic, network, interface, gateway)


def _neighbour(network: Network, interface: Interface) -> Interface | None:
    """A router is tested from a PC if there is one, and anything else from its router."""
    others = [each for each in interface.subnet.members if each is not interface and not each.is_leased]
    if interface.device.routes:
        others.sort(key=lambda other: not other.device.is_host)
    for other in others:
        if can_be_up(network, other) and gets_through(network, other, interface):
            return other
    return None


def _address_faults(topic: Topic, network: Network, port: Interface, tester: Interface) -> Iterator[PossibleFault]:
    device = port.device
    changes: list[tuple[str, IPv4Interface | None, Step, Step]] = []
    if not device.is_host:
        shut, enable = configure_interface(port, "shutdown"), configure_interface(port, "no shutdown")
        changes.append(("interface-shut", None, shut, enable))
    for kind, wrong in (("wrong-address", _elsewhere(network, port)), ("wrong-mask", _narrowed(port, tester))):
        if wrong and device.is_host:
            flush = f"ip addr flush dev {port.name}"
            plant = run(device, flush, f"ip addr add {wrong} dev {port.name}")
            changes.append((kind, wrong, plant, run(device, flush, *host_lines(network, port))))
        elif wrong:
            plant = configure_interface(port, address_line(wrong))
            changes.append((kind, wrong, plant, configure_interface(port, address_line(port.address))))
    symptom = [Ping(device=tester.device.name, to=port.ip), is_addressed(network, port), *gateway_checks(network, port)]
    for kind, wrong, plant, fix in changes:
        yield topic.fault(
            kind,
            network,
            plant=[plant],
            fix=[fix],
            symptom=symptom,
            verify=[run(device, "ip addr" if device.is_host else "show ip interface brief")],
            touches=[port.subnet, f"{device} {kind}"] if device.routes else [port],
            port=port,
            tester=tester,
            wrong=wrong,
        )


def _elsewhere(network: Network, port: Interface) -> IPv4Interface | None:
    """An address in a subnet that the lab does not use: for a PC or a switch, one a digit away from its own."""
    spare = chain.from_iterable(block.subnets(new_prefix=30) for block in UNUSED_BLOCKS)
    choices = [IPv4Interface((subnet[1], 30)) for subnet in spare][port.device.number :]
    if not port.device.routes:
        slips = [int(port.ip) ^ (THIRD_OCTET << bit) for bit in range(8)]
        choices = [IPv4Interface((slip, port.subnet.network.prefixlen)) for slip in slips] + choices
    for choice in choices:
        if not any(choice.network.overlaps(subnet.network) for subnet in network.subnets):
            return choice
    return None


def _narrowed(port: Interface, tester: Interface) -> IPv4Interface | None:
    """The same address, with the shortest mask that leaves the tester and the gateway outside its subnet."""
    others = {tester.ip} if port.device.routes else {tester.ip, port.subnet.gateway}
    longest = 31 if port.device.is_host else 30
    for length in range(port.subnet.network.prefixlen + 1, longest + 1):
        narrow = IPv4Interface((port.ip, length))
        is_usable = length == 31 or port.ip not in (narrow.network.network_address, narrow.network.broadcast_address)
        if is_usable and not any(other in narrow.network for other in others):
            return narrow
    return None


def _gateway_faults(topic: Topic, network: Network, port: Interface, gateway: IPv4Address) -> Iterator[PossibleFault]:
    device, wrong = port.device, port.subnet.free_address
    if device.is_host:
        plants = {"missing-gateway": "ip route del default", "wrong-gateway": f"ip route replace default via {wrong}"}
        typed, right, show = run, f"ip route replace default via {gateway}", "ip route"
    else:
        plants = {"missing-gateway": "no ip default-gateway", "wrong-gateway": f"ip default-gateway {wrong}"}
        typed, right, show = configure, f"ip default-gateway {gateway}", "show running-config | include default-gateway"
    if wrong == port.subnet.network.broadcast_address:
        del plants["wrong-gateway"]
    for kind, plant in plants.items():
        yield topic.fault(
            kind,
            network,
            plant=[typed(device, plant)],
            fix=[typed(device, right)],
            symptom=[*gateway_checks(network, port), *_ping_beyond(network, port, gateway)],
            verify=[run(device, show)],
            touches=[port],
            port=port,
            gateway=gateway,
            wrong=wrong,
        )


def _ping_beyond(network: Network, port: Interface, gateway: IPv4Address) -> list[Check]:
    """To another address of the gateway's own, which takes no route."""
    routers = [router.device for router in port.subnet.routers if router.ip == gateway]
    for other in network.interfaces(routers[0]) if routers else ():
        is_usable = other.subnet is not port.subnet and not other.is_leased and can_be_up(network, other)
        if is_usable and gets_through(network, port, other):
            return [Ping(device=port.device.name, to=other.ip)]
    return []
