"""Checks on what the two ends of a real connection see of each other."""

from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName, TcpPort


class Translated(Check):
    """A TCP connection opens, and the far end sees it come from a given address, or from one of a range."""

    sends_packets = True

    type: Literal["translated"] = "translated"
    to: IPv4Address
    port: TcpPort
    seen_as: IPv4Address
    up_to: IPv4Address | None = Field(None, description="The last address of a range that starts at `seen_as`.")

    def claim(self) -> str:
        source = f"an address from {self.seen_as} to {self.up_to}" if self.up_to else self.seen_as
        return f"{self.to} sees {self.device}'s connection to port {self.port} come from {source}"


class Published(Check):
    """A TCP connection to a public address arrives at a given host, or does not."""

    sends_packets = True

    type: Literal["published"] = "published"
    to: IPv4Address
    port: TcpPort
    server: DeviceName
    succeeds: bool = True

    def claim(self) -> str:
        verb = "reaches" if self.succeeds else "does not reach"
        return f"{self.device} {verb} {self.server} by connecting to {self.to} on TCP port {self.port}"

    def devices(self) -> list[str]:
        return [self.device, self.server]
