from abc import ABC, abstractmethod
from ipaddress import IPv6Interface


class LiveIpv6(ABC):
    @abstractmethod
    def addresses(self, interface: str) -> list[IPv6Interface]:
        """Those that it has, or will have once it is up. The link-local one is first."""

    @abstractmethod
    def is_forwarding(self) -> bool: ...

    @abstractmethod
    def forget_neighbours(self) -> None: ...
