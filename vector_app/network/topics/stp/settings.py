from enum import StrEnum

from pydantic import Field

from vector_app.network.blueprint.settings import Settings


class TreeMode(StrEnum):
    RAPID = "rapid-pvst"
    CLASSIC = "pvst"


class TreeRole(StrEnum):
    ROOT = "root"
    SECONDARY = "secondary"
    NEVER = "never"


class StpSettings(Settings, section="stp", topics=["stp"]):
    mode: TreeMode = TreeMode.RAPID
    role: TreeRole | None = None
    priority: int | None = Field(None, ge=0, le=61440, multiple_of=4096)
    cost: int | None = Field(None, ge=1, le=200_000_000)
    port_priority: int | None = Field(None, ge=0, le=240, multiple_of=16)
    steer: bool | None = None
    portfast: bool | None = None
    bpduguard: bool | None = None
    by_default: bool = False
    root_guard: bool | None = None
