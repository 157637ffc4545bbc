"""Whose each interface is to address, and the lines and checks that do it."""

from collections.abc import Iterable
from ipaddress import IPv4Address

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import DeviceSettings, SubnetSettings
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.steps import DEFAULT, address_line, by_device, on_interface, run
from vector_app.network.topics.inter_vlan.gateways import taught_ports

SWITCH_GROUPS = (Group.SWITCHES, Group.ACCESS, Group.DISTRIBUTION, Group.CORE, Group.MULTILAYER)


def has_switches_only(blueprint: Blueprint) -> bool:
    """Whether the request speaks of switches, and of no router."""
    kinds = {statement.typed for statement in blueprint.all("device.kind")}
    groups = {statement.scope.group for statement in blueprint.stated if statement.value != 0}
    has_switches = DeviceKind.SWITCH in kinds or not groups.isdisjoint(SWITCH_GROUPS)
    return has_switches and DeviceKind.ROUTER not in kinds and Group.ROUTERS not in groups


def usual_routers(blueprint: Blueprint) -> int:
    """Two, so that there is a link to work on, unless the request has a network of its own in mind."""
    stated = [each for each in blueprint.stated if each.key not in ("lab.fault", "device.kind")]
    is_sketched = any(each.scope.device or each.scope.vlan or each.key == "network.vlan_count" for each in stated)
    is_sketched |= bool(blueprint.all("device.kind")) and not blueprint.all("lab.fault")
    return 1 if is_sketched else 2


def is_outside(network: Network, interface: Interface) -> bool:
    return interface.device in network.providers or interface.subnet.purpose is Purpose.INTERNET


def outside(network: Network) -> list[Interface]:
    """The providers' side, which is set up from the start."""
    return [member for subnet in network.subnets for member in subnet.members if is_outside(network, member)]


def inside(network: Network) -> list[Interface]:
    return [member for subnet in network.subnets for member in subnet.members if not is_outside(network, member)]


def router_interfaces(network: Network, *purposes: Purpose) -> list[Interface]:
    """Those of the learner's routers, router by router."""
    members = [member for router in network.routers for member in network.interfaces(router, *purposes)]
    return [member for member in members if not is_outside(network, member)]


def far_router(end: Interface) -> Interface:
    """The next router on a link, which may have a switch's address on it too."""
    routers = [member for member in end.subnet.members if member.device.routes or member is end.subnet.members[0]]
    return routers[(routers.index(end) + 1) % len(routers)]


def is_typed_here(network: Network, interface: Interface) -> bool:
    """A lease is DHCP's to arrange, and a VLAN's gateway is made by inter-VLAN routing."""
    is_for_vlan = interface.device.routes and (interface.is_on_vlan or interface in taught_ports(network))
    return not (interface.is_leased or is_for_vlan)


def typed_here(network: Network, interfaces: Iterable[Interface]) -> list[Interface]:
    return [interface for interface in interfaces if is_typed_here(network, interface)]


def has_gateway(network: Network, interface: Interface) -> bool:
    """Of a host's or a switch's interfaces, only the first that has a router does. A provider has routes instead."""
    routed = [each for each in network.interfaces(interface.device) if each.subnet.routers]
    return not (interface.device.routes or interface.device in network.providers) and routed[:1] == [interface]


def gateway_of(network: Network, interface: Interface) -> IPv4Address | None:
    """A stated one is set even where no router has it."""
    subnet = interface.subnet
    if interface.device.routes:
        return None
    if stated := network.settings(DeviceSettings, interface.device).gateway:
        return stated if stated in subnet.network else None
    if has_gateway(network, interface) or network.settings(SubnetSettings, subnet).gateway:
        return subnet.gateway
    return None


def port_lines(interface: Interface, *addresses: str) -> list[str]:
    lines = list(addresses)
    if interface.device.is_switch and ports.is_physical(interface.name):
        lines.insert(0, "no switchport")
    if ports.family(interface.name) != "Loopback":
        lines.append("no shutdown")
    return on_interface(interface, *lines)


def host_lines(network: Network, host: Interface) -> list[str]:
    lines = [f"ip addr add {host.address} dev {host.name}"]
    if gateway := gateway_of(network, host):
        lines.append(f"ip route add default via {gateway}")
    return lines


def addressing_steps(network: Network, interfaces: Iterable[Interface]) -> list[Step]:
    configs, host_steps = [], []
    for interface in interfaces:
        if interface.device.is_host:
            host_steps.append(run(interface.device, *host_lines(network, interface)))
            continue
        lines = port_lines(interface, address_line(interface.address))
        if gateway := gateway_of(network, interface):
            lines.append(f"ip default-gateway {gateway}")
        configs.append((interface.device, lines))
    return [*by_device(configs), *host_steps]


def can_be_up(network: Network, interface: Interface) -> bool:
    """An SVI stays down unless a cable on its switch carries its VLAN."""
    switch, site = interface.device, network.site_of(interface.device)
    if ports.family(interface.name) != "Vlan" or not site or not site.vlans:
        return True
    trunks = [*site.sticks, *(cable for uplink in site.uplinks for cable in uplink.cables)]
    if any(switch in (cable.a.device, cable.b.device) for cable in trunks):
        return True
    in_vlan = [port for port, vlan in site.access.items() if vlan == (interface.subnet.vlan or DEFAULT_VLAN)]
    return any(port.device == switch and network.cable_at(port) for port in in_vlan)


def is_addressed(network: Network, interface: Interface) -> Check:
    name = interface.device.name
    if can_be_up(network, interface):
        return Address(
            device=name, interface=interface.name, address=interface.address, primary=not interface.device.is_host
        )
    return Configured(device=name, under=f"interface {interface.name}", line=address_line(interface.address))


def gateway_checks(network: Network, interface: Interface) -> list[Check]:
    if not (gateway := gateway_of(network, interface)):
        return []
    if interface.device.is_host:
        return [Route(device=interface.device.name, prefix=DEFAULT, via=gateway)]
    return [Configured(device=interface.device.name, line=f"ip default-gateway {gateway}")]
