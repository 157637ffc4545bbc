from abc import abstractmethod

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName, Link


class Check(Record):
    """One observation of a running lab, with its expected result."""

    type: str
    device: DeviceName = Field(description="Where the observation is made.")
    cut: Link | None = Field(None, description="A link that is cut while this is observed.")

    @abstractmethod
    def claim(self) -> str:
        """What is expected, as a short sentence with no full stop."""

    def devices(self) -> list[str]:
        """Every device that the check names."""
        return [self.device]

    def __str__(self) -> str:
        return f"With {self.cut} cut, {self.claim()}" if self.cut else self.claim()
