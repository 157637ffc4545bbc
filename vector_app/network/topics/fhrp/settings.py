from enum import StrEnum
from ipaddress import IPv4Address

from pydantic import Field

from vector_app.network.blueprint.sections import HostNumber
from vector_app.network.blueprint.settings import Settings, Word
from vector_app.network.lab import ports


class GatewayProtocol(StrEnum):
    HSRP = "hsrp"
    VRRP = "vrrp"


class GatewayRole(StrEnum):
    ACTIVE = "active"
    STANDBY = "standby"


class FhrpSettings(Settings, section="fhrp", topics=["fhrp"]):
    protocol: GatewayProtocol = GatewayProtocol.HSRP
    version: int | None = Field(None, ge=1, le=2)
    group: int | None = Field(None, ge=0, le=4095)
    group_is_vlan: bool | None = None
    address: list[IPv4Address] = []
    address_number: HostNumber | None = None
    role: GatewayRole | None = None
    priority: int | None = Field(None, ge=1, le=255)
    preempt: bool | None = None
    hello: int | None = Field(None, ge=1, le=254)
    hold: int | None = Field(None, ge=2, le=255)
    key: Word | None = None
    md5: bool = False
    track: bool | None = None
    tracked: ports.PortName | None = None
    decrement: int | None = Field(None, ge=1, le=255)
    share_load: bool | None = None
    failover: bool | None = None
