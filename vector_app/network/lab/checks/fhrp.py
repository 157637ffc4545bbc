from enum import StrEnum
from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


class Protocol(StrEnum):
    HSRP = "HSRP"
    VRRP = "VRRP"


class VirtualGateway(Check):
    """A router takes part in an HSRP or VRRP group."""

    type: Literal["virtual-gateway"] = "virtual-gateway"
    protocol: Protocol
    address: IPv4Address
    partner: DeviceName | None = Field(None, description="A router that must be in the same election.")
    active: bool = Field(False, description="Whether this router must be the one that forwards.")
    preferred: bool = Field(False, description="Whether it must have the highest priority, and pre-empt.")

    def claim(self) -> str:
        role = "the preferred " if self.preferred else "the active " if self.active else "a working "
        claim = f"{self.device} is {role}{self.protocol} gateway for {self.address}"
        return claim + (f", in one group with {self.partner}" if self.partner else "")

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.partner])]
