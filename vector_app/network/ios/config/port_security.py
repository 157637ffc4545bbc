"""Port security, and the recovery of ports that an error has disabled. MAC addresses are kept in Linux's form."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.live.interfaces import dotted

DEFAULT_RECOVERY_SECONDS = 300


class Violation(StrEnum):
    SHUTDOWN = "shutdown"
    RESTRICT = "restrict"
    PROTECT = "protect"


class ErrorCause(StrEnum):
    BPDU_GUARD = "bpduguard"
    PORT_SECURITY = "psecure-violation"


@dataclass
class PortSecurity(Setting):
    order = -45
    enabled: bool = False
    maximum: int = 1
    violation: Violation = Violation.SHUTDOWN
    sticky: bool = False
    aging_minutes: int = 0
    ages_when_idle: bool = False
    static_addresses: list[str] = field(default_factory=list)
    sticky_addresses: list[str] = field(default_factory=list)

    @property
    def addresses(self) -> list[str]:
        return [*self.static_addresses, *self.sticky_addresses]

    def lines(self, interface: Interface) -> Iterator[str]:
        start = "switchport port-security"
        if self.maximum != 1:
            yield f"{start} maximum {self.maximum}"
        if self.violation is not Violation.SHUTDOWN:
            yield f"{start} violation {self.violation}"
        if self.sticky:
            yield f"{start} mac-address sticky"
        yield from (f"{start} mac-address sticky {dotted(mac)}" for mac in self.sticky_addresses)
        yield from (f"{start} mac-address {dotted(mac)}" for mac in self.static_addresses)
        if self.aging_minutes:
            yield f"{start} aging time {self.aging_minutes}"
        if self.ages_when_idle:
            yield f"{start} aging type inactivity"
        if self.enabled:
            yield start


@dataclass
class ErrorRecovery(Section):
    order = Place.INTERFACES - 15
    causes: set[ErrorCause] = field(default_factory=set)
    seconds: int = DEFAULT_RECOVERY_SECONDS

    def lines(self, config: Config) -> Iterator[str]:
        yield from (f"errdisable recovery cause {cause}" for cause in sorted(self.causes))
        if self.seconds != DEFAULT_RECOVERY_SECONDS:
            yield f"errdisable recovery interval {self.seconds}"
