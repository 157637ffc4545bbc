"""A stage's changes as the requirement that a learner reads."""

from collections.abc import Iterator
from dataclasses import replace

from vector_app.language.sentences import listed
from vector_app.network.formats.pairs.changes import Change, Stage, blocks
from vector_app.network.formats.pairs.statements import Statement
from vector_app.network.formats.pairs.subjects import has_own_words, in_words
from vector_app.network.formats.rendering import plain
from vector_app.network.lab import ports

LINES = {"line con 0": "the console line", "line aux 0": "the auxiliary line"}


def goal(stages: list[Stage]) -> str:
    """One item for each thing to set. Ports that are set alike share an item, and so do devices."""
    devices: dict[str, list[str]] = {}
    for stage in stages:
        for device, changes in stage.changes.items():
            for item in _items(changes):
                devices.setdefault(item, []).append(f"**{plain(device)}**")
    items = (f"- On {listed(dict.fromkeys(names))}{item}." for item, names in devices.items())
    return "\n".join(["Configure the following:", "", *items])


def _items(changes: list[Change]) -> Iterator[str]:
    by_heading: dict[str, list[Change]] = {}
    for heading, group in blocks(changes):
        by_heading.setdefault(heading, []).extend(group)
    interfaces: dict[str, list[str]] = {}
    for heading, group in by_heading.items():
        clauses = list(dict.fromkeys(map(_clause, group)))
        if not heading:
            yield from (f": {clause}" for clause in clauses)
        elif heading.startswith("interface "):
            interfaces.setdefault("; ".join(clauses), []).append(ports.short(heading.removeprefix("interface ")))
        else:
            yield f", {_place(heading)}: {('; then ' if group[0].statement.whole else '; ').join(clauses)}"
    yield from (f", {listed(names)}: {clauses}" for clauses, names in interfaces.items())


def _place(heading: str) -> str:
    if heading.startswith("line vty "):
        return f"vty {heading.removeprefix('line vty ').replace(' ', ' to ')}"
    return LINES.get(heading) or in_words(Statement(heading)).strip()


def _clause(change: Change) -> str:
    if not change.removes:
        return in_words(change.statement).strip()
    opposite = replace(change.statement, text=change.command, words="")
    if "\n" not in opposite.text and has_own_words(opposite):
        return in_words(opposite).strip()
    return f"no longer {in_words(change.statement).strip()}"
