"""Lines that real configs are full of. They are listed back, and change nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting


@dataclass
class Kept(Section):
    order = Place.GLOBALS + 90
    by_subject: dict[str, str] = field(default_factory=dict)

    def lines(self, config: Config) -> Iterator[str]:
        yield from self.by_subject.values()


@dataclass
class KeptBlocks(Section):
    """The same for commands that open a mode of their own."""

    order = Place.GLOBALS + 91
    by_heading: dict[str, "KeptBlock"] = field(default_factory=dict)

    def lines(self, config: Config) -> Iterator[str]:
        for heading, block in self.by_heading.items():
            yield heading
            yield from (f" {line}" for line in block.by_subject.values())


@dataclass
class KeptBlock:
    by_subject: dict[str, str] = field(default_factory=dict)


@dataclass
class KeptOnInterface(Setting):
    order = 200
    by_subject: dict[str, str] = field(default_factory=dict)

    def lines(self, interface: Interface) -> Iterator[str]:
        yield from self.by_subject.values()
