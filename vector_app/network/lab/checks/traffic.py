"""Checks made with real packets."""

from ipaddress import IPv4Address, IPv6Address
from typing import Annotated, Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName, TcpPort

Target = Annotated[
    IPv4Address | IPv6Address | DeviceName,
    Field(union_mode="left_to_right", description="An address, or a host, which stands for its IPv4 address."),
]


def named(target: Target) -> list[str]:
    return [target] if isinstance(target, str) else []


class Ping(Check):
    """A ping is answered, perhaps along a given path, or is not."""

    sends_packets = True

    type: Literal["ping"] = "ping"
    to: Target
    source: IPv4Address | IPv6Address | None = None
    via: list[DeviceName] = Field([], description="Routers that the path must cross, in this order.")
    avoiding: list[DeviceName] = Field([], description="Routers that the path must not cross.")
    succeeds: bool = True

    def claim(self) -> str:
        claim = f"{self.device} {'reaches' if self.succeeds else 'cannot ping'} {self.to}"
        claim += f" from {self.source}" if self.source else ""
        claim += f" by way of {', '.join(self.via)}" if self.via else ""
        return claim + (f" without crossing {', '.join(self.avoiding)}" if self.avoiding else "")

    def devices(self) -> list[str]:
        return [self.device, *named(self.to), *self.via, *self.avoiding]


class Connect(Check):
    """A TCP connection opens, or does not."""

    sends_packets = True

    type: Literal["connect"] = "connect"
    to: Target
    port: TcpPort
    succeeds: bool = True

    def claim(self) -> str:
        return f"{self.device} {'connects' if self.succeeds else 'cannot connect'} to {self.to} on TCP port {self.port}"

    def devices(self) -> list[str]:
        return [self.device, *named(self.to)]
