from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import IPv4Address

from vector_app.network.ios.config.discovery import Protocol
from vector_app.network.lab.topology import DeviceKind


@dataclass(frozen=True)
class Advertisement:
    """What a neighbour says of itself."""

    heard_on: str
    device: str
    """Its name in the lab, whatever its hostname."""
    system_name: str
    kind: DeviceKind
    port: str
    chassis: str
    address: IPv4Address | None
    native_vlan: int | None


class LiveDiscovery(ABC):
    @abstractmethod
    def advertisements(self, protocol: Protocol) -> list[Advertisement]: ...
