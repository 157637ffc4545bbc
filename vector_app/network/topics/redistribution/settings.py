from enum import StrEnum
from typing import Literal

from pydantic import Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.lab.record import Record


class Side(StrEnum):
    """Where routes come from or go to, by the id of the topic that teaches it. The outermost comes first."""

    CONNECTED = "connected"
    BGP = "ebgp"
    STATIC = "static-routing"
    RIP = "rip"
    ISIS = "isis"
    OSPF = "ospf"


class Direction(Record):
    source: Side
    into: Literal[Side.BGP, Side.RIP, Side.ISIS, Side.OSPF]

    def __str__(self) -> str:
        return f"{self.source} into {self.into}"


class RedistributionSettings(Settings, section="redistribution", topics=["redistribution"]):
    direction: list[Direction] = []
    boundary: bool = False
    metric: int | None = Field(None, ge=1, le=16_777_214)
    metric_type: int | None = Field(None, ge=1, le=2)
    tag: int | None = Field(None, ge=1, le=4_294_967_295)
