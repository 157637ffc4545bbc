from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.ospf_versions import AnyOspfPort, AnyOspfProcess


@dataclass
class Ospfv3Port(AnyOspfPort, Setting):
    order = 42

    def lines(self, interface: Interface) -> Iterator[str]:
        settings = self._listed("area", "network", "hello", "dead", "priority", "cost")
        yield from (f"ipv6 ospf {line}" for line in settings)


@dataclass
class Ospfv3Process(AnyOspfProcess):
    originates_default: bool = False
    originates_always: bool = False

    def cost_of(self, interface: Interface) -> int:
        return interface[Ospfv3Port].cost or self._cost_by_bandwidth(interface)

    def lines(self, config: Config) -> Iterator[str]:
        yield from self._opening_lines()
        if self.originates_default:
            yield f"default-information originate{' always' if self.originates_always else ''}"
        yield from self.passive.lines(config)


@dataclass
class Ospfv3(Section):
    order = Place.ROUTES + 10
    process: Ospfv3Process | None = None

    def remove(self, config: Config) -> None:
        self.process = None
        for interface in config.interfaces.values():
            interface[Ospfv3Port].leave()

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield f"ipv6 router ospf {self.process.id}"
            yield from (f" {line}" for line in self.process.lines(config))
