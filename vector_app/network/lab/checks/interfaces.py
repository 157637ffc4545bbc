from ipaddress import IPv4Interface, IPv6Interface
from typing import Literal

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check


class Address(Check):
    """An interface is up, with this address and mask."""

    type: Literal["address"] = "address"
    interface: ports.PortName
    address: IPv4Interface | IPv6Interface

    def claim(self) -> str:
        return f"{self.device} {ports.short(self.interface)} is up with {self.address}"
