"""Link-local and EUI-64 addresses and gateways, and the lines and checks that put IPv6 addresses in place."""

from collections.abc import Iterable
from functools import partial
from ipaddress import IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.blueprint.elements import Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.sections import DeviceSettings
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import by_device, run
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.ipv4_addressing.plan import can_be_up, has_gateway, is_outside, port_lines
from vector_app.network.topics.ipv6_addressing.settings import Ipv6Settings
from vector_app.network.topics.routing.methods import teaches_way_out

ROUTING = "ipv6 unicast-routing"
DEFAULT = IPv6Network("::/0")
LINK_LOCAL = IPv6Address("fe80::")


def has_ipv6(network: Network, subnet: Subnet) -> bool:
    """In a dual-stack lab, the way to the provider is IPv4 only unless it is a lesson or was given IPv6 addresses."""
    if 6 not in network.versions:
        return False
    return not any(is_outside(network, member) for member in subnet.members) or _has_ipv6_outside(network)


@derived
def _has_ipv6_outside(network: Network) -> bool:
    statements = [*network.stated("interface.ipv6_address"), *network.stated("subnet.ipv6_prefix")]
    beyond = network.having(Purpose.UPLINK, Purpose.INTERNET)
    is_stated = any(network.covers(statement.scope, subnet) for statement in statements for subnet in beyond)
    return is_stated or 4 not in network.versions or teaches_way_out(network)


def link_local(network: Network, interface: Interface) -> IPv6Address | None:
    """The one that is typed. Every port, subinterface and SVI of the learner's routers has one."""
    return _link_locals(network).get(interface)


@derived
def _link_locals(network: Network) -> dict[Interface, IPv6Address]:
    addresses: dict[Interface, IPv6Address] = {}
    for subnet in network.subnets:
        own = _stated_link_locals(network, subnet)
        for router in subnet.routers:
            if router in own or is_outside(network, router) or ports.family(router.name) == "Loopback":
                continue
            # Read as hexadecimal, so that R12's is written fe80::12.
            address = LINK_LOCAL + int(str(router.device.number), 16)
            while address in own.values():
                address += 1 << 16
            own[router] = address
        addresses |= own
    return addresses


def _stated_link_locals(network: Network, subnet: Subnet) -> dict[Interface, IPv6Address]:
    """One that names no device goes to the first router of each subnet."""
    statements = [each for each in network.stated("interface.ipv6_address") if each.typed.is_link_local]
    statements = sorted([*statements, *network.stated("ipv6.link_local")], key=lambda each: each.scope.rank)
    wishes: dict[Interface, Statement] = {}
    for member in subnet.members:
        for statement in statements:
            is_for_routers = member.device.routes and not is_outside(network, member)
            is_meant = statement.scope.device or is_for_routers
            if is_meant and not member.device.is_host and network.covers(statement.scope, member):
                wishes[member] = statement
    holders: dict[IPv6Address, Interface] = {}
    for member in sorted(wishes, key=lambda each: not wishes[each].scope.device):
        statement = wishes[member]
        address = IPv6Interface(statement.typed).ip
        holder = holders.setdefault(address, member)
        if holder is not member and statement.scope.device:
            reason = TOPICS["ipv6-addressing"].phrase("same_link_local", a=holder, b=member, address=address)
            raise Conflict(reason, wishes[holder], statement)
    for member in subnet.members:
        gateway = network.settings(DeviceSettings, member.device).ipv6_gateway
        free = [router for router in subnet.routers if router not in holders.values()]
        if gateway and gateway.is_link_local and free and not member.device.routes:
            holders.setdefault(gateway, free[0])
    return {member: address for address, member in holders.items()}


@derived
def eui_64_interfaces(network: Network) -> list[Interface]:
    """Unless it is asked for on one interface or link, EUI-64 is for the LAN ports."""
    own = [each for router in network.routers for each in network.interfaces(router) if has_ipv6(network, each.subnet)]
    has_lans = any(interface.subnet.purpose is Purpose.LAN for interface in own)
    placed = [each.scope for each in network.stated("ipv6.eui_64") if each.scope.port or each.scope.peer]
    chosen, once = [], []
    for interface in own:
        settings = network.settings(Ipv6Settings, interface)
        is_usual = interface.subnet.purpose is Purpose.LAN or not has_lans
        if interface.ipv6_address.network.prefixlen > 64:
            continue
        if settings.eui_64_once and is_usual:
            once.append(interface)
        elif settings.eui_64 and (is_usual or any(network.covers(scope, interface) for scope in placed)):
            chosen.append(interface)
    return [*chosen, *once[-1:]]


def has_planned_address(network: Network, interface: Interface) -> bool:
    """An EUI-64 address replaces the planned one where no route or test needs that: on a LAN with PCs."""
    if interface not in eui_64_interfaces(network):
        return True
    if any(
        IPv6Interface(each.typed).ip == interface.ipv6_address.ip for each in network.stated("interface.ipv6_address")
    ):
        return True
    subnet = interface.subnet
    gateways = [network.settings(DeviceSettings, member.device).ipv6_gateway for member in subnet.members]
    return not subnet.all_hosts or len(subnet.routers) > 1 or interface.ipv6_address.ip in gateways


def gateway_of(network: Network, interface: Interface) -> IPv6Address | None:
    """A switch has one only if it was stated."""
    subnet = interface.subnet
    if interface.device.routes:
        return None
    if stated := network.settings(DeviceSettings, interface.device).ipv6_gateway:
        return stated if stated.is_link_local or stated in subnet.ipv6_network else None
    if not (interface.device.is_host and has_gateway(network, interface)):
        return None
    router = gateway_router(network, interface)
    if network.settings(Ipv6Settings, interface).link_local_gateway or not has_planned_address(network, router):
        return link_local(network, router) or router.ipv6_address.ip
    return router.ipv6_address.ip


def gateway_router(network: Network, interface: Interface) -> Interface:
    subnet = interface.subnet
    gateway = network.settings(DeviceSettings, interface.device).ipv6_gateway or subnet.ipv6_gateway
    for router in subnet.routers:
        if gateway in (router.ipv6_address.ip, link_local(network, router)):
            return router
    return subnet.routers[0]


def via(gateway: IPv6Address, host: Interface) -> str:
    return f"via {gateway} dev {host.name}" if gateway.is_link_local else f"via {gateway}"


def addressing_steps(network: Network, interfaces: Iterable[Interface]) -> list[Step]:
    configs, host_steps = [], []
    for interface in interfaces:
        gateway = gateway_of(network, interface)
        if interface.device.is_host:
            routes = [f"ip -6 route add default {via(gateway, interface)}"] if gateway else []
            address = f"ip -6 addr add {interface.ipv6_address} dev {interface.name}"
            host_steps.append(run(interface.device, address, *routes))
            continue
        lines = port_lines(interface, *_address_lines(network, interface))
        if gateway:
            way = f"{interface.name} {gateway}" if gateway.is_link_local else gateway
            lines.append(f"ipv6 route {DEFAULT} {way}")
        configs.append((interface.device, lines))
    return [*by_device(configs), *host_steps]


def _address_lines(network: Network, interface: Interface) -> list[str]:
    lines = []
    if has_planned_address(network, interface):
        lines.append(f"ipv6 address {interface.ipv6_address}")
    if interface in eui_64_interfaces(network):
        lines.append(_eui_64_line(interface))
    if address := link_local(network, interface):
        lines.append(f"ipv6 address {address} link-local")
    return lines


def _eui_64_line(interface: Interface) -> str:
    return f"ipv6 address {interface.ipv6_address.network} eui-64"


def address_checks(network: Network, interface: Interface) -> list[Check]:
    name, heading = interface.device.name, f"interface {interface.name}"
    if not can_be_up(network, interface):
        return [Configured(device=name, under=heading, line=line) for line in _address_lines(network, interface)]
    checks: list[Check] = []
    has = partial(Address, device=name, interface=interface.name, own_end=interface.subnet.purpose is Purpose.LINK)
    if has_planned_address(network, interface):
        checks.append(has(address=interface.ipv6_address))
    if interface in eui_64_interfaces(network):
        checks.append(Configured(device=name, under=heading, line=_eui_64_line(interface)))
    if address := link_local(network, interface):
        checks.append(has(address=IPv6Interface((address, 64))))
    return checks


def reaches(source: Interface, target: Interface) -> Ping:
    return Ping(device=source.device.name, to=target.ipv6_address.ip)


def gateway_checks(network: Network, interface: Interface) -> list[Check]:
    """It is tested on an address that lies beyond it."""
    if not (gateway := gateway_of(network, interface)) or not can_be_up(network, interface):
        return []
    name = interface.device.name
    if not interface.subnet.routers:
        return [Route(device=name, prefix=DEFAULT, via=gateway)]
    router = gateway_router(network, interface)
    route = Route(device=name, prefix=DEFAULT, via=gateway)
    if takes_any_gateway(network, interface):
        route = Route(device=name, prefix=DEFAULT, neighbor=router.device.name)
    for other in sorted(network.interfaces(router.device), key=lambda each: each is router):
        if has_ipv6(network, other.subnet) and has_planned_address(network, other) and can_be_up(network, other):
            return [route, reaches(interface, other)]
    return [route, Ping(device=name, to=gateway)]


def takes_any_gateway(network: Network, interface: Interface) -> bool:
    """Whether any address of its router will do, since the request chose none."""
    is_stated = network.settings(DeviceSettings, interface.device).ipv6_gateway is not None
    is_chosen = is_stated or network.settings(Ipv6Settings, interface).link_local_gateway
    return bool(interface.subnet.routers) and not is_chosen
