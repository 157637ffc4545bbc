from typing import Annotated, Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName

IsisLevel = Annotated[int, Field(ge=1, le=2)]


class IsisRunning(Check):
    """IS-IS runs, with whichever of these properties are given."""

    type: Literal["isis-process"] = "isis-process"
    system_id: str | None = None
    area: str | None = None
    levels: list[IsisLevel] | None = None
    metric_style: Literal["narrow", "transition", "wide"] | None = None
    passive_default: bool | None = None

    def claim(self) -> str:
        details = [
            f"as {self.system_id}" if self.system_id else "",
            f"in area {self.area}" if self.area else "",
            f"at level {' and '.join(map(str, self.levels))}" if self.levels else "",
            f"with {self.metric_style} metrics" if self.metric_style else "",
            {True: "passive by default", False: "active by default", None: ""}[self.passive_default],
        ]
        return " ".join([f"{self.device} runs IS-IS", *filter(None, details)])


class IsisAdjacent(Check):
    """Two routers have an IS-IS adjacency that is up."""

    type: Literal["isis-neighbor"] = "isis-neighbor"
    neighbor: DeviceName
    interface: ports.PortName | None = None
    level: IsisLevel | None = None

    def claim(self) -> str:
        kind = f"a level {self.level}" if self.level else "an"
        place = f" on {ports.short(self.interface)}" if self.interface else ""
        return f"{self.device} has {kind} IS-IS adjacency with {self.neighbor}{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]

    def thing(self) -> tuple[object, ...]:
        return self.device, self.interface, self.neighbor


class IsisEnabled(Check):
    """IS-IS advertises an interface, with whichever of these properties are given."""

    type: Literal["isis-interface"] = "isis-interface"
    interface: ports.PortName
    passive: bool | None = None
    point_to_point: bool | None = None
    metric: int | None = Field(None, description="Like the priority, it must hold at each level that runs there.")
    priority: int | None = None
    hello: int | None = None
    present: bool = True

    def claim(self) -> str:
        if not self.present:
            return f"{self.device} does not run IS-IS on {ports.short(self.interface)}"
        details = [
            {True: "passive", False: "not passive", None: ""}[self.passive],
            {True: "point-to-point", False: "broadcast", None: ""}[self.point_to_point],
            f"at metric {self.metric}" if self.metric is not None else "",
            f"with priority {self.priority}" if self.priority is not None else "",
            f"with a hello every {self.hello} s" if self.hello else "",
        ]
        return ", ".join([f"{self.device} runs IS-IS on {ports.short(self.interface)}", *filter(None, details)])
