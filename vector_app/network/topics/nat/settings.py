from ipaddress import IPv4Address, IPv4Network
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from vector_app.network.blueprint.settings import ConfigName, Settings
from vector_app.network.ios.ipv4 import is_host_address
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import TcpPort
from vector_app.network.topics.policy.settings import End, ListName

NAT_TOPIC = "nat"
POOL, INTERFACE = "pool", "interface"
"""The two dynamic rules, as a scope's item names them."""


def _check_unicast(address: IPv4Address) -> IPv4Address:
    if not is_host_address(address):
        raise ValueError("It is not an address that a host can have")
    return address


PublicAddress = Annotated[IPv4Address, AfterValidator(_check_unicast)]


class StaticRule(Record):
    """A static translation of one host, or of one of its ports."""

    inside: End | None = Field(None, description="A host or its address. With none, the server.")
    outside: PublicAddress | None = None
    on_interface: bool = Field(False, description="Whether the outside interface's own address is used.")
    protocol: Literal["tcp", "udp"] = "tcp"
    port: TcpPort | None = Field(None, description="The host's port. With none, the whole address is translated.")
    outside_port: TcpPort | None = None

    @model_validator(mode="after")
    def _has_a_port_to_forward(self) -> Self:
        if self.outside_port and not self.port:
            raise ValueError("An outside port needs the host's port too")
        return self

    def __str__(self) -> str:
        inside = self.inside or "the server"
        outside = self.outside or ("the outside interface" if self.on_interface else "a public address")
        if not self.port:
            return f"{inside} as {outside}"
        own = f"{self.protocol.upper()} port {self.port} of {inside}"
        return f"{own} as port {self.outside_port or self.port} of {outside}"


class NatSettings(Settings, section="nat", topics=[NAT_TOPIC]):
    has_static: bool | None = None
    has_dynamic: bool | None = None
    has_overload: bool | None = None
    static: list[StaticRule] = []
    pool_name: ConfigName | None = None
    pool_first: PublicAddress | None = None
    pool_last: PublicAddress | None = None
    pool_length: int | None = Field(None, ge=1, le=32)
    pool_prefix: IPv4Network | None = None
    pool_size: int | None = Field(None, ge=1, le=62)
    pool_overload: bool | None = None
    access_list: ListName | None = None
    sources: list[End] = []
    border: bool = False
    outside: bool = False
    inside: bool = False
