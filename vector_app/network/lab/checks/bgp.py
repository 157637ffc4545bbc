from ipaddress import IPv4Address, IPv4Network
from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


class BgpRunning(Check):
    """BGP runs in an AS, perhaps with a given router id."""

    type: Literal["bgp-process"] = "bgp-process"
    as_number: int
    router_id: IPv4Address | None = None

    def claim(self) -> str:
        identity = f" with the router ID {self.router_id}" if self.router_id else ""
        return f"{self.device} runs BGP in AS {self.as_number}{identity}"


class BgpSession(Check):
    """Two routers have an established BGP session."""

    type: Literal["bgp-neighbor"] = "bgp-neighbor"
    neighbor: DeviceName
    address: IPv4Address | None = Field(None, description="The neighbour's address that the session must use.")
    present: bool = True
    only_internal: bool = Field(False, description="Whether the router may have no other iBGP session.")

    def claim(self) -> str:
        place = f" at {self.address}" if self.address else ""
        place += ", and no other inside its AS" if self.only_internal else ""
        return f"{self.device} has {'a' if self.present else 'no'} BGP session with {self.neighbor}{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]

    def thing(self) -> tuple[object, ...]:
        return self.type, self.device, self.neighbor, self.address


class BgpPeering(Check):
    """A router's own half of a BGP session, up or not, with whichever of these settings are given."""

    type: Literal["bgp-peering"] = "bgp-peering"
    address: IPv4Address = Field(description="The neighbour's.")
    remote_as: int | None = None
    source: IPv4Address | None = Field(None, description="The address of its update source.")
    password: str | None = None
    next_hop_self: bool | None = None
    client: bool | None = Field(None, description="Whether the neighbour is its route reflector client.")

    def claim(self) -> str:
        details = [
            f"in AS {self.remote_as}" if self.remote_as else "",
            f"which it calls from {self.source}" if self.source else "",
            "with the password" if self.password else "",
            {True: "with itself as next hop", False: "with next hops unchanged", None: ""}[self.next_hop_self],
            {True: "as a client", False: "not as a client", None: ""}[self.client],
        ]
        return ", ".join([f"{self.device} has the BGP neighbour {self.address}", *filter(None, details)])

    def thing(self) -> tuple[object, ...]:
        return self.device, self.address


class BgpRoute(Check):
    """The BGP table has a usable path to exactly this prefix, with whichever of these properties are given."""

    type: Literal["bgp-route"] = "bgp-route"
    prefix: IPv4Network
    learned_from: DeviceName | None = Field(None, description="A neighbour, or the device itself if it is the origin.")
    best: bool | None = None
    local_preference: int | None = None
    as_path: list[int] | None = None
    med: int | None = None
    present: bool = True

    def claim(self) -> str:
        if self.learned_from == self.device:
            claim = f"{self.device} {'announces' if self.present else 'does not announce'} {self.prefix} in BGP"
        else:
            source = f" from {self.learned_from}" if self.learned_from else ""
            claim = f"{self.device} has {'a' if self.present else 'no'} BGP path to {self.prefix}{source}"
        details = [
            f"with local preference {self.local_preference}" if self.local_preference is not None else "",
            f"with the AS path {' '.join(map(str, self.as_path)) or 'empty'}" if self.as_path is not None else "",
            f"with a MED of {self.med}" if self.med is not None else "",
            {True: "as its best", False: "as a spare", None: ""}[self.best],
        ]
        return ", ".join([claim, *filter(None, details)])

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.learned_from])]
