"""A target's names for a lab's ports. Links, configs, checks, guide and diagram all get theirs from `Renaming.port`."""

import re
from collections.abc import Callable, Container, Mapping
from itertools import groupby
from typing import Any, Self

from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint, Link, Topology

Scheme = Callable[[Device, int], str]
"""A target's name for the port in a slot, which counts from 0."""

_PORT = re.compile(
    r"(?<![\w/-])(?P<port>eth\d{1,2}|(?P<family>[EeFfGgTt][A-Za-z]* ?)\d{1,5}(?:/\d{1,2}){0,2})(?![\w/])"
    r"(?P<range> ?- ?(?P<last>\d{1,2})(?![\w/]|\.\d))?"
)
_NAME = re.compile(r"[\w-]+")
_HOLDS_NO_PORT = re.compile(r"\s*(hostname|username|enable (secret|password)|password|name|banner) ")
_NOT_RENAMED = ("device", "id", "type", "kind", "username", "password", "enable", "hostname")


def in_fours(family: str, slot: int) -> str:
    return f"{family}{slot // 4}/{slot % 4}"


class Renaming:
    def __init__(self, names: Mapping[str, Mapping[str, str]]) -> None:
        self._names = names

    @classmethod
    def of(cls, topology: Topology, scheme: Scheme, unchanged: Container[str] = ()) -> Self:
        """A port has the same slot on every device, so that `Gi0/1 on each router` still means one thing."""
        own = {device.name: topology.ports(device.name) for device in topology.devices}
        in_ios = {port for device in topology.devices if device.runs_ios for port in own[device.name]}
        slots = {port: slot for slot, port in enumerate(sorted(in_ios, key=ports.sort_key))}
        names = {}
        for device in topology.devices:
            if device.kind is DeviceKind.HOST:
                slots |= {port: int(ports.number(port)) for port in own[device.name]}
            names[device.name] = {
                port: port if device.name in unchanged else scheme(device, slots[port] if device.has_console else index)
                for index, port in enumerate(own[device.name])
            }
        return cls(names)

    def port(self, device: str, name: str) -> str:
        """A subinterface follows its port. Loopbacks and the like keep their names."""
        parent = ports.parent(name)
        return self._names[device].get(parent, parent) + name.removeprefix(parent)

    def changes(self) -> dict[str, list[tuple[str, str]]]:
        changed = {
            device: [(old, new) for old, new in own.items() if old != new] for device, own in self._names.items()
        }
        return {device: pairs for device, pairs in changed.items() if pairs}

    def text(self, text: str, device: str | None = None) -> str:
        """A port belongs to the device last named in its line, or else to `device`, or else to the first with one."""
        lines = text.split("\n")
        return "\n".join(
            line if device and _HOLDS_NO_PORT.match(line) else _PORT.sub(lambda found: self._one(found, device), line)
            for line in lines
        )

    def _one(self, found: re.Match[str], device: str | None) -> str:
        try:
            port = ports.canonical(found["port"])
        except ValueError:
            return found[0]
        named = reversed(_NAME.findall(found.string, max(found.start() - 200, 0), found.start()))
        owners = (name for name in (*named, device or "", *self._names) if port in self._names.get(name, ()))
        if not (owner := next(owners, None)):
            return found[0]
        stem, _, first = port.rpartition("/")
        span = (
            [f"{stem}/{each}" for each in range(int(first), int(found["last"]) + 1)] if stem and found["last"] else []
        )
        is_range = len(span) > 1 and all(each in self._names[owner] for each in span)
        old = span if is_range else [port]
        if (new := [self.port(owner, each) for each in old]) == old:
            return found[0]
        if (found["family"] or "").strip().lower() != ports.family(port).lower():
            new = list(map(ports.short, new))
        return _ranges(new) if is_range else new[0] + (found["range"] or "")

    def lab(self, lab: Lab) -> Lab:
        """The same lab on the target's ports, for a target whose names our own consoles know too."""
        data = lab.model_dump(mode="json", exclude={"topology", "configs", "title"})
        configs = {name: [self.text(line, name) for line in lines] for name, lines in lab.configs.items()}
        topology = Topology(
            devices=[self._device(device, lab.topology) for device in lab.topology.devices],
            links=list(map(self.link, lab.topology.links)),
        )
        return Lab(title=lab.title, topology=topology, configs=configs, **self._everywhere(data, None))

    def link(self, link: Link) -> Link:
        a, b = (Endpoint(device=end.device, port=self.port(end.device, end.port)) for end in link.ends)
        return Link(a=a, b=b)

    def _device(self, device: Device, topology: Topology) -> Device:
        own, cabled = self._names[device.name], topology.peers(device.name)
        if all(old == new for old, new in own.items()):
            return device
        return device.model_copy(update={"spare_ports": [new for old, new in own.items() if old not in cabled]})

    def _everywhere(self, data: Any, device: str | None) -> Any:
        match data:
            case dict():
                device = data.get("device", device)
                return {
                    key: part if key in _NOT_RENAMED else self._everywhere(part, device) for key, part in data.items()
                }
            case list():
                return [self._everywhere(part, device) for part in data]
            case str():
                return self.text(data, device)
        return data


def _ranges(names: list[str]) -> str:
    """As `interface range` takes them. A range cannot cross from one module to the next."""
    runs = (list(run) for _, run in groupby(names, key=lambda name: name.rpartition("/")[0] or name))
    return ", ".join(run[0] if len(run) == 1 else f"{run[0]} - {run[-1].rpartition('/')[2]}" for run in runs)
