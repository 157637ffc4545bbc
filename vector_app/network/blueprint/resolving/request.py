"""All that the passes are given: what was stated, what the topics need, and what was chosen before."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group, Scope, Statement

T = TypeVar("T")
SHAPES = (Design.LINE, Design.RING, Design.STAR, Design.MESH)


class Request:
    def __init__(self, blueprint: Blueprint, needs: Needs, seed: int) -> None:
        self.blueprint, self.needs, self.seed = blueprint, needs, seed
        implied = [each for each in needs.implied if not any(map(each.is_about_same, blueprint.stated))]
        self.statements = [*blueprint.stated, *implied]
        self._stated: dict[str, list[Statement]] = defaultdict(list)
        self._chosen: dict[str, list[Statement]] = defaultdict(list)
        for statement in self.statements:
            self._stated[statement.key].append(statement)
        for statement in blueprint.chosen:
            self._chosen[statement.key].append(statement)

    def all(self, *keys: str) -> list[Statement]:
        return [statement for key in keys for statement in self._stated[key]]

    def chosen(self, key: str) -> list[Statement]:
        return self._chosen[key]

    def find(self, key: str, **where: Any) -> Statement | None:
        """What was stated for exactly that scope."""
        scope = Scope(**where)
        return next((each for each in reversed(self._stated[key]) if each.scope == scope), None)

    def value(self, key: str, **where: Any) -> Any:
        statement = self.find(key, **where)
        return statement.typed if statement else None

    def count(self, group: Group) -> int | None:
        count: int | None = self.value("network.count", group=group)
        return count

    @property
    def counts_hosts(self) -> bool:
        return any(self.count(group) is not None for group in (Group.HOSTS, Group.PCS, Group.DEVICES))

    @property
    def is_complete(self) -> bool:
        return bool(self.value("network.complete"))

    @property
    def design(self) -> Design | None:
        """The one that was stated for the whole network."""
        design: Design | None = self.value("network.design")
        return design

    def random(self, purpose: str) -> Random:
        return Random(f"{self.seed} {purpose}")

    def variant(self, purpose: str, choices: Sequence[T]) -> T:
        """Seed 0 gets the first, which is what a textbook would have."""
        return self.random(purpose).choice(choices) if self.seed else choices[0]


def words(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))[name]


def say(key: str, **values: object) -> str:
    sentence: str = words("sentences")[key]
    return sentence.format(**values)
