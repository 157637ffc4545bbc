"""Prefix lists, AS path lists and route maps: what a routing process filters and changes routes with."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Network

from vector_app.network.ios.config.base import Config, Place, Section


@dataclass(frozen=True)
class PrefixRule:
    action: str
    prefix: IPv4Network
    shortest: int
    longest: int

    def matches(self, route: IPv4Network) -> bool:
        return route.subnet_of(self.prefix) and self.shortest <= route.prefixlen <= self.longest

    def __str__(self) -> str:
        has_floor = self.shortest > self.prefix.prefixlen
        has_ceiling = self.longest < 32 if has_floor else self.longest > self.prefix.prefixlen
        return f"{self.action} {self.prefix}{f' ge {self.shortest}' * has_floor}{f' le {self.longest}' * has_ceiling}"


@dataclass
class PrefixList:
    rules: dict[int, PrefixRule] = field(default_factory=dict)
    description: str = ""

    def in_order(self) -> list[tuple[int, PrefixRule]]:
        return sorted(self.rules.items())

    def permits(self, route: IPv4Network) -> bool:
        """As on IOS, a list with no entries permits everything, and any other ends by denying."""
        first = next((rule for _, rule in self.in_order() if rule.matches(route)), None)
        return first.action == "permit" if first else not self.rules


@dataclass(frozen=True)
class PathRule:
    action: str
    expression: str

    def __str__(self) -> str:
        return f"{self.action} {self.expression}"


@dataclass
class Clause:
    """One entry of a route map. A route must meet every kind of match, and any one value of each."""

    action: str
    description: str = ""
    prefix_lists: list[str] = field(default_factory=list)
    access_lists: list[str] = field(default_factory=list)
    path_lists: list[int] = field(default_factory=list)
    tags: list[int] = field(default_factory=list)
    sets: dict[str, str] = field(default_factory=dict)
    """By attribute, such as `local-preference`. The values are numbers and keywords, never free text."""

    def matches(self) -> Iterator[str]:
        for kind, values in (
            ("ip address", self.access_lists),
            ("ip address prefix-list", self.prefix_lists),
            ("as-path", self.path_lists),
            ("tag", self.tags),
        ):
            if values:
                yield " ".join([kind, *map(str, values)])

    def lines(self) -> Iterator[str]:
        if self.description:
            yield f"description {self.description}"
        yield from (f"match {match}" for match in self.matches())
        yield from (f"set {attribute} {value}" for attribute, value in self.sets.items())


@dataclass
class Policy(Section):
    order = Place.POLICY + 50
    path_lists: dict[int, list[PathRule]] = field(default_factory=dict)
    prefix_lists: dict[str, PrefixList] = field(default_factory=dict)
    route_maps: dict[str, dict[int, Clause]] = field(default_factory=dict)

    def lines(self, config: Config) -> Iterator[str]:
        for number, rules in sorted(self.path_lists.items()):
            yield from (f"ip as-path access-list {number} {rule}" for rule in rules)
        for name, prefixes in sorted(self.prefix_lists.items()):
            if prefixes.description:
                yield f"ip prefix-list {name} description {prefixes.description}"
            yield from (f"ip prefix-list {name} seq {sequence} {rule}" for sequence, rule in prefixes.in_order())
        for name, clauses in sorted(self.route_maps.items()):
            for sequence, clause in sorted(clauses.items()):
                yield f"route-map {name} {clause.action} {sequence}"
                yield from (f" {line}" for line in clause.lines())
