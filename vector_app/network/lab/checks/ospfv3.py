from ipaddress import IPv4Address
from typing import Literal

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.checks.ospf import AreaNumber
from vector_app.network.lab.topology import DeviceName


class Ospfv3RouterId(Check):
    """The router id that OSPFv3 is using."""

    type: Literal["ospfv3-router-id"] = "ospfv3-router-id"
    router_id: IPv4Address

    def claim(self) -> str:
        return f"{self.device} runs OSPFv3 with the router ID {self.router_id}"


class Ospfv3Adjacent(Check):
    """Two routers are fully adjacent in OSPFv3."""

    type: Literal["ospfv3-neighbor"] = "ospfv3-neighbor"
    neighbor: DeviceName
    interface: ports.PortName | None = None

    def claim(self) -> str:
        place = f" on {ports.short(self.interface)}" if self.interface else ""
        return f"{self.device} is FULL with {self.neighbor} in OSPFv3{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]


class Ospfv3Enabled(Check):
    """OSPFv3 runs on an interface, with whichever of these properties are given."""

    type: Literal["ospfv3-interface"] = "ospfv3-interface"
    interface: ports.PortName
    area: AreaNumber | None = None
    passive: bool | None = None
    cost: int | None = None

    def claim(self) -> str:
        details = [
            f"in area {self.area}" if self.area is not None else "",
            {True: "passive", False: "not passive", None: ""}[self.passive],
            f"at cost {self.cost}" if self.cost else "",
        ]
        return ", ".join([f"{self.device} runs OSPFv3 on {ports.short(self.interface)}", *filter(None, details)])
