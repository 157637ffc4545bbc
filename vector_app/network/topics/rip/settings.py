from enum import StrEnum
from ipaddress import IPv4Address
from typing import Annotated

from pydantic import Field

from vector_app.network.blueprint.settings import Settings

Seconds = Annotated[int, Field(ge=1, le=86_400)]


class RipVersion(StrEnum):
    ONE = "1"
    TWO = "2"


class RipSettings(Settings, section="rip", topics=["rip"]):
    version: RipVersion = RipVersion.TWO
    network: list[IPv4Address] = []
    auto_summary: bool = False
    update: Seconds | None = None
    invalid: Seconds | None = None
    holddown: int | None = Field(None, ge=0, le=86_400)
    flush: Seconds | None = None
    distance: int | None = Field(None, ge=1, le=254)
