"""Turns each row into statements."""

import re
from itertools import zip_longest

from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.resolving.wording import words as network_words
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.addresses import read_addresses
from vector_app.planning.rules.tables.columns import Column, Role, normal, owner_in
from vector_app.planning.rules.tables.finding import Table
from vector_app.planning.rules.tables.grid import Cell, plain_words, say, words
from vector_app.planning.rules.tables.handout import Handout, kind_in
from vector_app.planning.rules.tables.settings import read_setting
from vector_app.planning.rules.tables.subject import Subject, is_serial, one_word


def read_table(handout: Handout, table: Table) -> None:
    """A title, a header or a row that states nothing new is quoted with the next row that does, or else the last."""
    first_entry, first_device = len(handout.entries), len(handout.devices)
    unquoted = table.start if table.has_top else None
    subject = None
    for row in table.rows:
        count = len(handout.entries)
        subject = Subject(handout, table, row, subject)
        _read_row(subject)
        if len(handout.entries) == count:
            unquoted = subject.span[0] if unquoted is None else unquoted
        elif unquoted is not None:
            handout.entries[-1].start, unquoted = unquoted, None
    if unquoted is not None:
        if len(handout.entries) > first_entry:
            handout.entries[-1].end = table.end
        elif len(handout.devices) > first_device:
            next(reversed(handout.devices.values())).span = (table.start, table.end)
        else:
            handout.remark(State.NOT_READ, (table.start, table.end), say("empty"))
    handout.spans.append((table.start, table.end))


def _read_row(subject: Subject) -> None:
    if (subject.interface or "").startswith("Tunnel"):
        subject.refuse("tunnel")
        return
    if is_serial(subject.interface):
        subject.refuse("serial")
    # An address on an interface that was not understood would land on some other one.
    is_placed = len(subject.cells(Role.INTERFACE)) == len(subject.filled(Role.INTERFACE))
    if is_placed or subject.is_about_vlan:
        _read_cable(subject)
        read_addresses(subject)
        _read_vlan(subject)
        if "." in (subject.port or "") and not subject.is_about_network and not subject.filled(Role.ADDRESS):
            subject.state("inter_vlan.port", subject.port, device=subject.name)
    else:
        subject.handout.remark(State.NOT_READ, subject.span, say("no_interface"))
        return
    for column, cell in subject.row:
        if not (column and _is_read(subject, column, cell)):
            subject.miss(column, cell)


def _read_cable(subject: Subject) -> None:
    ends = [each for each in subject.members if each[0] not in (None, subject.name)]
    for column, cell in subject.filled(Role.PEER):
        if end := values.end(cell.text):
            ends = [(subject.sighted(str(end[0]), column, cell).name, end[1])]
    if not ends and _is_switch_port_of_host(subject) and (switch := subject.handout.only_switch(subject.span)):
        subject.handout.cable(switch.name, subject.interface, str(subject.name), None, subject.span)
    if subject.is_about_vlan or not ends:
        return
    peer = subject.handout.device(str(ends[0][0]), subject.span)
    far_ports = [name for cell in subject.cells(Role.PEER_INTERFACE) for name in values.interfaces(cell.text) or ()]
    far_ports = [ends[0][1]] if ends[0][1] else far_ports
    peer.interfaces.update(far_ports)
    if any(map(is_serial, far_ports)) and not is_serial(subject.interface):
        subject.refuse("serial")
    if not subject.device:
        subject.handout.remark(State.NOT_READ, subject.span, say("no_owner"))
        return
    near_ports = [port for owner, port in subject.members if owner is None] or [subject.interface]
    for near, far in zip_longest(near_ports, far_ports):
        subject.handout.cable(subject.device.name, _cabled(near), peer.name, _cabled(far), subject.span)


def _is_switch_port_of_host(subject: Subject) -> bool:
    """As under `Port | Host`. No host has a port such as Fa0/7 of its own."""
    roles = [column.role for column in subject.table.columns]
    if not subject.device or "/" not in (subject.port or "") or Role.PEER in roles or Role.INTERFACE not in roles:
        return False
    is_host = DeviceKind.HOST in (subject.device.said_kind, kind_in(values.name_words(subject.device.name)))
    return is_host and (Role.ADDRESS not in roles or roles[0] is Role.INTERFACE) and not subject.is_about_vlan


def _cabled(interface: str | None) -> str | None:
    """The port that takes the cable, if the table says which."""
    if not interface or is_serial(interface) or interface in (values.NIC, values.SVI):
        return None
    return ports.parent(interface) if ports.is_physical(ports.parent(interface)) else None


def _read_vlan(subject: Subject) -> None:
    if not (vlan := subject.vlan):
        return
    if subject.is_about_vlan:
        subject.state("vlan.exists", True, vlan=vlan)
    for cell in subject.cells(Role.NAME):
        subject.state("vlan.name", one_word(cell.text), vlan=vlan)
    for owner, port in subject.members or [(None, subject.interface)]:
        device = subject.device
        if owner and subject.is_about_vlan:
            device = subject.handout.device(owner, subject.span)
        elif owner and owner != subject.name:
            port = None
        if device and port:
            device.interfaces.add(port)
            device.has_access_ports |= subject.is_about_vlan and ports.is_physical(port) and "/" in port
        if device and port and ports.family(port) == "Vlan" and subject.is_about_vlan:
            subject.state("ipv4.management", True, device=device.name, vlan=vlan)
        elif (device or port) and not is_serial(port):
            subject.state("interface.vlan", vlan, device=device.name if device else None, port=port)


def _is_read(subject: Subject, column: Column, cell: Cell) -> bool:
    """Reads a cell of any other kind. Returns whether the cell is accounted for."""
    if not column.fits(cell):
        return column.role is Role.SUBNET and bool(values.label(cell.text))
    match column.role:
        case Role.KIND:
            is_read = _read_kind(subject, cell) or _read_use(subject, cell) or read_setting(subject, column, cell)
            return is_read or _read_cable_type(subject, cell)
        case Role.CABLE:
            return _read_cable_type(subject, cell)
        case Role.OWN_ADDRESS:
            return _read_own_address(subject, column, cell)
        case Role.NOTE:
            return _read_description(subject, column, cell) or _read_use(subject, cell)
        case Role.SETTING:
            return read_setting(subject, column, cell)
        case Role.PEER_INTERFACE:
            return bool(subject.cells(Role.PEER)) and not subject.is_about_vlan
        case Role.PEER:
            return not subject.is_about_vlan
        case Role.NAME:
            return bool(subject.vlan or not subject.is_about_vlan)
    return column.role is not Role.UNKNOWN


def _read_own_address(subject: Subject, column: Column, cell: Cell) -> bool:
    """A router has it on its subinterface, and a switch on its SVI."""
    device, found = subject.handout.device(str(owner_in(column.header)), subject.span), values.addresses(cell.text)
    if not subject.vlan:
        return False
    if "svi" in plain_words(column.header):
        device.interfaces.add(values.SVI)
    if found is None:
        subject.state("interface.host_number", int(cell.text[1:]), device=device.name, vlan=subject.vlan)
    for address in found.values if found else ():
        key = "interface.address" if address.version == 4 else "interface.ipv6_address"
        subject.state(key, address, device=device.name, vlan=subject.vlan)
    return found is None or bool(found.values)


def _read_cable_type(subject: Subject, cell: Cell) -> bool:
    said = set(plain_words(cell.text))
    if "serial" in said and not is_serial(subject.interface):
        subject.refuse("serial")
    return "serial" in said or said <= set(words("ordinary_cables"))


def _read_description(subject: Subject, column: Column, cell: Cell) -> bool:
    if normal(column.header) != "description" or subject.is_about_vlan:
        return False
    if not subject.device or subject.port in (None, values.NIC, values.SVI):
        return False
    subject.state("basics.description", cell.text, device=subject.name, port=subject.port)
    return True


def _read_use(subject: Subject, cell: Cell) -> bool:
    """What a VLAN is for. With no other name, that is its name."""
    if not (subject.is_about_vlan and subject.vlan):
        return False
    uses = [use for use, pattern in network_words("vlan_uses").items() if re.search(pattern, cell.text.lower())]
    for use in uses[:1]:
        subject.state(f"vlan.{use}", True, vlan=subject.vlan)
    is_name = values.label(cell.text) and all(column.role is not Role.NAME for column in subject.table.columns)
    if is_name:
        subject.state("vlan.name", one_word(cell.text), vlan=subject.vlan)
    return bool(uses or is_name)


def _read_kind(subject: Subject, cell: Cell) -> bool:
    said = [word for word in plain_words(cell.text) if len(word) > 1 or word.isdigit()]
    kind, roles = kind_in(said), [words("roles")[word] for word in said if word in words("roles")]
    if not subject.device or subject.is_about_vlan or not (kind or roles):
        return False
    subject.device.said_kind = kind or subject.device.said_kind
    for role in roles[:1]:
        subject.state("device.role", role, device=subject.name)
    if kind is DeviceKind.SWITCH and not set(said).isdisjoint(words("multilayer")):
        subject.state("device.multilayer", True, device=subject.name)
    return True
