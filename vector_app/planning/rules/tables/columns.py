"""What each column of a table holds, and which cell of a row belongs to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from vector_app.network.blueprint.settings import SETTINGS
from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.grid import Cell, plain_words, words

LONGEST_HEADER = 6
"""In words."""


class Role(StrEnum):
    DEVICE = "device"
    INTERFACE = "interface"
    PEER = "peer"
    PEER_INTERFACE = "peer_interface"
    ADDRESS = "address"
    OWN_ADDRESS = "own_address"
    """In a row about a VLAN, that of the device in the header, as under `D1 SVI`."""
    PORT_ADDRESS = "port_address"
    """In a row about a device, that of the interface in the header, as under `G0/1` or `WAN address`."""
    PEER_ADDRESS = "peer_address"
    MASK = "mask"
    GATEWAY = "gateway"
    VLAN = "vlan"
    NAME = "name"
    SUBNET = "subnet"
    SIZE = "size"
    KIND = "kind"
    CABLE = "cable"
    NOTE = "note"
    DERIVED = "derived"
    """What follows from the subnet, such as its broadcast address."""
    INDEX = "index"
    SETTING = "setting"
    UNKNOWN = "unknown"


def _is_leased(text: str) -> bool:
    found = values.addresses(text)
    return bool(found and not found.values)


FITS: dict[Role, Callable[[str], object]] = {
    Role.DEVICE: values.end,
    Role.INTERFACE: values.members,
    Role.PEER: values.end,
    Role.PEER_INTERFACE: values.interfaces,
    Role.ADDRESS: values.addresses,
    Role.MASK: lambda text: values.length(text) or _is_leased(text),
    Role.GATEWAY: values.addresses,
    Role.OWN_ADDRESS: lambda text: values.addresses(text) or re.fullmatch(r"\.[0-9]{1,3}", text),
    Role.PORT_ADDRESS: values.addresses,
    Role.PEER_ADDRESS: values.addresses,
    Role.VLAN: values.vlan,
    Role.NAME: values.label,
    Role.SUBNET: lambda text: values.addresses(text) or values.length(text),
    Role.SIZE: values.count,
    Role.KIND: str.strip,
    Role.CABLE: values.label,
    Role.INDEX: lambda text: text.rstrip(".").isdigit(),
}
LOOSE = (Role.DEVICE, Role.NAME, Role.KIND, Role.CABLE, Role.NOTE, Role.DERIVED, Role.INDEX, Role.UNKNOWN)
"""Prose fits these too, so they do not show that a line is a row."""
OWNERS = (Role.DEVICE, Role.VLAN, Role.NAME, Role.SUBNET)


@dataclass(frozen=True)
class Column:
    role: Role
    header: str = ""
    offset: int = -1
    """Of its header, from the start of the line."""

    def fits(self, cell: Cell) -> bool:
        """With no header to say otherwise, a device's name is not an interface."""
        role = Role.PEER_INTERFACE if self.role is Role.INTERFACE and not self.header else self.role
        return cell.is_blank or cell.is_ditto or bool(FITS.get(role, str.strip)(cell.text))


Row = list[tuple[Column | None, Cell]]
"""A cell that fits nowhere has no column."""


def normal(header: str) -> str:
    return " ".join(plain_words(re.sub(r"\([^)]*\)", "", header)))


@cache
def _roles() -> dict[str, Role]:
    return {header: Role(role) for role, headers in words("headers").items() for header in headers}


@cache
def settings_by_header() -> dict[str, list[str]]:
    """A topic's setting goes by its label, a cue, its own name, or a phrase for one of its values."""
    found: dict[str, list[str]] = {}
    for key, setting in SETTINGS.items():
        if not setting.model.topics:
            continue
        about = setting.words
        names = [about.label, about.label.removesuffix(" number"), *about.cues, key, setting.name, about.item]
        for value, phrases in about.says.items():
            names += [] if value == "false" else [value, *phrases]
        for name in dict.fromkeys(map(normal, filter(None, names))):
            found.setdefault(name, []).append(key)
    return found


def setting_keys(header: str) -> list[str]:
    """A header may start with its topic's name, or end in a word such as `ID`."""
    name = normal(header)
    for each in (name, re.sub(r" (id|name|number|time|addresses|range|server)$", "", name), name.partition(" ")[2]):
        if keys := settings_by_header().get(each):
            return keys
    return []


def is_known(header: str) -> bool:
    name = normal(header)
    return name in _roles() or name in settings_by_header()


def role_of(header: str) -> Role:
    name = normal(header)
    if name in _roles():
        return _roles()[name]
    if name in settings_by_header():
        return Role.SETTING
    if len(name.split()) > LONGEST_HEADER or re.search(r"\d[./:]+\d", header):
        return Role.UNKNOWN
    by_word = [Role(role) for word, role in words("header_words") if f" {word} " in f" {name} "]
    if setting_keys(header) and not (by_word and re.match(r"ip|default|subnet|host|pc|global|network", name)):
        return Role.SETTING
    return by_word[0] if by_word else Role.UNKNOWN


def owner_in(header: str) -> str | None:
    """The device of `D1 SVI`, `SVI on D1` or `S1 ports`."""
    rest = [
        word
        for word in re.findall(r"[\w-]+", re.sub(r"['’]s\b", "", header))
        if word.lower() not in words("of_a_device")
    ]
    if len(rest) != 1 or is_known(header) or is_known(rest[0]) or rest[0].lower() in words("topic_words"):
        return None
    is_name = values.looks_like_device(rest[0]) or (rest[0].isupper() and rest[0] != header) or rest[0][-1].isdigit()
    return values.device(rest[0]) if is_name else None


def port_in(header: str) -> str | None:
    """The interface whose address is under that header, or "" for a LAN's or a WAN's."""
    name = re.sub(r"(?i) (ip|ipv4|ipv6|address|ip address)$", "", header)
    if name.lower() in ("loopback", "lo"):
        return "Loopback0"
    if name.lower() in ("lan", "wan"):
        return ""
    named = values.interfaces(name) or []
    return named[0] if len(named) == 1 and named[0] not in (values.NIC, values.SVI) else None


def _has_interfaces(header: Sequence[Cell]) -> bool:
    """Or anything else beside which `LAN` is a name."""
    roles = {_roles().get(normal(cell.text)) for cell in header}
    return not roles.isdisjoint([Role.INTERFACE, Role.SUBNET, Role.SIZE, Role.ADDRESS])


def columns_of(header: Sequence[Cell], line_start: int) -> list[Column]:
    """A second device or interface is the far end, and a name is a device's where nothing else is."""
    columns: list[Column] = []
    for cell in header:
        role, roles = role_of(cell.text), [column.role for column in columns]
        is_switch_port = normal(cell.text).startswith("switch") and Role.DEVICE in roles and Role.INTERFACE in roles
        if (
            normal(cell.text) == "svi"
            and roles == [Role.DEVICE]
            and Role.ADDRESS in (role_of(each.text) for each in header)
        ):
            role = Role.INTERFACE
        elif roles[:1] == [Role.VLAN] and owner_in(cell.text):
            role = Role.INTERFACE if re.search(r"(?i)ports?\b|interfaces", cell.text) else Role.OWN_ADDRESS
        elif roles[:1] == [Role.DEVICE] and port_in(cell.text) is not None and not _has_interfaces(header):
            role = Role.PORT_ADDRESS
        elif role is Role.ADDRESS and Role.PEER in roles and Role.ADDRESS in roles[: roles.index(Role.PEER)]:
            role = Role.PEER_ADDRESS
        elif (role is Role.DEVICE and role in roles) or (is_switch_port and Role.PEER not in roles):
            role = Role.UNKNOWN if Role.PEER in roles else Role.PEER
        elif role is Role.INTERFACE and (Role.PEER in roles or role in roles):
            role = Role.PEER_INTERFACE
        elif role is Role.UNKNOWN and not (cell.text or columns):
            role = Role.DEVICE
        columns.append(Column(role, cell.text, cell.start - line_start))
    roles = [column.role for column in columns]
    is_about_devices = Role.KIND in roles or (Role.ADDRESS in roles and Role.SIZE not in roles)
    if Role.DEVICE not in roles and roles[0] is Role.NAME and is_about_devices and normal(header[0].text) == "name":
        columns[0] = replace(columns[0], role=Role.DEVICE)
    return columns


def aligned(columns: Sequence[Column], cells: Sequence[Cell], line_start: int, *, shows_blanks: bool) -> Row:
    """By position where that can be trusted. Otherwise each cell takes the next column that it fits."""
    placed: Row = [*zip(columns, cells, strict=False), *((None, cell) for cell in cells[len(columns) :])]
    if shows_blanks and (len(cells) == len(columns) or not misfits(placed)):
        return placed
    row: Row = []
    remaining = list(columns)
    for cell in cells:
        under = [column for column in remaining if column.offset == cell.start - line_start and column.fits(cell)]
        fitting = (not shows_blanks and len(cells) < len(columns) and under) or [c for c in remaining if c.fits(cell)]
        if fitting:
            remaining = remaining[remaining.index(fitting[0]) + 1 :]
        row.append((fitting[0] if fitting else None, cell))
    return placed if misfits(placed) <= misfits(row) and (misfits(row) or len(cells) == len(columns)) else row


def in_any_order(columns: Sequence[Column], cells: Sequence[Cell]) -> Row:
    """For a table with no header: each cell takes the first free column that it fits."""
    row: Row = []
    remaining = list(columns)
    for cell in cells:
        column = next((column for column in remaining if column.fits(cell)), None)
        row.append((column, cell))
        if column:
            remaining.remove(column)
    return row


def misfits(row: Row) -> int:
    return sum(not (column.fits(cell) if column else cell.is_blank) for column, cell in row)


def has_a_value(row: Row) -> bool:
    """Whether any cell is of a kind that prose is not."""
    for column, cell in row:
        if column and not cell.is_blank and column.fits(cell):
            if column.role in (Role.DEVICE, Role.PEER):
                name, port = values.end(cell.text) or (None, None)
                if port or (column.role is Role.PEER and name and " " not in cell.text):
                    return True
            elif column.role not in LOOSE:
                return True
    return False
