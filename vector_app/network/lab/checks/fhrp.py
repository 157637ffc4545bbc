from enum import StrEnum
from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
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
    group: int | None = Field(None, ge=0, le=4095)
    version: int | None = Field(None, ge=1, le=2, description="HSRP's.")
    priority: int | None = Field(None, ge=0, le=255, description="After tracking has taken its share.")
    preempt: bool | None = None
    timers: list[int] = Field([], max_length=2, description="The hello time and HSRP's hold time, in seconds.")
    authentication: str | None = Field(None, description="As the config has it: `text KEY` or `md5 key-string KEY`.")
    tracks: dict[ports.PortName, int] = Field({}, description="What the loss of each interface takes off its priority.")

    def claim(self) -> str:
        role = "the preferred " if self.preferred else "the active " if self.active else "a working "
        claim = f"{self.device} is {role}{self.protocol} gateway for {self.address}"
        details = {
            f"as group {self.group}": self.group is not None,
            f"in version {self.version}": self.version,
            f"with priority {self.priority}": self.priority is not None,
            "pre-empting" if self.preempt else "not pre-empting": self.preempt is not None,
            f"with timers of {' and '.join(map(str, self.timers))} seconds": self.timers,
            "with the key": self.authentication,
            f"in one group with {self.partner}": self.partner,
        }
        for interface, decrement in self.tracks.items():
            details[f"dropping by {decrement} without {ports.short(interface)}"] = True
        return ", ".join([claim, *(detail for detail, is_wanted in details.items() if is_wanted)])

    def thing(self) -> tuple[object, ...]:
        return self.device, self.address

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.partner])]
