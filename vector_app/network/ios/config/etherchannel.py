from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from vector_app.network.ios.config.base import Config, Interface, Setting
from vector_app.network.lab import ports


class ChannelMode(StrEnum):
    ACTIVE = "active"
    PASSIVE = "passive"
    ON = "on"

    @property
    def is_lacp(self) -> bool:
        return self is not ChannelMode.ON


@dataclass
class ChannelGroup(Setting):
    order = 150
    number: int | None = None
    mode: ChannelMode = ChannelMode.ON

    @property
    def channel(self) -> str | None:
        """The Port-channel interface that the port belongs to."""
        return f"Port-channel{self.number}" if self.number else None

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.number:
            yield f"channel-group {self.number} mode {self.mode}"


def is_channel(interface: str) -> bool:
    return ports.family(interface) == "Port-channel"


def members(config: Config, channel: str) -> list[Interface]:
    return [port for port in config.interfaces.values() if port[ChannelGroup].channel == channel]
