"""Two labs that are one network, before and after."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Self

from vector_app.language.sentences import abridged
from vector_app.network.formats.importing.unstated import MOST_WORDS_TRIED, USUAL_PASSWORD
from vector_app.network.formats.pairs.statements import Statement, statements
from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.nat import Nat
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind, Topology

MOST_NAMED = 3
MOST_PORTS_OPENED = 4
WEB = 80

_PASSWORD = re.compile(r"\b(?:password|secret) (?:0 )?([^\s$]+)\s*$", re.MULTILINE)


class NotAPair(ValueError):
    """No graded lab can be made of the two files. The message says why, in one line."""


@dataclass(frozen=True)
class Pair:
    start: Lab
    """With no tasks, and on a topology that serves both files."""
    solved: dict[str, Config]
    passwords: tuple[str, ...]
    """Words that a hashed password may turn out to be."""
    opened: list[int]
    """TCP ports that every host was made to answer on, since a filter or a translation cannot be seen otherwise."""

    @classmethod
    def of(cls, start: Lab, solved: Lab) -> Self:
        """A solved lab that has tasks stands for its network once they are done."""
        _require_same("devices", *({f"{d.name} ({d.kind})" for d in lab.topology.devices} for lab in (start, solved)))
        _require_same("cables", *(set(_cables(lab.topology)) for lab in (start, solved)))
        devices = Rehearsal(solved.topology, solved.configs, solved.solution).devices
        configs = {name: device.running for name, device in devices.items()}
        opened = list(dict.fromkeys(_ports_that_matter(configs.values())))[:MOST_PORTS_OPENED]
        topology = _for_both(start.topology, solved.topology, opened)
        bare = start.model_copy(update={"topology": topology, "tasks": [], "baseline": []})
        pair = cls(bare, configs, _passwords(start, solved), opened if topology.of_kind(DeviceKind.HOST) else [])
        pair._require_work()
        return pair

    def statements(self, config: Config) -> list[Statement]:
        return statements(config, self.passwords)

    def _require_work(self) -> None:
        topology = self.start.topology
        devices = Rehearsal(topology, self.start.configs).devices
        changed = [name for name, device in devices.items() if self._differs(device.running, self.solved[name])]
        if not changed:
            raise NotAPair("The two files have no difference that has any effect, so there is no task to set.")
        typist = Typist(topology, devices)
        for name in (name for name in changed if topology.device(name).runs_ios):
            *_, last = typist.type(Step(device=name, commands=["enable", ""]))
            if not last.prompt.endswith("#"):
                raise NotAPair(f"{name} starts locked, and the starting file does not give its password.")

    def _differs(self, one: Config, other: Config) -> bool:
        return any(not each.is_kept for each in {*self.statements(one)} ^ {*self.statements(other)})


def _require_same(things: str, start: set[str], solved: set[str]) -> None:
    sides = [
        f"only the {side} file has {abridged(sorted(only), MOST_NAMED)}"
        for side, only in (("starting", start - solved), ("solved", solved - start))
        if only
    ]
    if sides:
        raise NotAPair(f"The two files are not a pair, since their {things} differ: {'; '.join(sides)}.")


def _cables(topology: Topology) -> Iterator[str]:
    """An unmanaged switch's ports are all alike."""
    for link in topology.links:
        yield " -- ".join(
            sorted(str(end) if topology.device(end.device).has_console else end.device for end in link.ends)
        )


def _for_both(start: Topology, solved: Topology, opened: list[int]) -> Topology:
    devices = []
    for device in start.devices:
        other = solved.device(device.name)
        spare = list(dict.fromkeys([*device.spare_ports, *other.spare_ports]))
        services = sorted({*device.services, *other.services, *opened}) if device.kind is DeviceKind.HOST else []
        devices.append(device.model_copy(update={"spare_ports": spare, "services": services}))
    return start.model_copy(update={"devices": devices})


def _ports_that_matter(configs: Iterable[Config]) -> Iterator[int]:
    for config in configs:
        yield from (mapping.local_port for mapping in config[Nat].static if mapping.protocol == "tcp")
        for entry in (entry for each in config[AccessLists].in_order() for entry in each.entries.values()):
            if entry.protocol == "tcp" and entry.destination_ports:
                yield from filter(None, entry.destination_ports.numbers)
        if config[Nat].static or config[Nat].dynamic:
            yield WEB


def _passwords(*labs: Lab) -> tuple[str, ...]:
    given = [each for lab in labs for device in lab.topology.devices if (each := device.credentials)]
    lines = [
        line for lab in labs for each in (*lab.configs.values(), *(s.commands for s in lab.solution)) for line in each
    ]
    words = [word for each in given for word in (each.password, each.enable) if word]
    words += _PASSWORD.findall("\n".join([*lines, *(lab.scenario.replace("`", "") for lab in labs)]))
    return (USUAL_PASSWORD, *islice(dict.fromkeys(words), MOST_WORDS_TRIED))
