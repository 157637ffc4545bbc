from collections.abc import Iterator
from ipaddress import IPv4Interface, IPv4Network

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import Trunking
from vector_app.network.lab.checks.system import Configured
from vector_app.network.topics.composer.steps import address_line, configure, configure_interface, pings, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.inter_vlan.gateways import (
    across,
    gateways,
    has_ipv4,
    is_subinterface,
    is_up,
    legacy_ports,
    multilayer_switches,
    native_of,
    serves,
    tagging,
)
from vector_app.network.topics.switching.hosts import vlan_of
from vector_app.network.topics.switching.lines import ACCESS_MODE
from vector_app.network.topics.switching.trunks import Trunk, trunks

ADDRESSED = "show ip interface brief | exclude unassigned"
STRAY_BLOCKS = (IPv4Network("192.0.2.128/25"), IPv4Network("198.18.0.0/24"), IPv4Network("100.64.0.0/24"))


def gateway_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    working = [each for each in (*gateways(network), *legacy_ports(network)) if is_up(network, each)]
    for interface in working:
        if interface.device in network.managed:
            yield from _interface_faults(topic, network, interface)
    for trunk in trunks(network):
        if trunk.is_stick:
            yield from _stick_faults(topic, network, trunk)
    for switch in multilayer_switches(network):
        pairs = across(network, switch)
        if any(each.device == switch for each in working) and 4 in network.versions:
            yield topic.fault(
                "routing-off",
                network,
                plant=[configure(switch, "no ip routing")],
                fix=[configure(switch, "ip routing")],
                symptom=pings(pairs) or [Configured(device=switch.name, line="ip routing")],
                verify=[run(switch, "show ip route")],
                touches=[f"{switch} routing"],
                switch=switch,
                is_alone=bool(pairs),
            )


def _stray_address(network: Network, interface: Interface) -> IPv4Interface:
    """In a subnet that the lab does not use, and a different one for each of the device's interfaces."""
    candidates = (small for block in STRAY_BLOCKS for small in block.subnets(new_prefix=30))
    free = (small for small in candidates if not any(small.overlaps(subnet.network) for subnet in network.subnets))
    by_interface = dict(zip(network.interfaces(interface.device), free, strict=False))
    return IPv4Interface((by_interface[interface][1], 30))


def _interface_faults(topic: Topic, network: Network, interface: Interface) -> Iterator[PossibleFault]:
    vlan, subnet = vlan_of(interface), interface.subnet
    used = {each for site in network.sites for each in (*site.vlans, site.native)}
    stray = next(each for each in range(vlan % 1000 + 1, 4095) if each not in used)
    faults = {}
    if has_ipv4(network, interface):
        right = address_line(interface.address)
        faults["wrong-gateway-address"] = (address_line(_stray_address(network, interface)), right)
        faults["gateway-shut"] = ("shutdown", "no shutdown")
        faults["gateway-unaddressed"] = ("no ip address", right)
    if is_subinterface(interface):
        faults["wrong-tag"] = (f"encapsulation dot1Q {stray}", tagging(vlan, native_of(network, interface)))
    pairs = [pair for pair in across(network, interface.device) if subnet in (pair[0].subnet, pair[1].subnet)]
    for kind, (plant, fix) in faults.items():
        yield topic.fault(
            kind,
            network,
            plant=[configure_interface(interface, plant)],
            fix=[configure_interface(interface, fix)],
            symptom=[*serves(network, interface), *pings(pairs)],
            verify=[run(interface.device, ADDRESSED)],
            touches=[subnet, interface, *([f"tag {stray}"] if kind == "wrong-tag" else [])],
            port=interface,
            vlan=vlan,
            stray=stray,
            is_shared=subnet.has_virtual_gateway or interface.ip != subnet.gateway,
        )


def _stick_faults(topic: Topic, network: Network, trunk: Trunk) -> Iterator[PossibleFault]:
    end, router = trunk.end.port, trunk.far.port
    pairs = across(network, router.device)
    symptom: list[Check] = [Trunking(device=end.device.name, interface=end.name), *pings(pairs)]
    faults = {
        "router-port-not-trunk": (end, ACCESS_MODE, trunk.mode_line),
        "router-port-shut": (router, "shutdown", "no shutdown"),
    }
    for kind, (port, plant, fix) in faults.items():
        yield topic.fault(
            kind,
            network,
            plant=[configure_interface(port, plant)],
            fix=[configure_interface(port, fix)],
            symptom=symptom,
            verify=[run(end.device, "show interfaces trunk")],
            touches=[end, router],
            end=port,
            router=router.device,
            is_alone=bool(pairs),
        )
