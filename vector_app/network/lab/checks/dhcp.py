from ipaddress import IPv4Address, IPv4Network
from typing import Literal

from pydantic import Field

from vector_app.language.sentences import counted, listed
from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


def lease_parts(minutes: int) -> list[str]:
    """As "1 day" and "30 minutes"."""
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    return [counted(count, unit) for count, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if count]


class Leased(Check):
    """A DHCP client that asks afresh gets a lease on these terms."""

    sends_packets = True

    type: Literal["lease"] = "lease"
    interface: ports.PortName
    network: IPv4Network
    above: IPv4Address | None = Field(None, description="The last of the addresses that must not be handed out.")
    gateway: IPv4Address | None = None
    dns_server: IPv4Address | None = None
    domain: str | None = None
    hours: int | None = Field(None, ge=1, description="How long the lease lasts.")
    reaches: IPv4Address | None = Field(None, description="An address that the client must then be able to ping.")
    server: DeviceName | None = Field(None, description="The device that the lease must come from.")

    def claim(self) -> str:
        parts = {
            " above {}": self.above,
            " from {}": self.server,
            ", with gateway {}": self.gateway,
            ", with DNS server {}": self.dns_server,
            ", in the domain {}": self.domain,
            ", for {} hours": self.hours,
            ", and reaches {}": self.reaches,
        }
        terms = "".join(words.format(value) for words, value in parts.items() if value)
        return f"{self.device} leases an address in {self.network}{terms}"

    def devices(self) -> list[str]:
        return [self.device, *filter(None, [self.server])]


class HasPool(Check):
    """A server has a pool for a subnet, with whichever of these terms are given. It needs no client."""

    type: Literal["dhcp-pool"] = "dhcp-pool"
    network: IPv4Network
    name: str | None = None
    excluded: list[tuple[IPv4Address, IPv4Address]] | None = Field(
        None, description="The ranges of the subnet that are kept out of the pool. No others may be."
    )
    gateway: IPv4Address | None = None
    dns_servers: list[IPv4Address] = []
    domain: str | None = None
    minutes: int | None = Field(None, ge=0, description="How long a lease lasts; 0 for one that never ends.")
    no_others: bool = Field(False, description="Whether it may hand out no other gateway or DNS server.")

    def claim(self) -> str:
        ranges = " and ".join(f"{low} to {high}" if low != high else str(low) for low, high in self.excluded or ())
        parts = {
            ", named {}": self.name,
            ", without {}": ranges,
            ", with gateway {}": self.gateway,
            ", with DNS {}": " and ".join(map(str, self.dns_servers)),
            ", in the domain {}": self.domain,
            ", with leases of {}": listed(lease_parts(self.minutes or 0)),
            ", with leases that never end": self.minutes == 0,
        }
        terms = "".join(words.format(value) for words, value in parts.items() if value)
        return f"{self.device} has a DHCP pool for {self.network}{terms}"
