"""Small wrong edits to a YAML file: to its structure, to its values, and to the config lines that its texts hold."""

import re
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

import yaml

NUMBERS = (
    *("0", "1", "-1", "007", "16", "31", "32", "33", "64", "99", "100", "128", "255", "256", "1002", "4094", "4095"),
    *("65535", "65536", "4294967295", "4294967296", "9" * 20, "9" * 5000, "1e9", "1e308", "-0.0", "nan", "inf"),
    *("\N{SUPERSCRIPT TWO}", "\N{ARABIC-INDIC DIGIT THREE}"),
)
WORDS = (
    *("", " ", "NO", "null", "~", "<<", "..", "/", "a/b", "a:b", "r1", "R1", "x" * 33, "x" * 5000, "Büro", "路由器"),
    *("eth0", "eth00", "eth99", "eth1.5", "lo", "Gi0/0.5", "Gi9/9/9", "Fa0/1", "Et1", "Lo0", "Po1", "Vlan1", "Null0"),
    *("0.0.0.0", "0.0.0.0/0", "255.255.255.255", "10.0.0.1/31", "224.0.0.5", "::", "::/0", "fe80::1%a b"),
    *("{{ x }}", "{0}", "\\1", "$x", "`", "'", '"', "|", "?", "^", "^C", "#", "<b>", "![x](y)", "a\nb", "\r", "\t"),
    *("\x00", "\x03", "\x1b[2J", "\x85", "\u2028", "\ufeff", "\uffff"),
)
SHAPES: tuple[Any, ...] = (None, True, [], {}, [[]], [None], {"": None})
MOST_EDITS = 3
LINE_EDITS = (1, 3, 10, 30)
"""A reader passes over a bad config line, so one file can try many."""

Place = tuple[Any, Any]
"""A list or a mapping, and one of its indexes or keys."""


class Mutator:
    def __init__(self, seeds: list[Any], extra_lines: list[str]) -> None:
        """What it grafts into a file comes from the seeds, and from lines that no seed has."""
        self._parts: dict[str, list[Any]] = {}
        lines: set[str] = set()
        for holder, key in _places(seeds):
            if isinstance(key, str):
                self._parts.setdefault(key, []).append(holder[key])
            if isinstance(holder[key], str) and "\n" in holder[key]:
                lines.update(holder[key].splitlines())
        self._lines = [each for each in (sorted(lines), extra_lines) if each]
        self._random = Random()

    def mutated(self, tree: Any, seed: int) -> bytes:
        self._random.seed(seed)
        root = [tree]
        for _ in range(self._random.randint(1, MOST_EDITS)):
            places = list(_places(root))
            texts = [(holder, key) for holder, key in places if isinstance(holder[key], str) and " " in holder[key]]
            if texts and self._random.random() < 0.5:
                [(holder, key)] = self._random.choices(texts, [len(holder[key]) ** 0.5 for holder, key in texts])
                for _ in range(self._random.choice(LINE_EDITS)):
                    holder[key] = self._edit_lines(holder[key])
            elif places[1:]:
                self._edit_place(*self._random.choice(places[1:]))
        text = as_yaml(root[0])
        # No mapping can hold a key twice, so that edit is made to the text.
        if self._random.random() < 0.03:
            lines = text.splitlines(keepends=True)
            at = self._random.randrange(len(lines))
            return b"".join([*lines[: at + 1], *lines[at:]])
        return text

    def _edit_place(self, holder: Any, key: Any) -> None:
        choose, value = self._random.choice, holder[key]
        match self._random.randrange(8):
            case 0:
                del holder[key]
            case 1:
                holder[key] = deepcopy(choose([*SHAPES, [value], {"name": value}]))
            case 2 if isinstance(holder, list):
                holder += [deepcopy(value) for _ in range(choose([1, 1, 1, 70]))]
            case 2:
                holder[self._edit_word(str(key))] = holder.pop(key)
            case 3 | 4 if isinstance(holder, dict):
                other = choose([key, choose(list(self._parts))])
                holder[other] = deepcopy(choose(self._parts.get(other, [value])))
            case _ if isinstance(value, dict | list):
                holder[key] = deepcopy(choose(self._parts.get(key, [value])))
            case _:
                holder[key] = self._edit_word(str(value))

    def _edit_lines(self, text: str) -> str:
        choose, lines = self._random.choice, text.split("\n")
        at = self._random.randrange(len(lines))
        match self._random.randrange(7):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, choose(lines))
            case 2:
                lines[at] = choose([lines[at].lstrip(), f" {lines[at]}", f"no {lines[at]}", lines[at][:-3]])
            case 3 | 4:
                line = choose(choose(self._lines))
                lines.insert(at, choose([line, self._edit_word(line)]))
            case _:
                lines[at] = self._edit_word(lines[at])
        return "\n".join(lines)

    def _edit_word(self, text: str) -> str:
        choose = self._random.choice
        pattern, others = choose([(r"\d+", NUMBERS), (r"[^\s:]+", WORDS), (r"\S+|$", WORDS + NUMBERS)])
        if not (found := list(re.finditer(pattern, text))):
            return choose(others)
        start, end = choose(found).span()
        return text[:start] + choose(others) + text[end:]


def as_yaml(tree: Any) -> bytes:
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False, encoding="utf-8")


def as_tree(source: bytes) -> Any:
    """None for what is not YAML, or has aliases, which can make a tree without end."""
    try:
        has_aliases = any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(source, yaml.CBaseLoader))
        return None if has_aliases else yaml.load(source, yaml.CBaseLoader)
    except yaml.YAMLError:
        return None


def _places(holder: Any) -> Iterator[Place]:
    for key in holder if isinstance(holder, dict) else range(len(holder)) if isinstance(holder, list) else ():
        yield holder, key
        yield from _places(holder[key])
