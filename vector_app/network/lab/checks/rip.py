from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check


class RipRunning(Check):
    """A router runs RIP, with whichever of these settings are given."""

    type: Literal["rip-process"] = "rip-process"
    version: int | None = Field(None, ge=1, le=2)
    auto_summary: bool | None = None
    passive_on: ports.PortName | None = Field(None, description="An interface that is passive, in RIP or not.")

    def claim(self) -> str:
        summary = {True: " with auto-summary", False: " without auto-summary", None: ""}[self.auto_summary]
        passive = f", passive on {ports.short(self.passive_on)}" if self.passive_on else ""
        return f"{self.device} runs RIP{f' version {self.version}' if self.version else ''}{summary}{passive}"

    def thing(self) -> tuple[object, ...]:
        return (self.device, self.passive_on) if self.passive_on else super().thing()


class RipEnabled(Check):
    """RIP runs on an interface."""

    type: Literal["rip-interface"] = "rip-interface"
    interface: ports.PortName
    passive: bool | None = None
    present: bool = True

    def claim(self) -> str:
        if not self.present:
            return f"{self.device} does not run RIP on {ports.short(self.interface)}"
        passive = {True: ", passive", False: ", not passive", None: ""}[self.passive]
        return f"{self.device} runs RIP on {ports.short(self.interface)}{passive}"
