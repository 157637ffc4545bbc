"""The addresses, gateways, subnets and host counts of a row."""

from ipaddress import IPv4Network, IPv6Network, ip_interface
from typing import Any

from vector_app.network.blueprint.requirements import State
from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.columns import Role, port_in
from vector_app.planning.rules.tables.grid import say
from vector_app.planning.rules.tables.subject import Subject, is_serial

LINK_HOSTS, LINK_LENGTH = 2, 30
USUAL_LENGTH = {4: 24, 6: 64}
Prefix = IPv4Network | IPv6Network


def read_addresses(subject: Subject) -> None:
    addresses, subnets = _values(subject, Role.ADDRESS), _values(subject, Role.SUBNET)
    gateways = _values(subject, Role.GATEWAY)
    if subject.is_about_network:
        subnets += [each for each in addresses if isinstance(each, Prefix)]
        gateways += [each for each in addresses if not isinstance(each, Prefix)]
        subnets += [each for each in gateways if "/" in str(each)]
    elif subject.device:
        _read_interface(subject, addresses)
    else:
        subject.handout.remark(State.NOT_READ, subject.span, say("no_owner"))
        return
    _read_subnets(subject, [_network_of(each) for each in subnets])
    for gateway in (ip_interface(str(each)).ip for each in gateways):
        if subject.device and not (subject.is_about_network and (subject.vlan or subject.lan)):
            subject.device.has_gateway = True
            subject.state(_key("device.gateway", gateway), gateway, device=subject.name)
        else:
            subject.state("subnet.gateway", gateway, vlan=subject.vlan, lan=subject.lan)
    _report_unused(subject, [*addresses, *subnets, *_read_other_interfaces(subject)])


def _read_other_interfaces(subject: Subject) -> list[Any]:
    """Those that a header names, and the one at the far end of the row's cable."""
    found = []
    for column, cell in subject.filled(Role.PORT_ADDRESS, Role.PEER_ADDRESS):
        device, port = subject.device, port_in(column.header) or None
        if column.role is Role.PEER_ADDRESS:
            name, port = next(filter(None, (values.end(each.text) for each in subject.cells(Role.PEER))), (None, None))
            device = subject.handout.device(name, subject.span) if name else None
            far_ports = [values.interfaces(each.text) for each in subject.cells(Role.PEER_INTERFACE)]
            port = port or next((each[0] for each in far_ports if each), None)
        given = values.addresses(cell.text)
        if not (device and given and given.values) or is_serial(port):
            subject.handout.remark(State.NOT_READ, (cell.start, cell.end), say("extra_cell"))
            continue
        device.addressed.add(port or "")
        lengths = list(filter(None, (values.length(each.text) for each in subject.cells(Role.MASK))))
        for value in (_with_length(each, lengths) for each in given.values):
            key = "subnet.prefix" if isinstance(value, Prefix) else "interface.address"
            where = {"device": device.name, "port": port}
            if isinstance(value, Prefix) and not port and value.num_addresses > 2 * LINK_HOSTS:
                where = {"lan": device.name}
            subject.state(_key(key, value), value, **where)
            found.append(value)
    return found


def _values(subject: Subject, role: Role) -> list[Any]:
    """The addresses in the columns of that role. One with no length takes that of the next mask column."""
    found = []
    for place, (column, cell) in enumerate(subject.row):
        if not (column and column.role is role and (addresses := values.addresses(cell.text))):
            continue
        nearby = [*subject.row[place + 1 :], *reversed(subject.row[:place])]
        lengths = [values.length(each.text) for at, each in nearby if at and at.role in (Role.MASK, Role.SUBNET)]
        for value in addresses.values:
            found.append(value if role is Role.GATEWAY else _with_length(value, list(filter(None, lengths))))
    return found


def _with_length(value: Any, lengths: list[int]) -> Any:
    """An address that turns out to be its subnet's own is that subnet."""
    fitting = [length for length in lengths if (length > 32) == (value.version == 6)]
    if "/" in str(value) or not fitting:
        return value
    interface = ip_interface((value, fitting[0]))
    is_subnet = interface.ip == interface.network.network_address and interface.network.num_addresses > 2
    return interface.network if is_subnet else interface


def _read_interface(subject: Subject, addresses: list[Any]) -> None:
    where = {"device": subject.name, "port": subject.port}
    for found in filter(None, (values.addresses(cell.text) for cell in subject.cells(Role.ADDRESS))):
        assert subject.device
        subject.device.addressed.add(subject.interface or "")
        if found.is_leased:
            subject.state("interface.dhcp", True, **where)
        if found.is_eui_64:
            subject.state("ipv6.eui_64", True, **where)
    for value in addresses:
        if isinstance(value, Prefix):
            subject.state(_key("subnet.prefix", value), value, **where)
        elif value.version == 6 and value.is_link_local:
            subject.state("interface.ipv6_address", ip_interface(value).ip, **where)
        else:
            subject.state(_key("interface.address", value), value, vlan=subject.vlan, **where)


def _read_subnets(subject: Subject, subnets: list[Prefix]) -> None:
    where: dict[str, Any] = {"device": subject.name, "port": subject.port, "peer": subject.peer}
    if subject.vlan or subject.lan:
        where = {"vlan": subject.vlan, "lan": subject.lan}
    for subnet in subnets:
        if any(where.values()):
            subject.state(_key("subnet.prefix", subnet), subnet, **where)
        else:
            subject.state(_key("network.subnets", subnet), subnet)
            where = {"lan": str(subnet)}
    if subnets and not (subject.vlan or subject.lan):
        subject.lan = str(subnets[0])
    for column, cell in subject.filled(Role.SIZE):
        hosts = values.count(cell.text)
        if hosts == LINK_HOSTS and subject.is_link:
            subject.state("network.link_length", LINK_LENGTH)
        elif hosts and any(where.values()) and not subject.peer:
            subject.state("subnet.size", hosts, **where)
        elif hosts is not None:
            subject.miss(column, cell)


def _report_unused(subject: Subject, found: list[Any]) -> None:
    """A mask that no address took, or a range or broadcast address that is not of the row's subnet."""
    networks = [_network_of(each) for each in found if "/" in str(each)]
    has_link_local = any(each.is_link_local for each in found)
    for column, cell in subject.filled(Role.MASK, Role.SUBNET):
        length = values.length(cell.text)
        if length and not has_link_local and all(network.prefixlen != length for network in networks):
            subject.handout.remark(State.NOT_READ, (cell.start, cell.end), say("stray_mask", header=column.header))
    for column, cell in subject.filled(Role.DERIVED):
        given = [token.ip for token in values.tokens_of(cell.text) if hasattr(token.value, "version")]
        is_true = [any(each == network.hostmask or each in network for network in networks) for each in given]
        if not (is_true and all(is_true)):
            subject.handout.remark(State.NOT_READ, (cell.start, cell.end), say("stray_range", header=column.header))


def _key(key: str, value: Any) -> str:
    """The IPv6 twin of `interface.address` is `interface.ipv6_address`."""
    return key.replace(".", ".ipv6_") if value.version == 6 else key


def _network_of(value: Any) -> Prefix:
    return ip_interface(str(value) if "/" in str(value) else (value, USUAL_LENGTH[value.version])).network
