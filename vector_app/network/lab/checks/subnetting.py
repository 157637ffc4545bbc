"""Checks of an addressing plan that the learner makes."""

from ipaddress import IPv4Interface, IPv4Network
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.choices import Choice


class PlannedAddress(Check):
    """An interface is up, with an address of the learner's choice that fits the plan that was asked for."""

    type: Literal["planned-address"] = "planned-address"
    interface: ports.PortName
    address: IPv4Interface = Field(description="The solution's, which is withheld. Only its length is demanded.")
    block: IPv4Network = Field(description="What the subnets are cut from.")
    hosts: int | None = Field(None, description="How many it is sized for. Without this, the length was told.")
    members: list[Choice] = Field(
        [], description="All on its subnet. The first must fit the plan, and each other share the first one's subnet."
    )
    place: int | None = Field(None, description="Which usable address it must be: 1 is the first, and -1 the last.")
    among: list[IPv4Network] = Field([], description="The subnets that it may be, if their order was laid down.")

    @property
    def choice(self) -> Choice:
        return Choice(device=self.device, interface=self.interface, address=self.address)

    @property
    def leader(self) -> Choice:
        return self.members[0] if self.members else self.choice

    def claim(self) -> str:
        claim = f"{self.choice.port} is up with {usable_address(self.place)} "
        if self.leader != self.choice:
            return f"{claim}of the subnet of {self.leader.port}"
        size = f"the smallest subnet for {self.hosts} hosts" if self.hosts else f"a /{self.address.network.prefixlen}"
        order = ", in its turn" if self.among else ""
        return f"{claim}of {size}, inside {self.block}, overlapping no other{order}"

    def devices(self) -> list[str]:
        return [self.device, *(member.device for member in self.members)]


def usable_address(place: int | None) -> str:
    names = {None: "an address", 1: "the first usable address", -1: "the last usable address"}
    return names.get(place, f"usable address number {place}")


def address_at(subnet: IPv4Network, place: int) -> IPv4Interface | None:
    if abs(place) > subnet.num_addresses - 2:
        return None
    return IPv4Interface((subnet[place if place > 0 else place - 1], subnet.prefixlen))
