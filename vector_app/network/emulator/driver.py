from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, ClassVar, Self

from vector_app.network.emulator.frr import MANAGED, Daemon, has_manager
from vector_app.network.emulator.memory import Memory
from vector_app.network.ios.config.base import Config
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Stage(IntEnum):
    """The order in which a device's drivers apply. A driver's order is one of these, or an offset from one."""

    LINKS = 100
    ADDRESSES = 200
    ROUTING_TABLE = 300
    PROTOCOLS = 400
    SERVICES = 500


@dataclass(frozen=True)
class Activity:
    """One subject's state across a lab at one moment, for deciding whether the lab has settled."""

    state: object
    """Compared with the last one. It must hold nothing that changes in a converged network, such as a timer."""
    busy: str = ""
    """What is still under way, if anything is."""
    notices_within: float = 0
    """How long a config change can take to show in `state` or `busy`."""
    acts_within: float = 0
    """How long a change in `state` can take to cause the next."""


class Driver:
    order: ClassVar[int]
    kinds: ClassVar[tuple[DeviceKind, ...]] = (DeviceKind.ROUTER, DeviceKind.SWITCH)

    def __init__(self, node: "Node") -> None:
        self.node = node
        self._daemons: list[Daemon] = []

    def daemon(self, name: str, *arguments: str) -> Daemon:
        manager = (lambda: self.node.live(Manager).mgmtd) if name in MANAGED and has_manager() else None
        self._daemons.append(Daemon(self.node.namespace, name, arguments, manager))
        return self._daemons[-1]

    def apply(self) -> None:
        """Make this subject match `node.running`. It runs after every config line, so no change must cost no I/O."""

    def prepare(self, config: Config) -> None:
        """Launch a daemon that `config` will need, so that it starts while other work goes on."""

    def is_up(self, interface: str) -> bool | None:
        """Whether an interface that is not shut has its line protocol up, or None if that is not for this driver."""
        return None

    def remember(self, memory: Memory) -> None:
        """Note what this subject knows beyond the config. At the next start it finds that in `node.recalled`."""

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        """Look at this subject on every device at once."""
        return None

    def close(self) -> None:
        """Let go of sockets. Processes and interfaces go with the sandbox."""
        for daemon in self._daemons:
            daemon.close()


class Manager(Driver):
    """Holds the mgmtd that a router's daemons share, where FRR has one."""

    order = Stage.ROUTING_TABLE

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self.mgmtd = self.daemon("mgmtd")
