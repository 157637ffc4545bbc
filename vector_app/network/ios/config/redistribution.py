"""The `redistribute` lines that any routing process can hold."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.lab.checks.routing import RouteSource


@dataclass(frozen=True)
class Redistribute:
    source: RouteSource
    process: int | None = None
    """The OSPF process or the BGP AS that the routes are taken from."""
    levels: str | None = None
    """The IS-IS levels that they are taken from, or put into."""
    metric: int | None = None
    metric_type: int | None = None
    subnets: bool = False
    tag: int | None = None
    route_map: str | None = None

    @property
    def origin(self) -> str:
        return f"{self.source} {self.process}" if self.process else self.source

    def __str__(self) -> str:
        parts = [
            self.origin,
            self.levels,
            self.metric is not None and f"metric {self.metric}",
            self.metric_type == 1 and "metric-type 1",
            self.subnets and "subnets",
            self.tag is not None and f"tag {self.tag}",
            self.route_map and f"route-map {self.route_map}",
        ]
        return " ".join(part for part in parts if part)


@dataclass
class Redistribution:
    rules: dict[RouteSource, Redistribute] = field(default_factory=dict)
    default_metric: int | None = None

    def in_order(self) -> list[Redistribute]:
        return [self.rules[source] for source in RouteSource if source in self.rules]

    def metric_of(self, rule: Redistribute) -> int | None:
        """As on IOS, `default-metric` does not apply to connected routes."""
        return rule.metric if rule.metric is not None or rule.source is RouteSource.CONNECTED else self.default_metric

    def lines(self) -> Iterator[str]:
        yield from (f"redistribute {rule}" for rule in self.in_order())
        if self.default_metric:
            yield f"default-metric {self.default_metric}"
