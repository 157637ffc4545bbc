"""The finished lab as text and addresses, to search with no regard to settings."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address

from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.evidence import Solved

Address = IPv4Address | IPv6Address
ADDRESS = re.compile(r"\d+\.\d+\.\d+\.\d+|[\dA-Fa-f]*:[\dA-Fa-f]*:[\dA-Fa-f:]*")


class FinishedLab:
    def __init__(self, solved: Solved) -> None:
        self.solved = solved
        self.kinds = {name: device.kind for name, device in solved.devices.items()}
        self._lines: dict[str, list[str]] = {name: [] for name in self.kinds}
        for line in (*solved.config, *solved.typed):
            self._lines[line.device.name].append(f"{line.heading} > {line.text}" if line.heading else line.text)
        for task in solved.lab.tasks:
            for step in task.fault.steps if task.fault else ():
                self._lines[step.device] += step.commands
        for row in solved.addresses:
            self._lines[row.device].append(f"interface {row.interface} > has {row.address}")

    def config(self, devices: Collection[str] = ()) -> str:
        """Of those devices, or of all. A line under a heading is `heading > line`."""
        return "\n".join(line for name in devices or self.kinds for line in self._lines[name])

    @cached_property
    def guide(self) -> str:
        lab = self.solved.lab
        parts = [lab.title, lab.scenario, *lab.objectives, *lab.preconfigured]
        for task in lab.tasks:
            parts += [task.title, task.goal, task.why, task.hint, *map(str, task.checks)]
            parts += [command for step in task.verify for command in step.commands]
        return "\n".join(parts)

    @cached_property
    def commands(self) -> list[str]:
        """Those with which the guide has the learner look at the result."""
        steps = [step for task in self.solved.lab.tasks for step in task.verify]
        return list(dict.fromkeys(command for step in steps for command in step.commands))

    def tells(self, secret: str) -> bool:
        devices = self.solved.lab.topology.devices
        given = [value for device in devices if device.credentials for _, value in device.credentials]
        typed = [line for step in self.solved.lab.solution for line in step.commands]
        return secret in given or secret in "\n".join([self.guide, *typed])

    @cached_property
    def everything(self) -> str:
        return "\n".join([*self.kinds, self.config(), self.guide])

    @cached_property
    def addresses(self) -> set[Address]:
        return addresses_in(self.everything)

    def far_ends(self, device: str) -> list[str]:
        return [end.device for end in self.solved.lab.topology.peers(device).values()]

    def neighbours(self, device: str) -> set[str]:
        """Those that it is cabled to, or shares a subnet with."""
        rows = [row for row in self.solved.addresses if row.address]
        own = {row.address.network for row in rows if row.address and row.device == device}
        return {*self.far_ends(device), *(row.device for row in rows if row.address and row.address.network in own)}

    def has_port(self, name: str, devices: Collection[str]) -> bool:
        """Whether it is cabled, or has a line of its own."""
        if any(name in self.solved.lab.topology.peers(device) for device in devices or self.kinds):
            return True
        spellings = "|".join(map(re.escape, (name, ports.short(name))))
        return bool(re.search(rf"(?:{spellings})(?![\d/])(?:\S* >|$)", self.config(devices), re.MULTILINE))

    def unnamed(self, kind: DeviceKind, message: str) -> list[str]:
        """The devices that the message does not name. One may stand in for a device that it does."""
        names = [name for name, each in self.kinds.items() if each is kind and not name.startswith("ISP")]
        return [name for name in names if not has_word(message, name, re.IGNORECASE)]

    def owners(self, address: Address) -> list[str]:
        return [row.device for row in self.solved.addresses if row.address and row.address.ip == address]

    def is_configurable(self, device: str) -> bool:
        return self.kinds.get(device) in (DeviceKind.ROUTER, DeviceKind.SWITCH)


def addresses_in(text: str) -> set[Address]:
    found = set()
    for written in set(ADDRESS.findall(text)):
        with suppress(ValueError):
            found.add(ip_address(written))
    return found


def has_word(text: str, word: str, flags: int = 0) -> bool:
    return bool(re.search(rf"(?<![A-Za-z0-9]){re.escape(word)}(?![A-Za-z0-9])", text, flags))
