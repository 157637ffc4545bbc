from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import IPv4Address, IPv6Address

from vector_app.network.ios.device import Device

IpAddress = IPv4Address | IPv6Address
ECHO_TIMEOUT = 0.4
"""Real seconds. A lab has no distance in it, so nobody waits the two seconds that IOS would."""


class Outcome(Enum):
    REPLY = auto()
    TIMEOUT = auto()
    NO_ROUTE = auto()
    """The sender itself had nowhere to send it."""
    NET_UNREACHABLE = auto()
    HOST_UNREACHABLE = auto()
    FILTERED = auto()
    EXPIRED = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Echo:
    outcome: Outcome
    responder: IpAddress | None = None
    milliseconds: float = 0
    ttl: int = 0


class ConnectionFailed(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Connection(ABC):
    """An open TCP connection between two devices of a lab."""

    server: Device
    client_address: IpAddress
    """As the server sees it, after any translation."""

    @abstractmethod
    def carries_data(self) -> bool:
        """Whether data still gets there and back."""

    @abstractmethod
    def close(self) -> None: ...


class LiveTraffic(ABC):
    @abstractmethod
    def echo(
        self,
        target: IpAddress,
        ttls: Sequence[int],
        *,
        source: IpAddress | None = None,
        size: int = 56,
        timeout: float = ECHO_TIMEOUT,
    ) -> list[Echo]:
        """Send one ICMP echo request for each TTL, all at once, and say what became of each."""

    @abstractmethod
    def connect(self, target: IpAddress, port: int) -> Connection:
        """Raises ConnectionFailed."""
