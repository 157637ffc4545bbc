"""Devices, cables and addresses while the passes may still change them. `freeze` makes the final ones."""

from dataclasses import dataclass
from enum import IntEnum, auto
from ipaddress import IPv4Interface, IPv4Network, IPv6Interface, IPv6Network
from typing import NamedTuple

from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

Prefix = IPv4Network | IPv6Network


@dataclass(eq=False)
class Node:
    name: str
    kind: DeviceKind
    role: Role | None = None
    is_multilayer: bool = False
    is_named: bool = False
    """Whether a statement names it."""
    vlan: int | None = None
    """A host's."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_router(self) -> bool:
        return self.kind is DeviceKind.ROUTER

    @property
    def is_host(self) -> bool:
        return self.kind is DeviceKind.HOST

    @property
    def is_pc(self) -> bool:
        return self.is_host and self.role is None

    @property
    def is_switch(self) -> bool:
        return not (self.is_router or self.is_host)

    @property
    def is_managed(self) -> bool:
        return self.kind is DeviceKind.SWITCH

    @property
    def routes(self) -> bool:
        return self.is_router or self.is_multilayer


@dataclass(eq=False)
class End:
    node: Node
    port: str | None = None

    def __str__(self) -> str:
        return f"{self.node} {ports.short(self.port)}" if self.port else self.node.name


@dataclass(eq=False)
class Wire:
    a: End
    b: End
    routed: bool | None = None
    """Whether a multilayer switch's end is a routed port. With None, `Layout.is_routed` works it out."""
    statement: Statement | None = None
    is_chosen: bool = False

    @property
    def nodes(self) -> set[Node]:
        return {self.a.node, self.b.node}


class Connection(NamedTuple):
    """A cable, as seen from one of its ends."""

    near: End
    far: End
    wire: Wire


class WireKind(IntEnum):
    """In the order in which cables are given their ports."""

    LINK = auto()
    GATEWAY = auto()
    TRUNK = auto()
    HOST = auto()
    PROVIDER = auto()


@dataclass(eq=False)
class StatedAddress:
    """An interface's address, or with no `address` only its subnet."""

    node: Node
    network: Prefix
    statement: Statement
    address: IPv4Interface | IPv6Interface | None = None
    has_mask: bool = True
    """If not, `network` is a guess."""
    port: str | None = None
    vlan: int | None = None

    @property
    def peer_name(self) -> str | None:
        return self.statement.scope.peer

    @property
    def physical_port(self) -> str | None:
        """The port that carries it, if a cable can."""
        parent = ports.parent(self.port or "")
        return parent if parent and ports.is_physical(parent) else None

    @property
    def is_subinterface(self) -> bool:
        return "." in (self.port or "")

    @property
    def is_loopback(self) -> bool:
        return ports.family(self.port or "") == "Loopback"

    @property
    def is_svi(self) -> bool:
        return self.node.is_switch and not (self.physical_port or self.is_loopback or self.peer_name)
