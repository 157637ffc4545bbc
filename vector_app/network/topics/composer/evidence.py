"""Looks for each stated item in the finished lab. "Kept" is found, never assumed.

A setting is found by the `line` in its vocabulary, or by a function that `finds` it.
"""

import logging
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from vector_app.language.sentences import abridged
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface, Port
from vector_app.network.blueprint.network import Network, Thing
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.offline import AddressRow, Rehearsal, addresses_of
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.wording import phrase

logger = logging.getLogger(__name__)

MOST_PLACES_SHOWN = 3
LONGEST_VLAN_RANGE = 32


@dataclass(frozen=True)
class Finding:
    is_kept: bool
    detail: str
    """Where it is, as in `R2: ip dhcp pool STAFF`. Or else why it is not there, and the nearest thing."""


@dataclass(frozen=True)
class ConfigLine:
    device: Device
    heading: str
    """What it is indented under, if anything."""
    text: str

    def __str__(self) -> str:
        return f"{self.device}: {self.heading}, {self.text}" if self.heading else f"{self.device}: {self.text}"


class Solved:
    """A finished lab, to look things up in."""

    def __init__(
        self, network: Network, lab: Lab, prepared: Sequence[Step], lessons: Mapping[str, Sequence[str]]
    ) -> None:
        """`lessons` has the ids of each present topic's tasks, whether the learner does them or they were typed."""
        self.network, self.lab, self._prepared, self.lessons = network, lab, prepared, lessons
        self.devices = {device.name: device for device in lab.topology.devices}

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self.lab.topology, self.lab.configs, self.lab.solution)

    @cached_property
    def running(self) -> dict[str, Config]:
        """The solved configs, typed, by device."""
        return {name: device.running for name, device in self._rehearsal.devices.items()}

    @cached_property
    def addresses(self) -> list[AddressRow]:
        return addresses_of(self.lab.topology, self._rehearsal.devices)

    def rows_of(self, thing: Device | Interface) -> list[AddressRow]:
        """The addresses that the solved configs give it."""
        if isinstance(thing, Device):
            return [row for row in self.addresses if row.device == thing.name]
        return [row for row in self.rows_of(thing.device) if row.interface == thing.name]

    def shown(self, row: AddressRow) -> str:
        return f"{row.device} {ports.short(row.interface)}: {row.address or 'DHCP'}"

    def peers(self, device: Device) -> list[str]:
        """What it is cabled to."""
        return list(dict.fromkeys(end.device for end in self.lab.topology.peers(device.name).values()))

    @cached_property
    def config(self) -> list[ConfigLine]:
        """Every device's solved config."""
        return [line for name, texts in self._rehearsal.configs().items() for line in self._lines(name, texts)]

    @cached_property
    def typed(self) -> list[ConfigLine]:
        """What was typed to get there, in which a password is still legible and a default is still spelt out."""
        steps = [*self._prepared, *self.lab.solution]
        return [line for step in steps for line in self._lines(step.device, step.commands)]

    def matching(self, pattern: str, under: str = "", *, typed: bool = False) -> list[ConfigLine]:
        """The lines that the pattern matches whole, under headings that start as `under` does."""
        lines = self.typed if typed else self.config
        return [line for line in lines if re.fullmatch(pattern, line.text) and re.match(under, line.heading)]

    def is_in(self, scope: Scope, line: ConfigLine) -> bool:
        """Whether a line is on the scope's device and, if it is under an interface, on the scope's interface."""
        things: list[Thing] = [line.device]
        if name := _interface_of(line):
            addressed = [each for each in self.network.interfaces(line.device) if each.name == name]
            things = [*addressed, Port(line.device, name)]
            scope = scope.model_copy(update={"item": None, "vlan": scope.vlan if addressed else None})
        else:
            scope = Scope(device=scope.device, group=scope.group)
        return self.network.covers(scope, *things)

    def _lines(self, name: str, texts: Sequence[str]) -> Iterator[ConfigLine]:
        if not (device := self.network.device(name)):
            return
        heading = ""
        for text in texts:
            if text.startswith(" "):
                yield ConfigLine(device, heading, text.strip())
            else:
                heading = text
                yield ConfigLine(device, "", text)


Finder = Callable[[Statement, Solved], Finding]
FINDERS: dict[str, Finder] = {}


def finds(*keys: str) -> Callable[[Finder], Finder]:
    """For settings that no one config line shows."""

    def register(finder: Finder) -> Finder:
        FINDERS.update(dict.fromkeys(keys, finder))
        return finder

    return register


def found(places: Sequence[object], otherwise: str) -> Finding:
    """Kept in these places, if there are any."""
    if places:
        return Finding(True, abridged(list(dict.fromkeys(map(str, places))), MOST_PLACES_SHOWN))
    return Finding(False, otherwise)


def compared(statement: Statement, actual: object) -> Finding:
    if actual == statement.typed:
        return Finding(True, str(statement))
    return Finding(False, phrase("other_value", actual=actual, what=statement))


def account_for(solved: Solved, asked: Blueprint, met: Mapping[str, str]) -> list[Requirement]:
    """A row for each quote. It is kept only if all that it states is."""
    findings: dict[str, list[Finding]] = {}
    for statement in asked.stated:
        if statement.key == "lab.goal" and statement.typed in met:
            finding = Finding(True, met[statement.typed])
        else:
            finding = find(statement, solved)
        findings.setdefault(statement.quote or str(statement), []).append(finding)
    rows = []
    for quote, each in findings.items():
        missed = [finding for finding in each if not finding.is_kept]
        detail = "; ".join(dict.fromkeys(finding.detail for finding in missed or each))
        rows.append(Requirement(quote=quote, state=State.NOT_KEPT if missed else State.KEPT, detail=detail))
    for remark in asked.remarks:
        if remark.state is State.NOT_READ and remark.quote in met:
            rows.append(Requirement(quote=remark.quote, state=State.KEPT, detail=met[remark.quote]))
        else:
            rows.append(remark)
    return rows


def find(statement: Statement, solved: Solved) -> Finding:
    named = [name for name in (statement.scope.device, statement.scope.peer) if name]
    if statement.value is not False and not all(map(solved.network.device, named)):
        return Finding(False, phrase("no_place", what=statement))
    try:
        return FINDERS.get(statement.key, find_line)(statement, solved)
    except Exception:
        # The lab is made, so a fault in one finder should cost its row and not the lab.
        logger.exception("The finder of %s failed", statement.key)
        return Finding(False, phrase("finder_failed", what=statement))


def find_line(statement: Statement, solved: Solved) -> Finding:
    """By the setting's `line`, in which `{value}`, `{vlan}` and `{item}` stand for the statement's own."""
    words, scope = statement.setting.words, statement.scope
    template = words.line.get(str(statement.value).lower(), "") if isinstance(words.line, dict) else words.line
    if not template:
        return Finding(False, phrase("not_looked_for", what=statement))
    is_absence = statement.value is False and not isinstance(words.line, dict)

    def lines_with(value: str) -> list[ConfigLine]:
        pattern, under = _pattern(template, scope, value), _pattern(words.under, scope, value)
        return [line for line in solved.matching(pattern, under, typed=words.hidden) if solved.is_in(scope, line)]

    narrower = [other.scope for other in solved.network.stated(statement.key) if other.scope.rank > scope.rank]

    def is_its_own(line: ConfigLine) -> bool:
        return not any(solved.is_in(other, line) for other in narrower)

    value = ",".join(map(str, statement.typed)) if isinstance(statement.typed, list) else str(statement.typed)
    lines = lines_with(f"(?i:{re.escape(value)})" if ":" in value else re.escape(value))
    if is_absence:
        stray = [line for line in lines if is_its_own(line)]
        return Finding(not stray, phrase("has_instead", line=stray[0]) if stray else phrase("absent", what=statement))
    others = [line for line in lines_with(r"\S.*") if line not in lines and is_its_own(line)]
    if others and (not lines or not (words.many or words.item)):
        return Finding(False, phrase("has_instead", line=others[0]))
    if scope.group and (bare := _without_line(solved, scope, lines, narrower)):
        return Finding(False, phrase("not_on", what=statement, devices=bare))
    return found(lines, phrase("no_place", what=statement))


def _pattern(template: str, scope: Scope, value: str) -> str:
    vlan = rf"(?:\S+,)?(?:{_naming(scope.vlan)})(?:,\S+)?" if scope.vlan else r"\S+"
    item = re.escape(scope.item) if scope.item else r"\S+"
    return template.replace("{vlan}", vlan).replace("{item}", item).replace("{value}", value)


def _naming(vlan: int) -> str:
    """A pattern for a VLAN's number, or a range that has it, since a config lists 10,11,12 as 10-12."""
    firsts = "|".join(map(str, range(max(vlan - LONGEST_VLAN_RANGE, 1), vlan + 1)))
    lasts = "|".join(map(str, range(vlan, vlan + LONGEST_VLAN_RANGE + 1)))
    return f"{vlan}|(?:{firsts})-(?:{lasts})"


def _without_line(solved: Solved, scope: Scope, lines: list[ConfigLine], narrower: list[Scope]) -> list[Device]:
    """The learner's devices of a group that lack it, unless something else was stated for them."""
    network = solved.network
    excused = {line.device for line in lines}
    for other in narrower:
        excused.update(network.devices_in(other))
    return [device for device in network.devices_in(scope) if device in network.managed and device not in excused]


def _interface_of(line: ConfigLine) -> str | None:
    name = line.heading.removeprefix("interface ")
    if name == line.heading or name.startswith("range"):
        return None
    return ports.canonical(name)
