"""What a question can read from the solved, running lab. `grading.readouts` reads each."""

from ipaddress import IPv4Address, IPv4Network, IPv6Network
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from vector_app.network.lab.ports import PortName
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName, Link, TcpPort, VlanId


class Readout(Record):
    type: str
    device: DeviceName | None = None
    cut: Link | None = Field(None, description="A link that is cut while this is read.")


class TreeReadout(Readout):
    """One VLAN's spanning tree. With no device, `blocked-port` is every blocked port of the network."""

    type: Literal["root-bridge", "blocked-port", "root-port", "root-cost"]
    vlan: VlanId = 1
    or_none: bool = Field(False, description="Whether `none` is the answer where there is no such port.")

    @model_validator(mode="after")
    def _has_a_switch(self) -> Self:
        if self.type in ("root-port", "root-cost") and not self.device:
            raise ValueError(f"{self.type} needs the device whose it is")
        return self


class SwitchportReadout(Readout):
    type: Literal["access-vlan", "native-vlan"]
    device: DeviceName
    interface: PortName


class AddressReadout(Readout):
    """An interface's address, or a fact about its subnet."""

    type: Literal[
        "address", "mask", "wildcard", "network", "broadcast", "first-host", "last-host", "host-count", "mac-address"
    ]
    device: DeviceName
    interface: PortName = "eth0"


class Ipv6AddressReadout(Readout):
    type: Literal["ipv6-address", "ipv6-prefix", "link-local-address"]
    device: DeviceName
    interface: PortName = "eth0"


class RouteReadout(Readout):
    """The route that a device uses."""

    type: Literal["next-hop", "next-router", "exit-interface", "route-cost", "route-distance"]
    device: DeviceName
    to: IPv4Network | IPv6Network = Field(description="A prefix, or an address.")


class RouterIdReadout(Readout):
    """The router ID of OSPF."""

    type: Literal["router-id"]
    device: DeviceName


class ElectionReadout(Readout):
    """The winner of OSPF's election on the segment that an interface is on."""

    type: Literal["designated-router", "backup-designated-router"]
    device: DeviceName
    interface: PortName
    afresh: bool = Field(False, description="Who would win a new election, whoever holds the role now.")


class GatewayReadout(Readout):
    """The router that forwards for an HSRP or VRRP address."""

    type: Literal["active-gateway"]
    address: IPv4Address


class TranslationReadout(Readout):
    """The address from which the far end sees a device's TCP connection come."""

    type: Literal["translated-address"]
    device: DeviceName
    to: IPv4Address
    port: TcpPort


AnyReadout = Annotated[
    TreeReadout
    | SwitchportReadout
    | AddressReadout
    | Ipv6AddressReadout
    | RouteReadout
    | RouterIdReadout
    | ElectionReadout
    | GatewayReadout
    | TranslationReadout,
    Field(discriminator="type"),
]
