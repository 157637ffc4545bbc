from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.lab.topology import VlanId


class TrunkMode(StrEnum):
    TRUNK = "trunk"
    DESIRABLE = "desirable"
    AUTO = "auto"

    @property
    def keywords(self) -> Literal["trunk", "dynamic desirable", "dynamic auto"]:
        if self is TrunkMode.TRUNK:
            return "trunk"
        return "dynamic auto" if self is TrunkMode.AUTO else "dynamic desirable"


class TrunkSettings(Settings, section="trunk", topics=["trunk"]):
    mode: TrunkMode | None = None
    allowed: Annotated[list[VlanId], Field(min_length=1)] | None = None
    allow_all: bool | None = None
    native_vlan: VlanId | None = None
    nonegotiate: bool | None = None
    lldp: bool | None = None
