from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import IPv4Address
from typing import NamedTuple

from vector_app.network.ios.config.fhrp import Group


class State(Enum):
    INIT = auto()
    STANDBY = auto()
    ACTIVE = auto()


class Speaker(NamedTuple):
    """One router of a group."""

    device: str
    address: IPv4Address
    priority: int


@dataclass(frozen=True)
class GroupState:
    interface: str
    group: Group
    mac: str
    state: State
    priority: int
    """After tracking has taken its share."""
    active: Speaker | None = None
    standbys: tuple[Speaker, ...] = ()
    """The next in line first."""


class LiveFhrp(ABC):
    @abstractmethod
    def groups(self) -> list[GroupState]: ...

    @abstractmethod
    def is_tracked_up(self, tracked: int | str) -> bool | None:
        """None for an object that is not defined."""
