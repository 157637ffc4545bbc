"""Reads the stated addresses, and works out the subnet and the VLAN of each."""

from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, ip_interface

from vector_app.network.blueprint.resolving.drafts import Prefix, StatedAddress
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports

LAN_LENGTH = 24
LINK_LENGTH = 30
IPV6_LENGTH = 64
UPLINK_LENGTH = 29
UPLINKS = IPv4Network("203.0.113.0/24")
INTERNET = IPv4Network("198.51.100.0/24")
PREFIX_KEYS = ("subnet.prefix", "subnet.ipv6_prefix")
SUBNET_KEYS = (*PREFIX_KEYS, "network.subnets", "network.ipv6_subnets", "network.outside_subnet")


def read_addresses(layout: Layout) -> list[StatedAddress]:
    request = layout.request
    statements = [each for each in request.all("interface.address", "interface.ipv6_address") if each.scope.device]
    known = [each.typed for each in request.all(*SUBNET_KEYS)]
    known += [each.typed.network for each in statements if isinstance(each.typed, IPv4Interface | IPv6Interface)]
    found = []
    for statement in statements:
        if statement.typed.version == 6 and statement.typed.is_link_local:
            continue
        address, has_mask = _with_mask(request, statement, known)
        stated = _on_its_interface(layout, statement, address.network)
        stated.address, stated.has_mask = address, has_mask
        found.append(stated)
    for statement in request.all(*PREFIX_KEYS):
        if statement.scope.device and statement.scope.port:
            found.append(_on_its_interface(layout, statement, statement.typed))
    _infer_vlans(request, found)
    return found


def is_link_sized(network: Prefix) -> bool:
    return network.num_addresses <= 4


def is_lan_name(lan: str) -> bool:
    """As against a prefix."""
    return lan[0].isalpha() and ":" not in lan


def vlan_of(layout: Layout, network: Prefix) -> int | None:
    """The VLAN that anything stated puts a subnet in."""
    for statement in layout.request.all(*PREFIX_KEYS):
        if statement.typed == network and statement.scope.vlan:
            return statement.scope.vlan
    for each in layout.addresses:
        if each.network == network and (each.vlan or each.node.vlan):
            return each.vlan or each.node.vlan
    return None


def subnet_around(request: Request, address: IPv4Address | IPv6Address, known: list[Prefix]) -> Prefix:
    """The smallest known subnet that holds an address, or else one of the usual size."""
    if holding := [network for network in known if address in network]:
        return max(holding, key=lambda network: network.prefixlen)
    if address.version == 6:
        return ip_interface((address, IPV6_LENGTH)).network
    return ip_interface((address, request.value("network.lan_length") or LAN_LENGTH)).network


def _with_mask(
    request: Request, statement: Statement, known: list[Prefix]
) -> tuple[IPv4Interface | IPv6Interface, bool]:
    """The address with a mask, and whether that mask is more than a guess."""
    address = statement.typed
    if isinstance(address, IPv4Interface | IPv6Interface):
        return address, True
    if ports.family(statement.scope.port or "") == "Loopback":
        return ip_interface(address), True
    return ip_interface((address, subnet_around(request, address, known).prefixlen)), False


def _on_its_interface(layout: Layout, statement: Statement, network: Prefix) -> StatedAddress:
    node, port, vlan = layout.node(statement.scope.device), statement.scope.port, statement.scope.vlan
    assert node, "every device that a scope names has been added"
    family = ports.family(port or "")
    if node.is_host != (family == "eth"):
        port = None
    elif port and family == "Vlan":
        vlan = svi_vlan(port)
        if not node.is_switch:
            port = None
    return StatedAddress(node, network, statement, port=port, vlan=vlan)


def svi_vlan(port: str) -> int | None:
    """Vlan99 is in VLAN 99."""
    if ports.family(port) == "Vlan" and ports.number(port).isdigit():
        return int(ports.number(port))
    return None


def _infer_vlans(request: Request, addresses: list[StatedAddress]) -> None:
    """G0/0.10 is in VLAN 10 unless its subnet is another's, and so is whatever shares that subnet."""
    vlans = {each.typed: each.scope.vlan for each in request.all(*PREFIX_KEYS) if each.scope.vlan}
    for each in addresses:
        if each.is_subinterface:
            number = int(str(each.port).partition(".")[2])
            each.vlan = each.vlan or vlans.get(each.network) or number % 4095 or None
    vlans |= {each.network: each.vlan for each in addresses if each.vlan}
    for each in addresses:
        is_routed_port = each.physical_port and each.node.routes
        if not (each.vlan or is_routed_port):
            each.vlan = vlans.get(each.network)
