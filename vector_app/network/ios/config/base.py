"""The running-config's frame. Each subject keeps its part in a `Section`, or on an interface in a `Setting`.

`config[Ospf]` and `interface[OspfPort]` give that part, at its defaults if it was never touched.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface
from typing import ClassVar, TypeVar, cast

from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

BANDWIDTH_KBPS = {"Ethernet": 10_000, "FastEthernet": 100_000, "TenGigabitEthernet": 10_000_000, "Loopback": 8_000_000}


class Place(IntEnum):
    """Landmarks in `show running-config`. A section's order is one of them, or an offset from one."""

    SERVICES = 100
    HOSTNAME = 200
    GLOBALS = 300
    INTERFACES = 400
    ROUTERS = 500
    ROUTES = 600
    POLICY = 700
    BANNERS = 800
    LINES = 900


class Section:
    order: ClassVar[int]

    def lines(self, config: "Config") -> Iterable[str]:
        """This part of `show running-config`. Typing the lines back must give the same part."""
        return ()

    def host_lines(self, config: "Config") -> Iterable[str]:
        """The same for a host, whose config is the Linux commands that set it up."""
        return ()

    def forget_interface(self, name: str) -> None:
        """Drop what names an interface that has been removed."""


class Setting:
    order: ClassVar[int]
    """Below 0 it is listed before the IPv4 address, and from 100 after `shutdown`."""

    def lines(self, interface: "Interface") -> Iterable[str]:
        return ()

    def ip_details(self) -> Iterable[str]:
        """This setting's part of `show ip interface`."""
        return ()

    def ipv6_addresses(self) -> Iterable[IPv6Interface]:
        """The addresses that it gives the interface, for a lab's addressing table."""
        return ()

    def vlan_id(self, interface: "Interface") -> int | None:
        """The one VLAN that it puts the interface in, for the same table."""
        return None


AnySection = TypeVar("AnySection", bound=Section)
AnySetting = TypeVar("AnySetting", bound=Setting)


@dataclass
class Interface:
    name: str
    shutdown: bool = False
    routed: bool = True
    description: str = ""
    bandwidth: int | None = None
    address: IPv4Interface | None = None
    secondaries: list[IPv4Interface] = field(default_factory=list)
    dhcp: bool = False
    settings: dict[type[Setting], Setting] = field(default_factory=dict)

    def __getitem__(self, kind: type[AnySetting]) -> AnySetting:
        if kind not in self.settings:
            self.settings[kind] = kind()
        return cast(AnySetting, self.settings[kind])

    @property
    def addresses(self) -> list[IPv4Interface]:
        return [self.address, *self.secondaries] if self.address else []

    @property
    def ipv6_addresses(self) -> list[IPv6Interface]:
        return [address for setting in self.every_setting for address in setting.ipv6_addresses()]

    @property
    def every_setting(self) -> list[Setting]:
        return [self[kind] for kind in sorted(Setting.__subclasses__(), key=lambda kind: kind.order)]

    @property
    def is_loopback(self) -> bool:
        return ports.family(self.name) == "Loopback"

    @property
    def kbps(self) -> int:
        return self.bandwidth or BANDWIDTH_KBPS.get(ports.family(self.name), 1_000_000)

    def lines(self, *, explicit: bool = False) -> Iterator[str]:
        parts = [(setting.order, list(setting.lines(self))) for setting in list(self.settings.values())]
        parts += [(-100, list(self._labels())), (0, list(self._address_lines()))]
        parts += [(99, ["shutdown"] if self.shutdown else ["no shutdown"] if explicit else [])]
        yield f"interface {self.name}"
        yield from (f" {line}" for _, lines in sorted(parts) for line in lines)

    def _labels(self) -> Iterator[str]:
        if self.description:
            yield f"description {self.description}"
        if self.bandwidth:
            yield f"bandwidth {self.bandwidth}"

    def _address_lines(self) -> Iterator[str]:
        if self.address:
            yield f"ip address {self.address.ip} {self.address.netmask}"
            yield from (f"ip address {extra.ip} {extra.netmask} secondary" for extra in self.secondaries)
        elif self.routed:
            yield "ip address dhcp" if self.dhcp else "no ip address"


class Config:
    def __init__(self, kind: DeviceKind, physical_ports: Iterable[str], hostname: str | None = None) -> None:
        self.kind = kind
        self.hostname = hostname or self.factory_hostname
        self.interfaces = {name: self.new_interface(name) for name in physical_ports}
        self._sections: dict[type[Section], Section] = {}

    def __getitem__(self, kind: type[AnySection]) -> AnySection:
        if kind not in self._sections:
            self._sections[kind] = kind()
        return cast(AnySection, self._sections[kind])

    @property
    def factory_hostname(self) -> str:
        return "Switch" if self.kind is DeviceKind.SWITCH else "Router"

    def new_interface(self, name: str) -> Interface:
        """An interface as it leaves the factory: a router's ports are shut, and a switch's are switched."""
        switched = self.kind is DeviceKind.SWITCH and ports.family(name) not in ("Vlan", "Loopback")
        return Interface(name, shutdown=self.kind is DeviceKind.ROUTER and ports.is_physical(name), routed=not switched)

    def remove_interface(self, name: str) -> None:
        del self.interfaces[name]
        for section in self._sections.values():
            section.forget_interface(name)

    def has_address(self, address: IPv4Address | IPv6Address | None) -> bool:
        return any(
            address in [own.ip for own in port.addresses] or address in [own.ip for own in port.ipv6_addresses]
            for port in self.interfaces.values()
        )

    def in_order(self) -> list[Interface]:
        return [self.interfaces[name] for name in sorted(self.interfaces, key=ports.sort_key)]

    def lines(self, *, explicit: bool = False) -> list[str]:
        """The config as IOS lists it. An explicit one also says `no shutdown`, so that it can be pasted."""
        sections = [self[kind] for kind in sorted(Section.__subclasses__(), key=lambda kind: kind.order)]
        if self.kind is DeviceKind.HOST:
            addresses = [(address, port.name) for port in self.in_order() for address in port.addresses]
            return [
                *(f"ip addr add {address} dev {port}" for address, port in addresses),
                *(line for section in sections for line in section.host_lines(self)),
            ]
        blocks: list[tuple[int, Iterable[str]]] = [(Place.HOSTNAME, [f"hostname {self.hostname}"])]
        blocks += [(Place.INTERFACES, interface.lines(explicit=explicit)) for interface in self.in_order()]
        blocks += [(section.order, section.lines(self)) for section in sections]
        lines: list[str] = []
        for _, block in sorted(blocks, key=lambda block: block[0]):
            if block_lines := list(block):
                lines += [*block_lines, "!"]
        return [*lines, "end"]
