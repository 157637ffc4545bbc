from collections.abc import Iterator

from vector_app.network.ios.config.policy import Clause, Policy
from vector_app.network.ios.console import Console
from vector_app.network.ios.modes import USER


@USER.command("show ip prefix-list [<name:word>]")
def prefix_lists(console: Console, name: str | None = None) -> list[str]:
    """List IP prefix lists."""
    lines = []
    for each, prefixes in sorted(console.config[Policy].prefix_lists.items()):
        if name in (None, each):
            lines.append(f"ip prefix-list {each}: {len(prefixes.rules)} entries")
            lines += [f"   seq {sequence} {rule}" for sequence, rule in prefixes.in_order()]
    return lines


@USER.command("show ip as-path-access-list [<number:1-500>]")
def path_lists(console: Console, number: int | None = None) -> list[str]:
    """List AS path access lists."""
    return [
        line
        for each, rules in sorted(console.config[Policy].path_lists.items())
        if number in (None, each)
        for line in (f"AS path access list {each}", *(f"    {rule}" for rule in rules))
    ]


@USER.command("show route-map [<name:word>]")
def route_maps(console: Console, name: str | None = None) -> list[str]:
    """Route map information."""
    maps = console.config[Policy].route_maps
    if name and name not in maps:
        return [f"route-map {name} not found"]
    return [
        line
        for each, clauses in sorted(maps.items())
        if name in (None, each)
        for sequence, clause in sorted(clauses.items())
        for line in (f"route-map {each}, {clause.action}, sequence {sequence}", *_clause(clause))
    ]


def _clause(clause: Clause) -> Iterator[str]:
    yield "  Match clauses:"
    for label, values in (
        ("ip address (access-lists):", clause.access_lists),
        ("ip address prefix-lists:", clause.prefix_lists),
        ("as-path (as-path filter):", clause.path_lists),
        ("tag", clause.tags),
    ):
        if values:
            yield " ".join([f"    {label}", *map(str, values)])
    yield "  Set clauses:"
    yield from (f"    {attribute} {value}" for attribute, value in clause.sets.items())
    yield "  Policy routing matches: 0 packets, 0 bytes"
