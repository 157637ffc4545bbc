import re
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.ios.config.port_security import Violation
from vector_app.network.ios.live.interfaces import dotted

MAC = re.compile(r"[0-9a-f]{4}(\.[0-9a-f]{4}){2}|[0-9a-f]{2}([:-][0-9a-f]{2}){5}", re.IGNORECASE)


def linux_form(mac: str) -> str:
    return bytes.fromhex(re.sub(r"[.:-]", "", mac)).hex(":")


def _station(mac: str) -> str:
    if not MAC.fullmatch(mac):
        raise ValueError("A MAC address looks like 0200.0000.0001")
    if int(mac[:2], 16) & 1 or not mac.strip("0.:-"):
        raise ValueError("No device can send from that MAC address")
    return dotted(linux_form(mac))


class AgingType(StrEnum):
    ABSOLUTE = "absolute"
    INACTIVITY = "inactivity"


class PortSecuritySettings(Settings, section="port_security", topics=["port-security"]):
    enabled: bool | None = None
    maximum: int | None = Field(None, ge=1, le=4097)
    sticky: bool | None = None
    mac: list[Annotated[str, AfterValidator(_station)]] = []
    static: bool = False
    violation: Violation | None = None
    aging: int | None = Field(None, ge=1, le=1440)
    aging_type: AgingType | None = None
    rogue: bool | None = None
    counter: bool | None = None
    recovery: bool | None = None
    recovery_interval: int | None = Field(None, ge=30, le=86400)
