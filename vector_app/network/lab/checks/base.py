from abc import abstractmethod
from typing import ClassVar

from pydantic import Field

from vector_app.network.lab.choices import Choice, in_words
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName, Link

THING_FIELDS = ("interface", "vlan", "prefix", "network", "to")


class Check(Record):
    """One observation of a running lab, with its expected result."""

    sends_packets: ClassVar[bool] = False
    """Whether it tests the whole network with traffic, where other checks read one device's state."""
    background: ClassVar[frozenset[str]] = frozenset()
    """The fields that describe the network around what it judges, and demand nothing of a learner."""

    type: str
    device: DeviceName = Field(description="Where the observation is made.")
    cut: Link | None = Field(None, description="A link that is cut while this is observed.")
    follows: tuple[Choice, ...] = Field((), description="Addresses that stand for the learner's own, as subnets do.")

    @abstractmethod
    def claim(self) -> str:
        """What is expected, as a short sentence with no full stop."""

    def devices(self) -> list[str]:
        """Every device that the check names."""
        return [self.device]

    def thing(self) -> tuple[object, ...]:
        """What it is about. Checks about one thing earn their share of a task's points together."""
        return self.device, *(getattr(self, field, None) for field in THING_FIELDS)

    def __str__(self) -> str:
        claim = in_words(self.claim(), self.follows)
        return f"With {self.cut} cut, {claim}" if self.cut else claim
