"""What port security and BPDU guard have seen on one switch, and the ports that they have disabled."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from vector_app.network.emulator.memory import GuardedPort
from vector_app.network.emulator.switching.flows import Admission, Flow, Table
from vector_app.network.emulator.switching.negotiation import Carrier
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.etherchannel import ChannelGroup
from vector_app.network.ios.config.port_security import ErrorCause, ErrorRecovery, PortSecurity, Violation
from vector_app.network.ios.live.switching import SecureKind


@dataclass
class Guards:
    dynamic: dict[str, list[str]] = field(default_factory=dict)
    violations: Counter[str] = field(default_factory=Counter)
    last_source: dict[str, str] = field(default_factory=dict)
    errors: dict[str, tuple[ErrorCause, float]] = field(default_factory=dict)
    """Why each disabled port is, and since when."""

    @classmethod
    def recalling(cls, ports: Mapping[str, GuardedPort]) -> Self:
        guards = cls()
        for name, port in ports.items():
            guards.dynamic[name], guards.violations[name] = port.learned, port.violations
            if port.last_source:
                guards.last_source[name] = port.last_source
            if port.disabled_by:
                guards.errors[name] = port.disabled_by, time.monotonic()
        return guards

    def of_port(self, name: str) -> GuardedPort:
        return GuardedPort(
            learned=self.dynamic.get(name, []),
            violations=self.violations[name],
            last_source=self.last_source.get(name, ""),
            disabled_by=self.errors[name][0] if name in self.errors else None,
        )

    def addresses(self, port: Interface) -> dict[str, SecureKind]:
        setting = port[PortSecurity]
        return (
            dict.fromkeys(self.dynamic.get(port.name, []), SecureKind.DYNAMIC)
            | dict.fromkeys(setting.sticky_addresses, SecureKind.STICKY)
            | dict.fromkeys(setting.static_addresses, SecureKind.CONFIGURED)
        )

    def take(self, by_number: Mapping[int, Interface], flows: Iterable[Flow]) -> bool:
        """Take in what the flows have learned and counted, and say whether there was anything."""
        news = False
        for flow, port in ((flow, by_number[flow.port]) for flow in flows if flow.port in by_number):
            if flow.table == Table.ADDRESSES and flow.source:
                self.dynamic.setdefault(port.name, []).append(flow.source)
                self.last_source[port.name] = flow.source
            elif flow.table == Table.OFFENDERS and flow.source:
                self.last_source[port.name] = flow.source
            elif flow.table == Table.VIOLATIONS and flow.packets:
                self.violations[port.name] += flow.packets
                if port[PortSecurity].violation is Violation.SHUTDOWN:
                    self.errors[port.name] = ErrorCause.PORT_SECURITY, time.monotonic()
            elif flow.table == Table.BPDU_GUARD and flow.packets:
                self.errors[port.name] = ErrorCause.BPDU_GUARD, time.monotonic()
            else:
                continue
            news = True
        return news

    def follow(self, config: Config, up: Iterable[str]) -> None:
        """Forget what the config or a lost link has ended, and write sticky addresses into the config."""
        self.dynamic = {name: self.dynamic[name] for name in up if name in self.dynamic}
        for name, port in config.interfaces.items():
            setting = port[PortSecurity]
            if port.shutdown or config.interfaces[port[ChannelGroup].channel or name].shutdown:
                self.errors.pop(name, None)
            learned = [mac for mac in dict.fromkeys(self.dynamic.pop(name, [])) if mac not in setting.addresses]
            learned = learned[: setting.maximum - len(setting.addresses)]
            if not setting.enabled:
                self.violations.pop(name, None)
                self.last_source.pop(name, None)
            elif setting.sticky:
                setting.sticky_addresses += learned
            else:
                self.dynamic[name] = learned

    def recover(self, recovery: ErrorRecovery, now: float) -> None:
        self.errors = {
            port: (cause, since)
            for port, (cause, since) in self.errors.items()
            if cause not in recovery.causes or now - since < recovery.seconds
        }

    def admissions(self, carriers: Sequence[Carrier]) -> Mapping[str, Admission]:
        secure = [carrier for carrier in carriers if carrier.interface[PortSecurity].enabled]
        known = {carrier.name: list(self.addresses(carrier.interface)) for carrier in secure}
        return {
            carrier.name: Admission(
                known[carrier.name],
                [
                    mac
                    for other in secure
                    if other is not carrier and other.vlans & carrier.vlans
                    for mac in known[other.name]
                ],
                setting.maximum - len(known[carrier.name]),
                setting.violation,
            )
            for carrier in secure
            for setting in [carrier.interface[PortSecurity]]
        }
