"""What a router brings into a protocol from outside it, whatever number or name its process has."""

from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.checks.routing import RouteSource

NAMES = {RouteSource.RIP: "RIP", RouteSource.OSPF: "OSPF", RouteSource.ISIS: "IS-IS", RouteSource.BGP: "BGP"}


class Redistributes(Check):
    """A router redistributes one kind of route into a protocol. If any value is given, its line may set no other."""

    type: Literal["redistribution"] = "redistribution"
    source: RouteSource
    into: RouteSource
    metric: int | None = None
    metric_type: int | None = Field(None, ge=1, le=2)
    tag: int | None = None
    subnets: bool = Field(False, description="Whether OSPF must take subnets, as well as classful networks.")

    def claim(self) -> str:
        source, into = NAMES.get(self.source, self.source), NAMES.get(self.into, self.into)
        claim = f"{self.device} redistributes {source} routes into {into}"
        if self.subnets:
            claim += ", whatever their masks"
        for name, value in (("metric", self.metric), ("metric type", self.metric_type), ("tag", self.tag)):
            if value is not None:
                claim += f", with {name} {value}"
        return claim


class OriginatesDefault(Check):
    """A router is set to advertise a default route in an interior protocol."""

    type: Literal["default-origination"] = "default-origination"
    into: RouteSource
    ipv6: bool = False
    always: bool = Field(False, description="Whether it must do so even with no default route of its own.")

    def claim(self) -> str:
        route = "an IPv6 default route" if self.ipv6 else "a default route"
        always = ", whether or not it has one" if self.always else ""
        return f"{self.device} advertises {route} in {NAMES.get(self.into, self.into)}{always}"
