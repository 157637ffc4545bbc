from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.checks.ospf import AreaNumber
from vector_app.network.lab.topology import DeviceName


class Ospfv3RouterId(Check):
    """The router id that OSPFv3 is using."""

    type: Literal["ospfv3-router-id"] = "ospfv3-router-id"
    router_id: IPv4Address
    borrowed: bool = Field(False, description="Whether it must be an interface's address, with no ID typed.")

    def claim(self) -> str:
        borrowed = ", which is not typed" if self.borrowed else ""
        return f"{self.device} runs OSPFv3 with the router ID {self.router_id}{borrowed}"


class Ospfv3Adjacent(Check):
    """Two routers are fully adjacent in OSPFv3."""

    type: Literal["ospfv3-neighbor"] = "ospfv3-neighbor"
    neighbor: DeviceName
    interface: ports.PortName | None = None
    shared: bool = Field(False, description="Whether 2WAY will do between two DROTHERs on a segment that has a DR.")

    def claim(self) -> str:
        place = f" on {ports.short(self.interface)}" if self.interface else ""
        state = "a neighbour of" if self.shared else "FULL with"
        return f"{self.device} is {state} {self.neighbor} in OSPFv3{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]

    def thing(self) -> tuple[object, ...]:
        return self.device, self.interface, self.neighbor


class Ospfv3Enabled(Check):
    """OSPFv3 runs on an interface, with whichever of these properties are given."""

    type: Literal["ospfv3-interface"] = "ospfv3-interface"
    interface: ports.PortName
    area: AreaNumber | None = None
    passive: bool | None = None
    cost: int | None = None
    state: Literal["DR", "BDR", "DROTHER", "P2P"] | None = None
    priority: int | None = None
    hello: int | None = None
    dead: int | None = None
    point_to_point: bool | None = None
    present: bool = True

    def claim(self) -> str:
        if not self.present:
            return f"{self.device} does not run OSPFv3 on {ports.short(self.interface)}"
        details = [
            f"in area {self.area}" if self.area is not None else "",
            {True: "passive", False: "not passive", None: ""}[self.passive],
            f"at cost {self.cost}" if self.cost else "",
            f"as {self.state}" if self.state else "",
            f"with priority {self.priority}" if self.priority is not None else "",
            f"with a hello every {self.hello} s" if self.hello else "",
            f"with a dead interval of {self.dead} s" if self.dead else "",
            {True: "point-to-point", False: "broadcast", None: ""}[self.point_to_point],
        ]
        return ", ".join([f"{self.device} runs OSPFv3 on {ports.short(self.interface)}", *filter(None, details)])
