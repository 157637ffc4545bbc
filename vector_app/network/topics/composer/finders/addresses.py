"""The addresses that were stated for an interface or a device."""

import re
from ipaddress import IPv4Interface, IPv6Interface

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.ios.offline import AddressRow
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase

_GATEWAY = r"(?:ip(?: -6)? route add default via|ip default-gateway|ip route 0\.0\.0\.0 0\.0\.0\.0|ipv6 route ::/0)"


def _interfaces(scope: Scope, solved: Solved) -> list[Interface]:
    members = (member for subnet in solved.network.subnets for member in subnet.members)
    return [member for member in members if solved.network.covers(scope, member)]


def _rows(scope: Scope, solved: Solved) -> list[AddressRow]:
    rows = [row for interface in _interfaces(scope, solved) for row in solved.rows_of(interface)]
    if scope.peer is None and scope.lan is None:
        # A task may address an interface that the resolver never heard of.
        for row in solved.addresses:
            is_here = scope.port in (None, row.interface) and scope.vlan in (None, row.vlan)
            if row.device == scope.device and is_here and row not in rows:
                rows.append(row)
    return rows


@finds("interface.address", "interface.ipv6_address")
def address(statement: Statement, solved: Solved) -> Finding:
    wanted = statement.typed
    has_length = isinstance(wanted, IPv4Interface | IPv6Interface)
    if wanted.version == 6 and wanted.is_link_local:
        pattern = rf"(?i:ipv6 address {re.escape(str(wanted.ip if has_length else wanted))} link-local)"
        if lines := [line for line in solved.matching(pattern) if solved.is_in(statement.scope, line)]:
            return found(lines, "")
    rows, same = [], []
    for row in _rows(statement.scope, solved):
        if row.address and row.address.version == wanted.version:
            rows.append(row)
            if (row.address if has_length else row.address.ip) == wanted:
                same.append(solved.shown(row))
    if rows and not same:
        return Finding(False, phrase("has_instead", line=solved.shown(rows[0])))
    return found(same, phrase("no_place", what=statement))


@finds("interface.host_number")
def host_number(statement: Statement, solved: Solved) -> Finding:
    """Only one address in a subnet can have that place, so one of a group's is enough in each."""
    network, scope = solved.network, statement.scope
    by_subnet: dict[object, list[AddressRow]] = {}
    for interface in _interfaces(scope, solved):
        if interface.is_leased or not (scope.device or scope.group or interface.device.is_host):
            continue
        is_inside = interface.subnet.purpose is Purpose.LAN or scope.device
        stated = [*network.stated("interface.address"), *network.stated(statement.key)]
        has_own = any(each.scope.rank > scope.rank and network.covers(each.scope, interface) for each in stated)
        if is_inside and not has_own:
            rows = [row for row in solved.rows_of(interface) if isinstance(row.address, IPv4Interface)]
            by_subnet.setdefault(interface.subnet, []).extend(rows)
    places, others = [], []
    for rows in filter(None, by_subnet.values()):
        if fitting := [row for row in rows if has_place(row.address, statement.typed)]:
            places.append(solved.shown(fitting[0]))
        else:
            others.append(solved.shown(rows[0]))
    if others and not (places and scope.device):
        return Finding(False, phrase("has_instead", line=others[0]))
    return found(places, phrase("no_place", what=statement))


def has_place(address: IPv4Interface | IPv6Interface | None, number: int) -> bool:
    if address is None:
        return False
    place = int(address.ip) - int(address.network.network_address)
    return place == (number if number >= 0 else address.network.num_addresses - 1 + number)


@finds("interface.dhcp")
def leased(statement: Statement, solved: Solved) -> Finding:
    network, scope = solved.network, statement.scope
    stated = [*network.stated("interface.address"), *network.stated(statement.key)]
    leasing, fixed = [], []
    for interface in _interfaces(scope, solved):
        if any(each.scope.rank > scope.rank and network.covers(each.scope, interface) for each in stated):
            continue
        is_client = interface.device.is_host and interface.subnet.purpose is Purpose.LAN
        for row in solved.rows_of(interface):
            if row.address is None:
                leasing.append(solved.shown(row))
            elif row.address.version == 4 and (scope.device or (is_client and interface.device.role is None)):
                fixed.append(solved.shown(row))
    wanted, others = (leasing, fixed) if statement.typed else (fixed, leasing)
    if others and not (wanted and scope.device):
        return Finding(False, phrase("has_instead", line=others[0]))
    return found(wanted, phrase("no_place", what=statement))


@finds("device.gateway", "device.ipv6_gateway")
def gateway(statement: Statement, solved: Solved) -> Finding:
    """A host that leases its address, or makes its own, learns its gateway from a router."""
    network, value = solved.network, re.escape(str(statement.typed))
    devices = network.devices_in(statement.scope)
    own = solved.matching(rf"{_GATEWAY}(?: \S+)? (?i:{value})(?: .*)?")
    places: list[object] = [line for line in own if not devices or line.device in devices]
    for device in devices:
        if any(line.device == device for line in own):
            continue
        rows = [
            row
            for row in solved.rows_of(device)
            if (row.address.version if row.address else 4) == statement.typed.version
        ]
        routers = {each.device for interface in network.interfaces(device) for each in interface.subnet.routers}
        if statement.typed.version == 4:
            learnt = solved.matching(f"default-router {value}") if any(not row.address for row in rows) else []
        else:
            advertised = solved.matching(rf"(?i:ipv6 address {value})(?: link-local|/\d+)")
            is_learnt = device.is_host and not any(row.gateway for row in rows)
            learnt = [line for line in advertised if is_learnt and line.device in routers]
        if not learnt and (rows or statement.scope.device):
            other = next((row.gateway for row in rows if row.gateway), None)
            return Finding(False, phrase("other_gateway", device=device, gateway=other))
        places += learnt
    return found(places, phrase("no_place", what=statement))
