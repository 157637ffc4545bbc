"""The commands that turn one config into the other, a subject at a time. Each is tried on a console first."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import groupby

from vector_app.network.formats.pairs.pair import Pair
from vector_app.network.formats.pairs.statements import Statement
from vector_app.network.formats.pairs.subjects import Subject, subject_of, subjects
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.modes import CONFIG
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind

PASSES = 3
"""A `no` can take more than its own line with it, and the next pass puts that back."""

# Where `no` before the whole line is not the way to undo it.
_UNDOING = [
    (r"no (.+)", r"\1"),
    (r"(ip (?:-6 )?(?:addr|route)) add (.+)", r"\1 del \2"),
    (r"dhclient (.+)", r"dhclient -r \1"),
    (r"crypto key generate .+", "crypto key zeroize rsa\nyes"),
    (r"(banner \w+|transport input|switchport trunk allowed vlan|enable \w+|username \S+|password) .*", r"no \1"),
    (r"(ip(?:v6)? route .+?)(?: \d+)?(?: name \S+)?", r"no \1"),
    (r"(.+)", r"no \1"),
]
_RESTARTS = {"router ospf": "clear ip ospf process", "ipv6 router ospf": "clear ipv6 ospf process"}


@dataclass(frozen=True)
class Change:
    statement: Statement
    removes: bool = False

    @property
    def command(self) -> str:
        text = self.statement.text
        if not self.removes:
            return text
        return next(found.expand(undo) for form, undo in _UNDOING if (found := re.fullmatch(form, text, re.DOTALL)))


@dataclass(frozen=True)
class Stage:
    subject: Subject
    changes: dict[str, list[Change]]
    steps: list[Step]


@dataclass(frozen=True)
class Plan:
    stages: list[Stage]
    left: dict[str, list[Change]]
    """What still differs after them: lines with no effect, and any that no command could change."""


def plan(pair: Pair) -> Plan:
    devices = Rehearsal(pair.start.topology, pair.start.configs).devices
    # Hosts come last, so that what serves them is there when they ask.
    names = sorted(devices, key=lambda name: devices[name].kind is DeviceKind.HOST)
    editors = {name: _Editor(pair, devices[name]) for name in names}
    stages = []
    for subject in subjects():
        before = {name: editor.has for name, editor in editors.items()}
        if changes := {name: made for name, editor in editors.items() if (made := editor.settle(subject))}:
            steps = [_step(devices[name], made, before[name]) for name, made in changes.items()]
            stages.append(Stage(subject, changes, steps))
    return Plan(stages, {name: left for name, editor in editors.items() if (left := editor.differences())})


class _Editor:
    """One device on its way from the starting config to the solved one."""

    def __init__(self, pair: Pair, device: Device) -> None:
        self._pair, self._device = pair, device
        self._wanted = pair.statements(pair.solved[device.name])
        self.has = pair.statements(device.running)

    def differences(self) -> list[Change]:
        """What is under a heading goes when the heading does."""
        has, wanted = set(self.has), set(self._wanted)
        stale = [each for each in self.has if each not in wanted]
        going = {each.text for each in stale if not each.under}
        blocks = {each.block for each in wanted}
        stale = [each for each in stale if not each.under or (each.under in blocks and each.under not in going)]
        new = sorted((each for each in self._wanted if each not in has), key=_is_on_interface)
        return [*(Change(each, removes=True) for each in reversed(stale)), *map(Change, new)]

    def settle(self, subject: Subject) -> list[Change]:
        made: list[Change] = []
        for _ in range(PASSES):
            due = [each for each in self.differences() if self._belongs(each, subject) and not each.statement.is_kept]
            if not due:
                break
            before = self.has
            config = deepcopy(self._device.running)
            accepted = [change for change in self._needed(due) if self._type(config, change)]
            if (after := self._pair.statements(config)) == before:
                break
            self._device.running, self.has = config, after
            made += accepted
        return made

    def _belongs(self, change: Change, subject: Subject) -> bool:
        """The last subject also takes what an earlier one could not do yet."""
        config = self.has if change.removes else self._wanted
        return subject is subjects()[-1] or subject_of(change.statement, config) is subject

    def _needed(self, changes: list[Change]) -> list[Change]:
        """A line needs no `no` if a new one takes its place."""
        trial = deepcopy(self._device.running)
        for change in changes:
            if not change.removes:
                self._type(trial, change)
        stays = set(self._pair.statements(trial))
        return [each for each in changes if not each.removes or each.statement.whole or each.statement in stays]

    def _type(self, config: Config, change: Change) -> bool:
        device = Device(self._device.name, self._device.kind, self._device.ports)
        device.running = config
        console = Console(device)
        if device.kind is not DeviceKind.HOST:
            console.enter(CONFIG)
        return not any(console.send(line).error for line in _lines([change]))


def _is_on_interface(statement: Statement) -> bool:
    return statement.block.startswith("interface ")


def _step(device: Device, changes: list[Change], had: list[Statement]) -> Step:
    if device.kind is DeviceKind.HOST:
        return Step(device=device.name, commands=list(_lines(changes)))
    commands = ["enable", "configure terminal", *_lines(changes), "end"]
    # A process that is running keeps its router ID until it is restarted.
    running = {each.text for each in had}
    for heading in dict.fromkeys(each.statement.under for each in changes if "router-id" in each.statement.text):
        if heading in running and (restart := _RESTARTS.get(heading.rpartition(" ")[0])):
            commands += [restart, "yes"]
    return Step(device=device.name, commands=commands)


def _lines(changes: list[Change]) -> Iterator[str]:
    is_inside = False
    for heading, group in blocks(changes):
        if is_inside and not heading:
            # Otherwise a line such as `no ip routing` could be taken for one of the block's own.
            yield " exit"
        is_inside = bool(heading)
        yield from [heading] if heading else []
        for change in group:
            # A question mark at the end of a line would ask for help.
            text = change.command + " " * change.command.endswith("?")
            yield from f"{' ' * is_inside}{text}".split("\n")


def blocks(changes: Iterable[Change]) -> list[tuple[str, list[Change]]]:
    """Runs of changes under one heading. A new heading is not repeated, and vty lines that change alike are joined."""
    changes = list(changes)
    headings = {each.statement.under for each in changes}
    vtys: dict[str, list[Change]] = {}
    rest = []
    for each in changes:
        if each.statement.under.startswith("line vty"):
            vtys.setdefault(each.statement.under, []).append(each)
        elif each.removes or each.statement.under or each.statement.text not in headings:
            rest.append(each)
    found = [(under, list(group)) for under, group in groupby(rest, key=lambda each: each.statement.under)]
    numbered = sorted((int(under.rpartition(" ")[2]), group) for under, group in vtys.items())
    for _, run in groupby(enumerate(numbered), lambda at: (at[1][0] - at[0], [each.command for each in at[1][1]])):
        (first, group), *others = (line for _, line in run)
        found.append((f"line vty {first}{f' {others[-1][0]}' if others else ''}", group))
    return found
