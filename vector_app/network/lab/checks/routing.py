from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network
from typing import Annotated, Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName

Neighbor = Annotated[DeviceName | None, Field(description="The only device that the route may hand packets to.")]
Destination = Annotated[
    IPv4Network | IPv6Network | None,
    Field(description="A subnet that packets must get to by the route, following each router's table in turn."),
]
Reliance = Annotated[
    DeviceName | None,
    Field(description="A neighbour whose own route is checked elsewhere, so `leads_to` follows packets no further."),
]


class RouteSource(StrEnum):
    CONNECTED = "connected"
    STATIC = "static"
    RIP = "rip"
    OSPF = "ospf"
    ISIS = "isis"
    BGP = "bgp"


class Route(Check):
    """The route that a router uses for a prefix."""

    background = frozenset({"besides"})

    type: Literal["route"] = "route"
    prefix: IPv4Network | IPv6Network
    source: RouteSource | None = None
    interface: ports.PortName | None = Field(None, description="The only interface that the route may leave by.")
    via: IPv4Address | IPv6Address | None = Field(None, description="The only next hop that the route may have.")
    exact: bool = Field(False, description="Whether a shorter prefix that covers this one is not enough.")
    present: bool = True
    neighbor: Neighbor = None
    leads_to: Destination = None
    relies_on: Reliance = None
    whole: bool = Field(False, description="Whether no more specific static route may lose or divert a part of it.")
    besides: tuple[IPv4Network | IPv6Network, ...] = Field((), description="Parts of it that may lead anywhere.")

    def claim(self) -> str:
        claim = f"{self.device} has {'a' if self.present else 'no'} {_route(self.prefix)}"
        claim += f" ({self.source})" if self.source else ""
        return claim + _way(self)

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.neighbor, self.relies_on])]

    def thing(self) -> tuple[object, ...]:
        return self.device, self.prefix


class HasStaticRoute(Check):
    """A router has a static route to exactly this prefix, in use or not, written in whichever ways are given."""

    type: Literal["static-route"] = "static-route"
    prefix: IPv4Network | IPv6Network
    interface: ports.PortName | None = Field(None, description="The interface that it leaves by, named or not.")
    via: IPv4Address | IPv6Address | None = None
    neighbor: Neighbor = None
    leads_to: Destination = None
    relies_on: Reliance = None
    names_interface: bool | None = None
    names_next_hop: bool | None = None
    link_local: bool = Field(False, description="Whether its next hop must be a link-local address.")
    distance: int | None = None
    floats: bool = Field(False, description="Whether it must be unused, since a better route is there.")
    alone: bool = Field(False, description="Whether no other static route but a default one may overlap it.")

    def claim(self) -> str:
        details = [
            {True: "naming its exit interface", False: "naming no interface", None: ""}[self.names_interface],
            {True: "with a next hop", False: "with no next hop", None: ""}[self.names_next_hop],
            "which is link-local" if self.link_local else "",
            f"at distance {self.distance}" if self.distance else "",
            "held in reserve" if self.floats else "",
            "and no other that overlaps it" if self.alone else "",
        ]
        return ", ".join([f"{self.device} has a static {_route(self.prefix)}{_way(self)}", *filter(None, details)])

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.neighbor, self.relies_on])]

    def thing(self) -> tuple[object, ...]:
        return self.device, self.prefix


def _route(prefix: IPv4Network | IPv6Network) -> str:
    return f"route to {prefix}" if prefix.prefixlen else "default route"


def _way(check: Route | HasStaticRoute) -> str:
    words = f" via {check.via}" if check.via else ""
    words += f" out of {ports.short(check.interface)}" if check.interface else ""
    words += f" through {check.neighbor}" if check.neighbor else ""
    if check.leads_to:
        words += " that leads there" if check.prefix.prefixlen else f" that leads to {check.leads_to}"
    return words
