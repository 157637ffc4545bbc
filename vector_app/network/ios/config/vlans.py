"""The VLAN database, switch ports, and the tags of a router's subinterfaces."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.lab import ports

DEFAULT_VLAN = 1
ALL_VLANS = frozenset(range(1, 4095))
RESERVED_VLANS = {1002: "fddi-default", 1003: "token-ring-default", 1004: "fddinet-default", 1005: "trnet-default"}


def vlan_list(vlans: Iterable[int]) -> str:
    """As IOS writes them: `1,10,11,20-30`, or `none`."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(vlans)), key=lambda pair: pair[1] - pair[0]):
        run = [str(vlan) for _, vlan in pairs]
        parts += run if len(run) < 3 else [f"{run[0]}-{run[-1]}"]
    return ",".join(parts) or "none"


def vlan_lists(vlans: Iterable[int]) -> list[str]:
    """The same in pieces, each short enough for one line of a config."""
    parts = vlan_list(vlans).split(",")
    return [",".join(parts[start : start + 16]) for start in range(0, len(parts), 16)]


def svi_vlan(interface: str) -> int | None:
    return int(ports.number(interface)) if ports.family(interface) == "Vlan" else None


@dataclass
class Vlan:
    id: int
    given_name: str = ""
    shutdown: bool = False

    @property
    def name(self) -> str:
        return self.given_name or ("default" if self.id == DEFAULT_VLAN else f"VLAN{self.id:04}")


@dataclass
class Vlans(Section):
    order = Place.INTERFACES - 5
    by_id: dict[int, Vlan] = field(default_factory=lambda: {DEFAULT_VLAN: Vlan(DEFAULT_VLAN)})

    @property
    def active(self) -> frozenset[int]:
        return frozenset(vlan.id for vlan in self.by_id.values() if not vlan.shutdown)

    def in_order(self) -> list[Vlan]:
        return [self.by_id[number] for number in sorted(self.by_id)]

    def lines(self, config: Config) -> Iterator[str]:
        for vlan in self.in_order()[1:]:
            yield f"vlan {vlan.id}"
            if vlan.given_name:
                yield f" name {vlan.given_name}"
            if vlan.shutdown:
                yield " shutdown"


class DeletedVlans(Section):
    """An access port creates its VLAN as the config loads, so one that was deleted has to be deleted again."""

    order = Place.INTERFACES + 1

    def lines(self, config: Config) -> Iterator[str]:
        used = {port[Switchport].access_vlan for port in config.interfaces.values()}
        yield from (f"no vlan {vlan}" for vlan in sorted(used - config[Vlans].by_id.keys()))


class PortMode(StrEnum):
    ACCESS = "access"
    TRUNK = "trunk"
    AUTO = "dynamic auto"
    DESIRABLE = "dynamic desirable"

    @property
    def is_dynamic(self) -> bool:
        return self in (PortMode.AUTO, PortMode.DESIRABLE)


@dataclass
class Switchport(Setting):
    order = -50
    mode: PortMode = PortMode.AUTO
    access_vlan: int = DEFAULT_VLAN
    native_vlan: int = DEFAULT_VLAN
    allowed: frozenset[int] = ALL_VLANS
    nonegotiate: bool = False
    dot1q: bool = field(default=False, compare=False)
    """Whether the encapsulation was typed. Trunks use 802.1Q either way."""

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.access_vlan != DEFAULT_VLAN:
            yield f"switchport access vlan {self.access_vlan}"
        if self.allowed != ALL_VLANS:
            first, *more = vlan_lists(self.allowed)
            yield f"switchport trunk allowed vlan {first}"
            yield from (f"switchport trunk allowed vlan add {piece}" for piece in more)
        if self.dot1q:
            yield "switchport trunk encapsulation dot1q"
        if self.native_vlan != DEFAULT_VLAN:
            yield f"switchport trunk native vlan {self.native_vlan}"
        if self.mode is not PortMode.AUTO:
            yield f"switchport mode {self.mode}"
        if self.nonegotiate:
            yield "switchport nonegotiate"

    def vlan_id(self, interface: Interface) -> int | None:
        if interface.routed:
            return svi_vlan(interface.name)
        return None if self.mode is PortMode.TRUNK else self.access_vlan


@dataclass
class RoutedPort(Setting):
    """Marks a switch's port that was given `no switchport`."""

    order = -60
    chosen: bool = False

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.chosen:
            yield "no switchport"


@dataclass
class Encapsulation(Setting):
    order = -40
    vlan: int | None = None
    native: bool = False

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.vlan:
            yield f"encapsulation dot1Q {self.vlan}{' native' * self.native}"

    def vlan_id(self, interface: Interface) -> int | None:
        return self.vlan
