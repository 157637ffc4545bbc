from enum import StrEnum

from pydantic import Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.ios.config.ssh import SMALLEST_FOR_VERSION_2


class Transport(StrEnum):
    SSH = "ssh"
    BOTH = "both"


class SshSettings(Settings, section="ssh", topics=["ssh"]):
    server: bool = True
    keys: bool = True
    key_size: int = Field(2048, ge=SMALLEST_FOR_VERSION_2, le=4096)
    version: int = Field(2, ge=2, le=2)
    timeout: int | None = Field(None, ge=1, le=120)
    retries: int | None = Field(None, ge=1, le=5)
    transport: Transport = Transport.SSH
