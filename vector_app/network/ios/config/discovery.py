"""CDP, which runs until it is turned off, and LLDP, which waits to be turned on."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting


class Protocol(StrEnum):
    CDP = "cdp"
    LLDP = "lldp"


@dataclass
class Discovery(Section):
    order = Place.GLOBALS + 60
    cdp: bool = True
    lldp: bool = False

    def runs(self, protocol: Protocol) -> bool:
        return self.cdp if protocol is Protocol.CDP else self.lldp

    def lines(self, config: Config) -> Iterator[str]:
        if not self.cdp:
            yield "no cdp run"
        if self.lldp:
            yield "lldp run"


@dataclass
class DiscoveryPort(Setting):
    order = 150
    cdp: bool = True
    lldp_transmit: bool = True
    lldp_receive: bool = True

    def sends(self, protocol: Protocol) -> bool:
        return self.cdp if protocol is Protocol.CDP else self.lldp_transmit

    def listens(self, protocol: Protocol) -> bool:
        return self.cdp if protocol is Protocol.CDP else self.lldp_receive

    def lines(self, interface: Interface) -> Iterator[str]:
        settings = {"cdp enable": self.cdp, "lldp transmit": self.lldp_transmit, "lldp receive": self.lldp_receive}
        yield from (f"no {line}" for line, is_on in settings.items() if not is_on)
