from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface


class Status(StrEnum):
    UP = "up"
    DOWN = "down"
    SHUT = "administratively down"


@dataclass(frozen=True)
class Counters:
    packets: int = 0
    bytes: int = 0
    errors: int = 0


@dataclass(frozen=True)
class InterfaceState:
    name: str
    status: Status
    mac: str
    mtu: int = 1500
    addresses: list[IPv4Interface | IPv6Interface] = field(default_factory=list)
    received: Counters = Counters()
    sent: Counters = Counters()

    @property
    def is_up(self) -> bool:
        return self.status is Status.UP

    @property
    def protocol(self) -> str:
        return "up" if self.is_up else "down"


@dataclass(frozen=True)
class Neighbour:
    """An ARP or neighbour discovery entry. One with no MAC address was asked for and never answered."""

    address: IPv4Address | IPv6Address
    mac: str | None
    interface: str
    state: str


def dotted(mac: str) -> str:
    digits = mac.replace(":", "")
    return f"{digits[:4]}.{digits[4:8]}.{digits[8:]}"


class LiveInterfaces(ABC):
    @abstractmethod
    def states(self) -> dict[str, InterfaceState]:
        """Every interface of the config, in order."""

    @abstractmethod
    def neighbours(self) -> list[Neighbour]: ...

    @abstractmethod
    def forget_neighbours(self) -> None: ...
