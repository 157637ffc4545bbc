from typing import Literal

from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


class Discovered(Check):
    """A device lists another as its CDP or LLDP neighbour, or does not."""

    type: Literal["discovered"] = "discovered"
    protocol: Literal["cdp", "lldp"]
    neighbor: DeviceName
    present: bool = True

    def claim(self) -> str:
        return f"{self.device} {'sees' if self.present else 'does not see'} {self.neighbor} by {self.protocol.upper()}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]
