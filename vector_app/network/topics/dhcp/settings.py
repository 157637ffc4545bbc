from ipaddress import IPv4Address
from typing import Self

from pydantic import Field, model_validator

from vector_app.network.blueprint.settings import ConfigName, DomainName, Settings
from vector_app.network.lab.record import Record

LONGEST_LEASE = 365 * 24 * 60


class AddressRange(Record):
    low: IPv4Address
    high: IPv4Address

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.high < self.low:
            raise ValueError("A range goes from its lower address to its higher one")
        return self

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"


class HostRange(Record):
    """Addresses by their last octet."""

    first: int = Field(ge=0, le=255)
    last: int = Field(ge=0, le=255)

    def __str__(self) -> str:
        return f".{self.first}" if self.first == self.last else f".{self.first} to .{self.last}"


class DhcpSettings(Settings, section="dhcp", topics=["dhcp"]):
    server: bool = False
    serve: bool = True
    pool: list[ConfigName] = []
    exclusions: bool = True
    exclude_first: int | None = Field(None, ge=1, le=60_000)
    exclude_last: int | None = Field(None, ge=1, le=60_000)
    excluded: list[AddressRange] = []
    excluded_hosts: list[HostRange] = []
    leased_range: list[AddressRange] = []
    default_router: IPv4Address | None = None
    dns: list[IPv4Address] = Field([], max_length=8)
    domain: DomainName | None = None
    lease: int | None = Field(None, ge=2, le=LONGEST_LEASE)
    infinite: bool = False
    helper: list[IPv4Address] = []
    relay: bool = True
    client: bool = False
