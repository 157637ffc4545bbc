from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check


class RouteSource(StrEnum):
    CONNECTED = "connected"
    STATIC = "static"
    RIP = "rip"
    OSPF = "ospf"
    ISIS = "isis"
    BGP = "bgp"


class Route(Check):
    """The route that a router uses for a prefix."""

    type: Literal["route"] = "route"
    prefix: IPv4Network | IPv6Network
    source: RouteSource | None = None
    interface: ports.PortName | None = Field(None, description="The only interface that the route may leave by.")
    via: IPv4Address | IPv6Address | None = Field(None, description="The only next hop that the route may have.")
    exact: bool = Field(False, description="Whether a shorter prefix that covers this one is not enough.")
    present: bool = True

    def claim(self) -> str:
        route = f"route to {self.prefix}" if self.prefix.prefixlen else "default route"
        claim = f"{self.device} has {'a' if self.present else 'no'} {route}"
        claim += f" ({self.source})" if self.source else ""
        claim += f" via {self.via}" if self.via else ""
        return claim + (f" out of {ports.short(self.interface)}" if self.interface else "")
