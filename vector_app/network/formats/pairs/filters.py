"""A task that spells out an access list is held to it for every packet, and to the places that it names."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from vector_app.network.formats.pairs.changes import Change
from vector_app.network.formats.pairs.pair import Pair
from vector_app.network.formats.pairs.statements import Statement
from vector_app.network.ios.acl_text import entry_text
from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.acl import ListApplied
from vector_app.network.lab.checks.policy import LoginPolicy, SameDecisions


def filter_checks(pair: Pair, changes: Iterable[tuple[str, Change]]) -> Iterator[Check]:
    for device, change in changes:
        config, statement = pair.solved[device], change.statement
        if change.removes:
            continue
        if statement.text.startswith("ip access-group "):
            yield from _applied(device, config, statement)
        elif statement.text.startswith("ip access-list "):
            name = statement.text.split()[-1]
            if entries := _entries(config, name):
                yield SameDecisions(device=device, name=name, entries=entries)
        elif statement.text.startswith("access-class ") and statement.under == "line vty 0":
            yield from _on_lines(device, config)


def _applied(device: str, config: Config, statement: Statement) -> Iterator[ListApplied]:
    *_, name, direction = statement.text.split()
    if found := config[AccessLists].in_force(name):
        place = {"interface": statement.under.removeprefix("interface "), "direction": direction}
        yield ListApplied.model_validate({"device": device, "name": name, "kind": found.kind, **place})


def _on_lines(device: str, config: Config) -> Iterator[LoginPolicy]:
    vtys = config[Lines].vtys
    name = vtys[0].access_class
    guarded = list(takewhile(lambda line: line.access_class == name, vtys))
    if entries := _entries(config, name):
        yield LoginPolicy(device=device, name=name, entries=entries, last=len(guarded) - 1)


def _entries(config: Config, name: str | None) -> list[str]:
    found = config[AccessLists].in_force(name)
    return [entry_text(entry) for _, entry in found.in_order()] if found else []
