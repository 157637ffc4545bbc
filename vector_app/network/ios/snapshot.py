"""Every device's config at one moment, to be typed into and compared with nothing running."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.loading import load
from vector_app.network.ios.modes import PRIVILEGED
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind, Topology

Lines = tuple[str, ...]
Part = tuple[str, str]
"""A device, and a heading in its config or the first two words of lines that have none."""


@dataclass(frozen=True)
class Snapshot:
    topology: Topology
    configs: Mapping[str, Lines]

    @staticmethod
    def of(topology: Topology, configs: Mapping[str, Sequence[str]]) -> "Snapshot":
        """Spelt as the devices would list them."""
        listed = {}
        for device in topology.devices:
            if device.has_console:
                ports = tuple(topology.ports(device.name))
                listed[device.name] = _typed(device.name, device.kind, ports, tuple(configs.get(device.name, ())), ())
        return Snapshot(topology, listed)

    def after(self, steps: Iterable[Step]) -> "Snapshot":
        """Nobody is asked to log in, since the passwords may have been changed. A line that is refused does nothing."""
        commands: dict[str, list[str]] = {}
        for step in steps:
            commands.setdefault(step.device, []).extend(step.commands)
        configs = dict(self.configs)
        for name, lines in commands.items():
            kind, ports = self.topology.device(name).kind, tuple(self.topology.ports(name))
            configs[name] = _typed(name, kind, ports, configs[name], tuple(lines))
        return Snapshot(self.topology, configs)

    def differences(self, other: "Snapshot") -> set[Part]:
        found = set()
        for name, lines in self.configs.items():
            if lines == other.configs[name]:
                continue
            ours, theirs = _parts(lines), _parts(other.configs[name])
            for heading in ours.keys() | theirs.keys():
                if ours.get(heading) != theirs.get(heading):
                    found.add((name, heading))
        return found


@lru_cache(maxsize=512)
def _typed(name: str, kind: DeviceKind, ports: Lines, config: Lines, commands: Lines) -> Lines:
    device = Device(name, kind, ports)
    device.running, _ = load(device, config)
    console = Console(device)
    if kind is not DeviceKind.HOST:
        console.enter(PRIVILEGED)
    for line in commands:
        console.send(line)
    return tuple(device.running.lines(explicit=True))


def _parts(lines: Lines) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    heading = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if not line.startswith(" "):
            heading = line if following.startswith(" ") else " ".join(line.removeprefix("no ").split()[:2])
        if line.strip() != "!":
            parts.setdefault(heading, []).append(line)
    for heading, part in parts.items():
        # Only in these does the order of the lines count.
        if "access-list" not in heading and not any("address-family" in line for line in part):
            part.sort()
    return parts
