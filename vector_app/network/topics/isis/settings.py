from enum import StrEnum
from typing import Annotated

from pydantic import Field, StringConstraints

from vector_app.network.blueprint.settings import ConfigName, Settings
from vector_app.network.ios.config.isis import MetricStyle
from vector_app.network.ios.config.ospf_versions import NetworkType

AREA = r"[0-9a-fA-F]{2}(\.[0-9a-fA-F]{4}){0,6}"
SYSTEM_ID = r"[0-9a-fA-F]{4}(\.[0-9a-fA-F]{4}){2}"
NET = rf"{AREA}\.{SYSTEM_ID}\.00"


class IsType(StrEnum):
    ONE = "level-1"
    BOTH = "level-1-2"
    TWO = "level-2"


class IsisSettings(Settings, section="isis", topics=["isis"]):
    tag: ConfigName | None = None
    area: Annotated[str, StringConstraints(pattern=f"^{AREA}$", to_lower=True)] | None = None
    system_id: Annotated[str, StringConstraints(pattern=f"^{SYSTEM_ID}$", to_lower=True)] | None = None
    net: Annotated[str, StringConstraints(pattern=f"^{NET}$", to_lower=True)] | None = None
    level: IsType = IsType.TWO
    metric_style: MetricStyle = MetricStyle.WIDE
    network_type: NetworkType | None = None
    metric: int | None = Field(None, ge=1, le=16_777_214)
    priority: int | None = Field(None, ge=0, le=127)
    hello: int | None = Field(None, ge=1, le=65_535)
