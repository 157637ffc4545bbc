from enum import StrEnum
from ipaddress import IPv4Address, IPv6Address
from typing import Annotated, Literal

from pydantic import Field

from vector_app.network.blueprint.settings import Settings, Word
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.record import Record

Distance = Annotated[int, Field(ge=1, le=254)]


class Method(StrEnum):
    """A way of routing, by the id of the topic that teaches it."""

    STATIC = "static-routing"
    RIP = "rip"
    OSPF = "ospf"
    OSPFV3 = "ospfv3"
    ISIS = "isis"


class Style(StrEnum):
    NEXT_HOP = "next-hop"
    EXIT_INTERFACE = "exit-interface"
    FULLY_SPECIFIED = "fully-specified"


class Versions(StrEnum):
    IPV4 = "ipv4"
    IPV6 = "ipv6"
    BOTH = "both"


class StatedRoute(Record):
    """Its scope gives the router, and may give the exit interface and the neighbour."""

    to: Word | None = Field(
        None, description="A prefix, `default`, `remote` for every other LAN, or a LAN by its name or a device on it."
    )
    host: bool = Field(False, description="Whether it is to the one address of the host that `to` names.")
    loopback: bool = Field(False, description="Whether it is to the loopbacks of the router that `to` names.")
    next_hop: IPv4Address | IPv6Address | None = None
    towards: Group | None = Field(None, description="The neighbour's role, where it has no name.")
    distance: Distance | None = None
    style: Style | None = None
    version: Literal[4, 6] | None = Field(None, description="With none, it is written in each that the lab uses.")

    def __str__(self) -> str:
        parts = [f"{self.style} route" if self.style else "route"]
        if self.version:
            parts.insert(0, f"IPv{self.version}")
        if self.to:
            parts.append("to each remote LAN" if self.to == "remote" else f"to {self.to}")
        if self.loopback:
            parts.append("loopback")
        if self.next_hop:
            parts.append(f"via {self.next_hop}")
        if self.towards:
            parts.append(f"towards the {self.towards}")
        if self.distance:
            parts.append(f"with distance {self.distance}")
        return " ".join(parts)


class RoutingSettings(Settings, section="routing"):
    protocol: list[Method] = []
    versions: Versions | None = None
    style: Style | None = None
    styles: list[Style] = []
    link_local: bool = False
