"""One running device."""

import math
import time
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from vector_app.network.discovery import import_modules
from vector_app.network.emulator.driver import Driver
from vector_app.network.emulator.errors import EmulatorError, Unavailable
from vector_app.network.emulator.memory import WINNER, Memory
from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.etherchannel import ChannelGroup
from vector_app.network.ios.device import Device, Live
from vector_app.network.ios.errors import NotRunning
from vector_app.network.lab import ports, topology

if TYPE_CHECKING:
    from vector_app.network.emulator.network import Network

import_modules("vector_app.network.emulator.drivers")


class Node(Device):
    def __init__(
        self, network: "Network", device: topology.Device, index: int, namespace: Namespace, recalled: Memory
    ) -> None:
        super().__init__(device.name, device.kind, network.topology.ports(device.name))
        self.network, self.definition, self.index, self.namespace = network, device, index, namespace
        self.lock = network.lock
        self.peers = network.topology.peers(device.name)
        self.booted_at = time.monotonic()
        self.held_down: dict[str, set[str]] = {port: set() for port in self.ports}
        """For each port, why it is down whatever its config says: a cut cable, say."""
        self.recalled = recalled.model_copy(deep=True)
        """What it knew when it was saved. Each driver takes its part out as it starts."""
        kinds = sorted(Driver.__subclasses__(), key=lambda kind: kind.order)
        self.drivers = [kind(self) for kind in kinds if device.kind in kind.kinds]

    def live(self, subject: type[Live]) -> Live:
        for driver in self.drivers:
            if isinstance(driver, subject):
                return cast(Live, driver)
        raise NotRunning

    def commit(self) -> None:
        self.network.reconcile(self)

    def prepare(self, config: Config) -> None:
        with self.lock:
            for driver in self.drivers:
                driver.prepare(config)

    def apply(self, before: float = math.inf) -> None:
        """One driver's failure does not keep the others from their work."""
        failures = []
        for driver in (driver for driver in self.drivers if driver.order < before):
            try:
                driver.apply()
            except EmulatorError as error:
                failures.append(error)
                if isinstance(error, Unavailable):
                    self.network.missing = error
        if failures:
            raise failures[0]

    def restart(self, config: Config) -> None:
        """Pass through a blank config with every port down, so that neighbours see the reload and no state survives."""
        with self.lock:
            self.running = Config(self.kind, self.ports)
            for interface in self.running.interfaces.values():
                interface.shutdown = True
            self.commit()
            super().restart(config)
            self.booted_at = time.monotonic()
            self.commit()

    def memory(self) -> Memory:
        memory = Memory()
        for driver in self.drivers:
            # A daemon that has died must not keep the configs from being saved.
            with suppress(EmulatorError):
                driver.remember(memory)
        return memory

    def sits_out(self, election: str) -> bool:
        """Whether it must not stand yet, because those who were ahead of it are still taking their places again."""
        return self.recalled.places.get(election, WINNER) > self.network.places_filled

    def is_enabled(self, port: str) -> bool:
        """Whether this end of a cable is on."""
        interface = self.running.interfaces[port]
        channel = self.running.interfaces[interface[ChannelGroup].channel or port]
        return not (interface.shutdown or channel.shutdown or self.held_down[port])

    def is_up(self, interface: str) -> bool:
        if interface not in self.running.interfaces or self.running.interfaces[interface].shutdown:
            return False
        opinions = (driver.is_up(interface) for driver in self.drivers)
        return next((opinion for opinion in opinions if opinion is not None), False)

    def mac(self, interface: str) -> str:
        """The same on every run, so that a guide's sample output matches what a learner sees."""
        port = ports.parent(interface)
        slot = self.ports.index(port) if port in self.ports else 0xFF
        return f"52:54:00:00:{self.index + 1:02x}:{slot:02x}"
