"""Works out what one row is about: a device and its interface, a VLAN, or a LAN."""

import re
from typing import Any

from vector_app.network.blueprint.requirements import State
from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.columns import Column, Role, Row, normal, owner_in
from vector_app.planning.rules.tables.finding import Table
from vector_app.planning.rules.tables.grid import Cell, plain_words, say, words
from vector_app.planning.rules.tables.handout import Handout, Sightings, kind_in


def is_serial(interface: str | None) -> bool:
    return (interface or "").startswith("Serial")


def one_word(name: str) -> str:
    """A VLAN's name cannot have a space in it."""
    return "_".join(name.split())


class Subject:
    """A blank cell continues the row above."""

    def __init__(self, handout: Handout, table: Table, row: Row, above: "Subject | None") -> None:
        self.handout, self.table = handout, table
        filled = [cell for _, cell in row if cell.text]
        self.span = (filled[0].start, filled[-1].end)
        self.row = [(column, cell) for column, cell in row if not (cell.is_blank or cell.is_ditto)]
        roles = [column.role for column in table.columns]
        self.is_about_network = Role.ADDRESS not in roles or Role.DEVICE not in roles
        owners = [role for role in roles if role in (Role.DEVICE, Role.VLAN)]
        self.is_about_vlan = self.is_about_network and owners[:1] == [Role.VLAN]
        self.device: Sightings | None = None
        self.interface: str | None = None
        self.members: list[values.Member] = []
        self.vlan: int | None = None
        self.lan: str | None = None
        self.peer: str | None = None
        self.is_link = False
        self._find_device(above)
        self._find_vlan(above)
        self._find_interface(above)
        self._find_lan()

    @property
    def name(self) -> str | None:
        return self.device.name if self.device else None

    @property
    def port(self) -> str | None:
        """As a scope takes it."""
        return None if is_serial(self.interface) else self.interface

    @property
    def where(self) -> dict[str, Any]:
        return {"device": self.name, "port": self.port, "peer": self.peer, "vlan": self.vlan, "lan": self.lan}

    def filled(self, *roles: Role) -> list[tuple[Column, Cell]]:
        return [(column, cell) for column, cell in self.row if column and column.role in roles]

    def cells(self, *roles: Role) -> list[Cell]:
        """Those that hold what their column is for."""
        return [cell for column, cell in self.filled(*roles) if column.fits(cell)]

    def state(self, key: str, value: Any, **where: Any) -> None:
        self.handout.state(key, value, self.span, **where)

    def refuse(self, sentence: str) -> None:
        self.handout.remark(State.NOT_KEPT, self.span, say(sentence))

    def miss(self, column: Column | None, cell: Cell) -> None:
        detail = say("extra_cell")
        if column and column.role in (Role.UNKNOWN, Role.NOTE):
            detail = say("unknown_column", header=column.header)
        elif column:
            wanted = words("wanted").get(column.role, words("wanted")["other"])
            detail = say("cell", header=column.header or column.role, wanted=wanted)
        self.handout.remark(State.NOT_READ, (cell.start, cell.end), detail)

    def sighted(self, name: str, column: Column, cell: Cell) -> Sightings:
        """Its kind may be in brackets after its name, or in the column's header."""
        device, header = self.handout.device(name, self.span), normal(column.header)
        device.said_kind = device.said_kind or kind_in(plain_words(cell.text.partition("(")[2]))
        if not kind_in(values.name_words(name)) and len(header) > 1 and " " not in header:
            device.said_kind = device.said_kind or kind_in([header])
        return device

    def _find_device(self, above: "Subject | None") -> None:
        for column, cell in self.filled(Role.DEVICE):
            if end := values.end(cell.text):
                self.device, self.interface = self.sighted(str(end[0]), column, cell), end[1]
            return
        if above and not (above.peer or (self.is_about_network and self.filled(Role.NAME, Role.SUBNET))):
            self.device = None if self.is_about_vlan and self.filled(Role.VLAN) else above.device

    def _find_vlan(self, above: "Subject | None") -> None:
        for cell in self.cells(Role.VLAN):
            self.vlan, name = values.vlan(cell.text) or (None, "")
            if name:
                self.state("vlan.name", one_word(name), vlan=self.vlan)
        if above and self.is_about_vlan and not self.filled(Role.VLAN, Role.NAME):
            self.vlan = above.vlan

    def _find_interface(self, above: "Subject | None") -> None:
        for column, cell in self.filled(Role.INTERFACE):
            named = owner_in(column.header) if self.is_about_vlan else None
            self.members += [(owner or named, port) for owner, port in values.members(cell.text) or []]
        own = [port for owner, port in self.members if owner in (None, self.name)]
        if self.filled(Role.DEVICE, Role.INTERFACE):
            self.interface = self.interface or next(iter(own), None)
        elif above and not self.is_about_vlan:
            self.interface = above.interface
        if self.device and self.interface:
            self.device.interfaces.add(self.interface)

    def _find_lan(self) -> None:
        """A name such as `R1 LAN` or `R1-R2` says where the subnet is."""
        named = [cell.text for _, cell in self.filled(Role.NAME, Role.SUBNET) if values.label(cell.text)]
        if self.vlan or self.is_about_vlan or not named:
            return
        parts = [part for part in re.split(r"'s\b|[\s<>↔–/-]+", named[0]) if part]
        rest = [part for part in parts if part.lower() not in ("lan", "network", "subnet", "to", *words("link_words"))]
        routers = [part for part in rest if re.fullmatch(r"R[0-9]{1,2}", part) or part.lower() in self.handout.devices]
        self.is_link = not set(plain_words(named[0])).isdisjoint(words("link_words"))
        if len(routers) == len(rest) == 2 and not self.device:
            self.device, far = (self.handout.device(name, self.span) for name in routers)
            self.peer, self.is_link = far.name, True
            self.handout.cable(self.device.name, None, far.name, None, self.span)
        elif self.is_link:
            return
        elif self.device:
            self.state("subnet.name", one_word(named[0]), device=self.name, port=self.port)
        elif len(routers) == len(rest) == 1:
            self.lan = self.handout.device(routers[0], self.span).name
        else:
            self.lan = one_word(re.sub(r"(?i)(?<=\w\w) (lan|network|subnet)$", "", named[0]))
