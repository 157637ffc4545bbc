"""All that the passes are given: what was stated, what the topics need, and what was chosen before."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from ipaddress import IPv4Interface, IPv6Interface
from random import Random
from typing import Any, TypeVar

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group, Scope, Statement

T = TypeVar("T")
SHAPES = (Design.LINE, Design.RING, Design.STAR, Design.MESH)
TIERED_DESIGNS = (Design.COLLAPSED_CORE, Design.THREE_TIER)


class Request:
    def __init__(self, blueprint: Blueprint, needs: Needs, seed: int) -> None:
        self.blueprint, self.needs, self.seed = blueprint, needs, seed
        self.statements = list(blueprint.stated)
        for implied in needs.implied:
            if not any(map(implied.is_about_same, blueprint.stated)):
                self.statements.append(implied)
        self._stated = _by_key(self.statements)
        self._chosen = _by_key(blueprint.chosen)

    # What was stated.

    def all(self, *keys: str) -> list[Statement]:
        return [statement for key in keys for statement in self._stated[key]]

    def about(self, device: str, key: str) -> list[Statement]:
        """What was stated of a device, or of any of its ports."""
        return [statement for statement in self._stated[key] if statement.scope.device == device]

    def find(self, key: str, **where: Any) -> Statement | None:
        """What was stated for exactly that scope."""
        for statement in reversed(self._stated[key]):
            if statement.scope == Scope(**where):
                return statement
        return None

    def value(self, key: str, **where: Any) -> Any:
        statement = self.find(key, **where)
        return statement.typed if statement else None

    def count(self, group: Group) -> int | None:
        count: int | None = self.value("network.count", group=group)
        return count

    @cached_property
    def counts_hosts(self) -> bool:
        return any(self.count(group) is not None for group in (Group.HOSTS, Group.PCS, Group.DEVICES))

    @cached_property
    def is_complete(self) -> bool:
        return bool(self.value("network.complete"))

    @cached_property
    def is_detailed(self) -> bool:
        """Whether it describes its own network, to which only what the lesson cannot do without is added."""
        has_port_addresses = any(each.scope.port for each in self.all("interface.address", "interface.ipv6_address"))
        return self.is_complete or has_port_addresses or len(self.all("network.cable")) > 1

    @property
    def has_subinterfaces(self) -> bool:
        return any("." in (each.scope.port or "") for each in self.all("interface.address"))

    @cached_property
    def design(self) -> Design | None:
        """The one that was stated for the whole network."""
        stated: list[Design] = [each.typed for each in self.all("network.design") if each.scope == Scope()]
        return Design.BRANCHES if Design.BRANCHES in stated else next(iter(stated), None)

    def design_of(self, group: Group) -> Design | None:
        design: Design | None = self.value("network.design", group=group)
        return design

    @property
    def router_design(self) -> Design | None:
        return self.design_of(Group.ROUTERS) or self.design

    # What was chosen before.

    def chosen(self, key: str) -> list[Statement]:
        return self._chosen[key]

    @property
    def has_earlier_devices(self) -> bool:
        return bool(self.chosen("device.kind"))

    @property
    def has_earlier_cables(self) -> bool:
        return bool(self.chosen("network.cable"))

    @cached_property
    def earlier_vlans(self) -> dict[str | None, int]:
        """By the host's name."""
        return {each.scope.device: each.typed for each in self.chosen("interface.vlan")}

    @cached_property
    def earlier_ipv4(self) -> dict[tuple[str | None, str | None], IPv4Interface]:
        """By the names of the device and the interface."""
        return {(each.scope.device, each.scope.port): each.typed for each in self.chosen("interface.address")}

    @cached_property
    def earlier_ipv6(self) -> dict[tuple[str | None, str | None], IPv6Interface]:
        return {(each.scope.device, each.scope.port): each.typed for each in self.chosen("interface.ipv6_address")}

    # What the seed decides.

    def random(self, purpose: str) -> Random:
        return Random(f"{self.seed} {purpose}")

    def variant(self, purpose: str, choices: Sequence[T]) -> T:
        """Seed 0 gets the first, which is what a textbook would have."""
        return self.random(purpose).choice(choices) if self.seed else choices[0]

    def shuffled(self, purpose: str, choices: Iterable[T]) -> list[T]:
        """Seed 0 leaves them in order."""
        ordered = list(choices)
        if self.seed:
            self.random(purpose).shuffle(ordered)
        return ordered


def _by_key(statements: list[Statement]) -> dict[str, list[Statement]]:
    by_key: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        by_key[statement.key].append(statement)
    return by_key
