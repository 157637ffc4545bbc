"""HSRP and VRRP groups, and the interfaces that they track."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.lab.checks.fhrp import Protocol

DEFAULT_PRIORITY = 100
DEFAULT_DECREMENT = 10
DEFAULT_TIMERS = {Protocol.HSRP: (3, 10), Protocol.VRRP: (1,)}
"""The hello time and HSRP's hold time, in seconds."""
KEYWORDS = {Protocol.HSRP: "standby", Protocol.VRRP: "vrrp"}


@dataclass
class Group:
    protocol: Protocol
    number: int
    preempt: bool
    address: IPv4Address | None = None
    priority: int = DEFAULT_PRIORITY
    hello_ms: int | None = None
    hold_ms: int | None = None
    authentication: str = ""
    name: str = ""
    tracks: dict[int | str, int] = field(default_factory=dict)
    """The decrement for each tracked object or interface."""

    def address_on(self, interface: Interface) -> IPv4Address | None:
        """Only a VRRP router may own the virtual address."""
        is_own = any(own.ip == self.address for own in interface.addresses)
        return None if is_own and self.protocol is Protocol.HSRP else self.address

    def lines(self, interface: Interface) -> Iterator[str]:
        start, is_hsrp = f"{KEYWORDS[self.protocol]} {self.number}", self.protocol is Protocol.HSRP
        if self.address_on(interface):
            yield f"{start} ip {self.address}"
        if self.hello_ms:
            times = (f"msec {ms}" if ms % 1000 else str(ms // 1000) for ms in (self.hello_ms, self.hold_ms) if ms)
            yield f"{start} timers {'' if is_hsrp else 'advertise '}{' '.join(times)}"
        if self.priority != DEFAULT_PRIORITY:
            yield f"{start} priority {self.priority}"
        if self.preempt == is_hsrp:
            yield f"{'' if is_hsrp else 'no '}{start} preempt"
        if self.authentication:
            yield f"{start} authentication {self.authentication}"
        if self.name:
            yield f"{start} {'name' if is_hsrp else 'description'} {self.name}"
        for tracked, decrement in self.tracks.items():
            yield f"{start} track {tracked} {'decrement ' * isinstance(tracked, int)}{decrement}"


@dataclass
class Gateways(Setting):
    order = 30
    hsrp_version: int = 1
    groups: dict[tuple[Protocol, int], Group] = field(default_factory=dict)

    def group(self, protocol: Protocol, number: int) -> Group:
        return self.groups.setdefault((protocol, number), Group(protocol, number, preempt=protocol is Protocol.VRRP))

    def in_order(self) -> list[Group]:
        return [self.groups[key] for key in sorted(self.groups)]

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.hsrp_version != 1:
            yield f"standby version {self.hsrp_version}"
        for group in self.in_order():
            yield from group.lines(interface)


@dataclass
class Tracks(Section):
    order = Place.INTERFACES - 10
    interfaces: dict[int, str] = field(default_factory=dict)
    """The interface whose line protocol each object follows."""

    def interface_of(self, tracked: int | str) -> str | None:
        return self.interfaces.get(tracked) if isinstance(tracked, int) else tracked

    def lines(self, config: Config) -> Iterator[str]:
        yield from (
            f"track {number} interface {name} line-protocol" for number, name in sorted(self.interfaces.items())
        )
