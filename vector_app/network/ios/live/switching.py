"""A running switch. Interfaces have their long names, and MAC addresses are written `52:54:00:00:01:00`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from vector_app.network.ios.config.etherchannel import ChannelMode
from vector_app.network.ios.config.port_security import ErrorCause


@dataclass(frozen=True)
class SwitchportState:
    name: str
    is_up: bool
    trunking: bool
    """Whether it is a trunk now, by its own config or by negotiation. A port that is down is not."""
    vlans: frozenset[int]
    """The VLANs that it carries: those that are active and, on a trunk, allowed. None while it is down."""
    channel: str | None = None
    """The Port-channel that it is bundled in, which then stands for it in trunks, trees and the MAC table."""
    suspended: bool = False
    """It is in a channel group and cannot bundle, so it carries nothing."""
    error: ErrorCause | None = None
    """Why it is err-disabled."""


@dataclass(frozen=True)
class MacEntry:
    vlan: int
    mac: str
    interface: str
    static: bool = False
    """Secure addresses are."""


@dataclass(frozen=True, order=True)
class BridgeId:
    priority: int
    """With the VLAN's number added, as IOS shows it."""
    mac: str


class PortRole(StrEnum):
    ROOT = "Root"
    DESIGNATED = "Desg"
    ALTERNATE = "Altn"
    BACKUP = "Back"
    DISABLED = "Disb"


class PortState(StrEnum):
    FORWARDING = "FWD"
    LEARNING = "LRN"
    BLOCKING = "BLK"
    BROKEN = "BKN"
    """Root guard holds it, which IOS calls root-inconsistent."""


@dataclass(frozen=True)
class TreePort:
    name: str
    role: PortRole
    state: PortState
    cost: int
    priority: int
    number: int
    edge: bool
    """It has PortFast, and no switch is at its far end."""


@dataclass(frozen=True)
class Tree:
    vlan: int
    bridge: BridgeId
    root: BridgeId
    root_port: str | None
    root_cost: int
    ports: list[TreePort]

    @property
    def is_root(self) -> bool:
        return self.root == self.bridge


class MemberState(StrEnum):
    """The values are the flags of `show etherchannel summary`."""

    BUNDLED = "P"
    DOWN = "D"
    SUSPENDED = "s"
    WAITING = "w"


@dataclass(frozen=True)
class Channel:
    name: str
    number: int
    mode: ChannelMode | None
    """That of its first member, if it has one."""
    routed: bool
    members: Mapping[str, MemberState]

    @property
    def is_up(self) -> bool:
        return MemberState.BUNDLED in self.members.values()


class SecureKind(StrEnum):
    CONFIGURED = "SecureConfigured"
    STICKY = "SecureSticky"
    DYNAMIC = "SecureDynamic"


class SecureStatus(StrEnum):
    UP = "Secure-up"
    DOWN = "Secure-down"
    SHUTDOWN = "Secure-shutdown"


@dataclass(frozen=True)
class SecurePort:
    name: str
    status: SecureStatus
    vlan: int
    addresses: Mapping[str, SecureKind]
    violations: int
    last_source: str | None
    """The last address that was learned or refused."""


class LiveSwitch(ABC):
    @abstractmethod
    def switchports(self) -> dict[str, SwitchportState]:
        """Every port and Port-channel that is not routed, in order."""

    @abstractmethod
    def mac_table(self) -> list[MacEntry]: ...

    @abstractmethod
    def clear_mac_table(self, vlan: int | None = None) -> None: ...

    @abstractmethod
    def trees(self) -> dict[int, Tree]:
        """By VLAN, for those that run spanning tree and have a port up."""

    @abstractmethod
    def channels(self) -> list[Channel]: ...

    @abstractmethod
    def secure_ports(self) -> dict[str, SecurePort]:
        """The ports that have port security turned on."""

    @abstractmethod
    def forget_secure_addresses(self, port: str) -> None:
        """The dynamic ones. The others are in the config."""


class LiveFrames(ABC):
    """A host's network card."""

    @abstractmethod
    def send_from(self, mac: str | None = None) -> None:
        """Broadcast one harmless frame from `mac`, or from the host's own address. Settle before reading its effect."""
