from enum import StrEnum
from typing import Annotated

from pydantic import Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.ios.config.etherchannel import ChannelMode


class LoadBalance(StrEnum):
    SRC_MAC = "src-mac"
    DST_MAC = "dst-mac"
    SRC_DST_MAC = "src-dst-mac"
    SRC_IP = "src-ip"
    DST_IP = "dst-ip"
    SRC_DST_IP = "src-dst-ip"


class EtherChannelSettings(Settings, section="etherchannel", topics=["etherchannel"]):
    group: list[Annotated[int, Field(ge=1, le=64)]] = []
    mode: ChannelMode | None = None
    lacp: bool | None = None
    links: int | None = Field(None, ge=2, le=8)
    load_balance: LoadBalance | None = None
