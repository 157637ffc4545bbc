from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting
from vector_app.network.ios.config.passive import PassiveInterfaces
from vector_app.network.ios.config.redistribution import Redistribution

DEFAULT_METRIC = 10
DEFAULT_PRIORITY = 64
DEFAULT_HELLO = 10
DEFAULT_MULTIPLIER = 3
LARGEST_NARROW_METRIC = 63


class Levels(StrEnum):
    ONE = "level-1"
    BOTH = "level-1-2"
    TWO = "level-2-only"

    @property
    def numbers(self) -> frozenset[int]:
        return frozenset({Levels.ONE: [1], Levels.BOTH: [1, 2], Levels.TWO: [2]}[self])


class MetricStyle(StrEnum):
    NARROW = "narrow"
    TRANSITION = "transition"
    WIDE = "wide"


def _in_fours(digits: str) -> list[str]:
    return [digits[start : start + 4] for start in range(0, len(digits), 4)]


@dataclass(frozen=True)
class Net:
    """A network entity title: an area address, a system id of six bytes, and a selector."""

    octets: bytes

    @property
    def area(self) -> str:
        digits = self.octets[:-7].hex()
        return ".".join([digits[:2], *_in_fours(digits[2:])])

    @property
    def system_id(self) -> str:
        return ".".join(_in_fours(self.octets[-7:-1].hex()))

    def __str__(self) -> str:
        return f"{self.area}.{self.system_id}.{self.octets[-1]:02x}"


@dataclass
class IsisPort(Setting):
    order = 45
    tag: str | None = None
    """The process that `ip router isis` names. The one with no name has an empty tag."""
    circuit_type: Levels = Levels.BOTH
    point_to_point: bool = False
    metrics: dict[int, int] = field(default_factory=dict)
    priorities: dict[int, int] = field(default_factory=dict)
    hello: int = DEFAULT_HELLO
    multiplier: int = DEFAULT_MULTIPLIER

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.tag is not None:
            yield f"ip router isis {self.tag}".rstrip()
        if self.circuit_type is not Levels.BOTH:
            yield f"isis circuit-type {self.circuit_type}"
        if self.point_to_point:
            yield "isis network point-to-point"
        for keyword, by_level in (("metric", self.metrics), ("priority", self.priorities)):
            if by_level and by_level.get(1) == by_level.get(2):
                yield f"isis {keyword} {by_level[1]}"
            else:
                yield from (f"isis {keyword} {value} level-{level}" for level, value in sorted(by_level.items()))
        if self.multiplier != DEFAULT_MULTIPLIER:
            yield f"isis hello-multiplier {self.multiplier}"
        if self.hello != DEFAULT_HELLO:
            yield f"isis hello-interval {self.hello}"


@dataclass
class IsisProcess:
    tag: str
    net: Net | None = None
    is_type: Levels = Levels.BOTH
    metric_style: MetricStyle = MetricStyle.NARROW
    passive: PassiveInterfaces = field(default_factory=PassiveInterfaces)
    originates_default: bool = False
    redistribution: Redistribution = field(default_factory=Redistribution)
    kept: dict[str, str] = field(default_factory=dict)

    def is_passive(self, interface: Interface) -> bool:
        return interface.name in self.passive

    def runs_on(self, interface: Interface) -> bool:
        """A passive interface is advertised without `ip router isis`."""
        return bool(interface.address) and (self.is_passive(interface) or interface[IsisPort].tag == self.tag)

    def levels_on(self, interface: Interface) -> frozenset[int]:
        return self.is_type.numbers & interface[IsisPort].circuit_type.numbers

    def metric_of(self, interface: Interface, level: int) -> int:
        metric = interface[IsisPort].metrics.get(level, 0 if self.is_passive(interface) else DEFAULT_METRIC)
        return metric if self.metric_style is MetricStyle.WIDE else min(metric, LARGEST_NARROW_METRIC)

    def lines(self, config: Config) -> Iterator[str]:
        if self.net:
            yield f"net {self.net}"
        if self.is_type is not Levels.BOTH:
            yield f"is-type {self.is_type}"
        if self.metric_style is not MetricStyle.NARROW:
            yield f"metric-style {self.metric_style}"
        yield from self.kept.values()
        yield from self.redistribution.lines()
        yield from self.passive.lines(config)
        if self.originates_default:
            yield "default-information originate"


@dataclass
class Isis(Section):
    order = Place.ROUTERS + 5
    process: IsisProcess | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.process:
            yield f"router isis {self.process.tag}".rstrip()
            yield from (f" {line}" for line in self.process.lines(config))
