from ipaddress import IPv4Interface, IPv6Interface
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check


class Address(Check):
    """An interface is up, with this address and mask."""

    type: Literal["address"] = "address"
    interface: ports.PortName
    address: IPv4Interface | IPv6Interface
    primary: bool = Field(False, description="Whether an IPv4 address must not be a secondary one.")
    own_end: bool = Field(False, description="Whether it is enough to be enabled, while its link's far end is not.")

    def claim(self) -> str:
        role = " as its primary address" if self.primary else ""
        state = "enabled" if self.own_end else "up"
        return f"{self.device} {ports.short(self.interface)} is {state} with {self.address}{role}"
