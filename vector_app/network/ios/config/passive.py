"""The interfaces on which a routing process keeps quiet."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.ios.config.base import Config


@dataclass
class PassiveInterfaces:
    by_default: bool = False
    exceptions: set[str] = field(default_factory=set)

    def __contains__(self, name: str) -> bool:
        return self.by_default != (name in self.exceptions)

    def set(self, name: str | None, passive: bool) -> None:
        """With no name, set the default, which clears the exceptions."""
        if name is None:
            self.by_default, self.exceptions = passive, set()
        elif passive == self.by_default:
            self.exceptions.discard(name)
        else:
            self.exceptions.add(name)

    def lines(self, config: Config) -> Iterator[str]:
        if self.by_default:
            yield "passive-interface default"
        names = (interface.name for interface in config.in_order() if interface.name in self.exceptions)
        yield from (f"{'no ' if self.by_default else ''}passive-interface {name}" for name in names)
