from ipaddress import IPv4Address
from typing import Literal

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


class OspfRouterId(Check):
    """The router id that OSPF is using."""

    type: Literal["ospf-router-id"] = "ospf-router-id"
    router_id: IPv4Address

    def claim(self) -> str:
        return f"{self.device} runs OSPF with the router ID {self.router_id}"


class OspfAdjacent(Check):
    """Two routers are fully adjacent."""

    type: Literal["ospf-neighbor"] = "ospf-neighbor"
    neighbor: DeviceName
    interface: ports.PortName | None = None
    present: bool = True

    def claim(self) -> str:
        place = f" on {ports.short(self.interface)}" if self.interface else ""
        return f"{self.device} is {'' if self.present else 'not '}FULL with {self.neighbor}{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]


class OspfEnabled(Check):
    """OSPF runs on an interface, with whichever of these properties are given."""

    type: Literal["ospf-interface"] = "ospf-interface"
    interface: ports.PortName
    area: int | None = None
    passive: bool | None = None
    cost: int | None = None
    state: Literal["DR", "BDR", "DROTHER", "P2P"] | None = None

    def claim(self) -> str:
        details = [
            f"in area {self.area}" if self.area is not None else "",
            {True: "passive", False: "not passive", None: ""}[self.passive],
            f"at cost {self.cost}" if self.cost else "",
            f"as {self.state}" if self.state else "",
        ]
        return ", ".join([f"{self.device} runs OSPF on {ports.short(self.interface)}", *filter(None, details)])
