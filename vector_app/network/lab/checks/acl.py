"""Checks on access lists themselves, for what traffic cannot show."""

from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import TcpPort


class ListApplied(Check):
    """An access list of a given name and kind has entries, and is applied."""

    type: Literal["acl-applied"] = "acl-applied"
    name: str
    kind: Literal["standard", "extended"]
    anywhere: bool = Field(False, description="Whether any other device may have it instead.")
    interface: ports.PortName | None = None
    direction: Literal["in", "out"] | None = None
    vty: bool = Field(False, description="Whether it must be on vty lines 0 to 4, and not on an interface.")
    remark: str | None = None
    logs: bool = Field(False, description="Whether each entry that denies must log.")

    def claim(self) -> str:
        claim = f"{self.kind.capitalize()} access list {self.name} is applied"
        claim += f" {self.direction}bound" if self.direction else ""
        if self.vty:
            return f"{claim} on the vty lines of {self.device}"
        if self.interface:
            return f"{claim} on {self.device} {ports.short(self.interface)}"
        return claim if self.anywhere else f"{claim} on {self.device}"


class ListDecides(Check):
    """An access list permits or denies a packet that no host of the lab can send. It is read, and nothing is sent."""

    type: Literal["acl-decides"] = "acl-decides"
    name: str = Field(description="The list. If the device has none of that name, any other device's will do.")
    source: IPv4Address
    to: IPv4Address
    protocol: Literal["icmp", "tcp", "udp"]
    port: TcpPort | None = None
    permits: bool

    def claim(self) -> str:
        packet = "a ping" if self.protocol == "icmp" else f"{self.protocol.upper()} port {self.port}"
        verb = "permits" if self.permits else "denies"
        return f"Access list {self.name} {verb} {packet} from {self.source} to {self.to}"
