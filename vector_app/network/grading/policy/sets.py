"""Exact sets of fixed-width records, such as packet headers, as binary decision diagrams.

A wildcard mask, contiguous or not, and a range of ports are each a short chain of nodes. Some sets need exponentially
many nodes, so a space has a budget, and raises `TooIntricate` once it is spent.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

BUDGET = 1_500_000
NONE, ALL = 0, 1


class TooIntricate(Exception):
    pass


class Space:
    """All records with these fields, each given with its width in bits. Not for use by two threads."""

    def __init__(self, widths: Mapping[str, int], budget: int = BUDGET) -> None:
        self.levels: dict[str, range] = {}
        depth = 0
        for field, width in widths.items():
            self.levels[field] = range(depth, depth + width)
            depth += width
        self.nodes = [(depth, NONE, NONE), (depth, ALL, ALL)]
        """Each is the bit that it tests, and where a 0 and a 1 lead."""
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._choices: dict[tuple[int, int, int], int] = {}
        self._budget = budget
        self.nothing, self.everything = Set(self, NONE), Set(self, ALL)

    def matching(self, field: str, value: int, ignored: int = 0) -> "Set":
        """Those whose field agrees with `value`, but for the bits that are set in `ignored`."""
        node = ALL
        for bit, level in enumerate(reversed(self.levels[field])):
            if not ignored >> bit & 1:
                node = self.node(level, NONE, node) if value >> bit & 1 else self.node(level, node, NONE)
        return Set(self, node)

    def between(self, field: str, first: int, last: int) -> "Set":
        return self._from(field, first) - self._from(field, last + 1)

    def _from(self, field: str, first: int) -> "Set":
        levels = self.levels[field]
        if first >> len(levels):
            return self.nothing
        node = ALL
        for bit, level in enumerate(reversed(levels)):
            node = self.node(level, NONE, node) if first >> bit & 1 else self.node(level, node, ALL)
        return Set(self, node)

    def union(self, sets: Iterable["Set"]) -> "Set":
        total = self.nothing
        for each in sets:
            total |= each
        return total

    def first_match(self, rules: Iterable[tuple["Set", bool]], *, otherwise: bool = False) -> "Set":
        """Those for which the first rule that matches says yes."""
        node = int(otherwise)
        for matched, says_yes in reversed(list(rules)):
            node = self.choose(matched.root, int(says_yes), node)
        return Set(self, node)

    def node(self, level: int, low: int, high: int) -> int:
        if low == high:
            return low
        key = level, low, high
        if key not in self._numbers:
            self._spend()
            self._numbers[key] = len(self.nodes)
            self.nodes.append(key)
        return self._numbers[key]

    def choose(self, test: int, then: int, otherwise: int) -> int:
        """If-then-else, of which every operation on sets is a case."""
        if test == ALL or then == otherwise:
            return then
        if test == NONE:
            return otherwise
        if then == ALL and otherwise == NONE:
            return test
        key = test, then, otherwise
        if key not in self._choices:
            self._spend()
            level = min(self.nodes[test][0], self.nodes[then][0], self.nodes[otherwise][0])
            a, b, c = self._branches(test, level), self._branches(then, level), self._branches(otherwise, level)
            self._choices[key] = self.node(level, self.choose(a[0], b[0], c[0]), self.choose(a[1], b[1], c[1]))
        return self._choices[key]

    def _branches(self, node: int, level: int) -> tuple[int, int]:
        own, low, high = self.nodes[node]
        return (low, high) if own == level else (node, node)

    def _spend(self) -> None:
        self._budget -= 1
        if self._budget < 0:
            raise TooIntricate


@dataclass(frozen=True, slots=True)
class Set:
    """Equal sets of one space have the same root."""

    space: Space
    root: int

    def __bool__(self) -> bool:
        return self.root != NONE

    def __and__(self, other: "Set") -> "Set":
        return Set(self.space, self.space.choose(self.root, other.root, NONE))

    def __or__(self, other: "Set") -> "Set":
        return Set(self.space, self.space.choose(self.root, ALL, other.root))

    def __sub__(self, other: "Set") -> "Set":
        return Set(self.space, self.space.choose(other.root, NONE, self.root))

    def __invert__(self) -> "Set":
        return self.space.everything - self

    def given(self, field: str, value: int) -> "Set":
        """The records that would be in it if their field had this value."""
        space, levels = self.space, self.space.levels[field]
        done: dict[int, int] = {}

        def rebuild(node: int) -> int:
            level, low, high = space.nodes[node]
            if level >= levels.stop:
                return node
            if node not in done:
                if level in levels:
                    done[node] = rebuild(high if value >> (levels[-1] - level) & 1 else low)
                else:
                    done[node] = space.node(level, rebuild(low), rebuild(high))
            return done[node]

        return Set(space, rebuild(self.root))

    def example(self, preferences: Iterable["Set"] = ()) -> dict[str, int]:
        """The lowest member, after narrowing by each preference in turn that leaves any. The set must have one."""
        chosen = self
        for preferred in preferences:
            chosen = (chosen & preferred) or chosen
        ones, node = set(), chosen.root
        while node not in (NONE, ALL):
            level, low, high = self.space.nodes[node]
            if low == NONE:
                ones.add(level)
            node = high if low == NONE else low
        record = {}
        for field, levels in self.space.levels.items():
            record[field] = sum(1 << (levels[-1] - level) for level in levels if level in ones)
        return record
