from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from vector_app.network.ios.config.base import Config, Place, Section


@dataclass
class Domain(Section):
    order = Place.GLOBALS
    name: str = ""
    lookup: bool = True

    def lines(self, config: Config) -> Iterator[str]:
        if not self.lookup:
            yield "no ip domain lookup"
        if self.name:
            yield f"ip domain name {self.name}"


def _delimiters() -> Iterator[str]:
    yield "^C"
    yield from (mark for mark in map(chr, count(ord("#"))) if mark.isprintable() and mark != "?")


@dataclass
class Banners(Section):
    order = Place.BANNERS
    texts: dict[str, str] = field(default_factory=dict)

    def lines(self, config: Config) -> Iterator[str]:
        for kind, text in sorted(self.texts.items()):
            # A text may hold `^C` itself, but never the delimiter that it was typed between.
            delimiter = next(mark for mark in _delimiters() if mark not in text)
            yield from f"banner {kind} {delimiter}{text}{delimiter}".split("\n")

    def shown(self, kind: str) -> list[str]:
        return [self.texts[kind].strip("\n")] if kind in self.texts else []
