from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface


@dataclass(frozen=True)
class Lease:
    """What a client was given. A renewal on the same terms is an equal lease."""

    address: IPv4Interface
    server: IPv4Address
    gateway: IPv4Address | None
    dns_servers: tuple[IPv4Address, ...]
    domain: str
    seconds: int | None
    """None if it never ends."""
    transaction: int = field(compare=False)
    granted_at: float = field(compare=False)


@dataclass(frozen=True)
class Binding:
    """A server's record of a lease."""

    address: IPv4Address
    mac: str
    expires_at: int | None


class LiveDhcpServer(ABC):
    @abstractmethod
    def bindings(self) -> list[Binding]: ...

    @abstractmethod
    def forget(self, address: IPv4Address | None) -> None:
        """Drop one binding, or all."""


class LiveDhcpClient(ABC):
    @abstractmethod
    def leases(self) -> dict[str, Lease]:
        """By interface."""

    @abstractmethod
    def renew(self, interface: str) -> Lease | None:
        """Ask for a lease from the start, and use it. If no server answers, the interface keeps what it has."""

    @abstractmethod
    def release(self, interface: str) -> None:
        """Hand the lease back to its server."""
