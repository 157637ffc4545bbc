"""Reads the stated addresses, and works out the subnet and the VLAN of each."""

from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network, ip_interface

from vector_app.network.blueprint.resolving.layout import Layout, StatedAddress
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports

LAN_LENGTH = 24
IPV6_LENGTH = 64
PREFIX_KEYS = ("subnet.prefix", "subnet.ipv6_prefix")
SUBNET_KEYS = (*PREFIX_KEYS, "network.subnets", "network.ipv6_subnets", "network.outside_subnet")

Prefix = IPv4Network | IPv6Network


def read_addresses(layout: Layout) -> list[StatedAddress]:
    request = layout.request
    statements = [each for each in request.all("interface.address", "interface.ipv6_address") if each.scope.device]
    known = [each.typed for each in request.all(*SUBNET_KEYS)]
    known += [each.typed.network for each in statements if isinstance(each.typed, IPv4Interface | IPv6Interface)]
    found = []
    for statement in statements:
        if statement.typed.is_link_local and statement.typed.version == 6:
            continue
        address, has_mask = _with_mask(request, statement, known)
        found.append(_stated(layout, statement, address, address.network, has_mask=has_mask))
    for statement in request.all(*PREFIX_KEYS):
        if statement.scope.device and statement.scope.port:
            found.append(_stated(layout, statement, None, statement.typed, has_mask=True))
    vlans = {each.typed: each.scope.vlan for each in request.all(*PREFIX_KEYS) if each.scope.vlan}
    for each in found:
        if "." in (each.port or ""):
            each.vlan = each.vlan or vlans.get(each.network) or int(str(each.port).partition(".")[2]) % 4095 or None
    vlans |= {each.network: each.vlan for each in found if each.vlan}
    for each in found:
        if not (each.physical_port and each.node.routes):
            each.vlan = each.vlan or vlans.get(each.network)
    return found


def vlan_of(layout: Layout, network: Prefix) -> int | None:
    """The VLAN that anything stated puts a subnet in."""
    for statement in layout.request.all(*PREFIX_KEYS):
        if statement.typed == network and statement.scope.vlan:
            return statement.scope.vlan
    for each in layout.addresses:
        if each.network == network and (vlan := each.vlan or each.node.vlan):
            return vlan
    return None


def _stated(
    layout: Layout,
    statement: Statement,
    address: IPv4Interface | IPv6Interface | None,
    network: Prefix,
    *,
    has_mask: bool,
) -> StatedAddress:
    node, port, vlan = layout.node(statement.scope.device), statement.scope.port, statement.scope.vlan
    assert node, "every device that a scope names has been added"
    if node.is_host:
        port = port if ports.family(port or "") == "eth" else None
    elif port and ports.family(port) == "Vlan":
        vlan = int(ports.number(port)) if ports.number(port).isdigit() else None
        port = port if node.is_switch else None
    return StatedAddress(node, port, vlan, address, network, has_mask, statement)


def _with_mask(
    request: Request, statement: Statement, known: list[Prefix]
) -> tuple[IPv4Interface | IPv6Interface, bool]:
    address = statement.typed
    if isinstance(address, IPv4Interface | IPv6Interface):
        return address, True
    if ports.family(statement.scope.port or "") == "Loopback":
        return ip_interface(address), True
    return ip_interface((address, subnet_around(request, address, known).prefixlen)), False


def subnet_around(request: Request, address: IPv4Address | IPv6Address, known: list[Prefix]) -> Prefix:
    """The smallest known subnet that holds an address, or else one of the usual size."""
    holding = [network for network in known if address in network]
    length = IPV6_LENGTH if address.version == 6 else request.value("network.lan_length") or LAN_LENGTH
    return max(holding, key=lambda network: network.prefixlen, default=ip_interface((address, length)).network)
