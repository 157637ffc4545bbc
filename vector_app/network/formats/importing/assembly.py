"""Nodes and cables as another tool's file has them, made into a lab."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import ValidationError

from vector_app.network.formats.importing.ios_config import read_ios
from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.source import within_limit
from vector_app.network.formats.importing.unstated import credentials, restore
from vector_app.network.ios import device as ios
from vector_app.network.ios.loading import Loader
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint, Link, Topology
from vector_app.network.lab.yaml_reader import Unreadable

LONGEST_NAME = 32
MOST_PORTS = 64

_INTERFACE = re.compile(r"\s*int\w*\s+([A-Za-z]+ ?[0-9/]+)\s*", re.IGNORECASE)


@dataclass
class Node:
    name: str
    kind: DeviceKind
    ports: list[str] = field(default_factory=list)
    """Those that the file lists, with or without a cable."""
    lines: list[str] = field(default_factory=list)
    """Its config, in the commands of our consoles."""
    position: tuple[float, float] | None = None
    services: list[int] = field(default_factory=list)


def device_names(labels: Mapping[str, str], report: Report) -> dict[str, str]:
    """A name for each node: its label wherever that can be a device's name."""
    wanted = {key: _as_name(label) or _as_name(key) or "node" for key, label in labels.items()}
    names: dict[str, str] = {}
    for key in sorted(labels, key=lambda key: wanted[key] != labels[key]):
        taken = {name.lower() for name in names.values()}
        numbered = (f"{wanted[key][: LONGEST_NAME - 4]}-{number}" for number in range(2, len(labels) + 2))
        names[key] = next(name for name in (wanted[key], *numbered) if name.lower() not in taken)
        if names[key] != labels[key]:
            report.change(names[key], f"is {labels[key][:60]!r} in the file")
    return names


def _as_name(label: str) -> str:
    plain = "".join(each for each in unicodedata.normalize("NFKD", label) if not unicodedata.combining(each))
    name = re.sub(r"[^A-Za-z0-9_-]+", "-", plain).strip("-_")
    return (f"N{name}" if name[:1].isdigit() else name)[:LONGEST_NAME]


def physical_port(label: str) -> str | None:
    """The port of a router or a switch that a label names, if it names one that takes a cable."""
    try:
        port = ports.canonical(label.capitalize())
    except ValueError:
        return None
    return port if ports.is_physical(port) else None


def cable(a: tuple[str, str], b: tuple[str, str]) -> Link:
    return Link(a=Endpoint(device=a[0], port=a[1]), b=Endpoint(device=b[0], port=b[1]))


def assemble(title: str, guide: str, nodes: list[Node], links: list[Link], report: Report) -> Lab:
    if not nodes:
        reasons = "; ".join(dict.fromkeys(remark.text for remark in report.dropped if remark.device))
        raise Unreadable(None, f"none of its nodes can run here ({' '.join(reasons.split())[:300]})")
    within_limit(sum(len(node.lines) for node in nodes))
    cabled = _topology((Device(name=node.name, kind=node.kind) for node in nodes), links)
    devices = {node.name: _device(node, cabled) for node in nodes}
    topology = _topology(devices.values(), links)
    configs, typed = {}, {}
    for node in nodes:
        blank = ios.Device(node.name, node.kind, topology.ports(node.name))
        if node.kind is DeviceKind.HOST:
            configs[node.name] = _host_config(blank, node.lines, report)
        elif devices[node.name].runs_ios and node.lines:
            typed[node.name] = read_ios(blank, _on_own_ports(node, blank.ports, report), report)
    sources = {node.name: node.lines for node in nodes}
    restore(typed, sources, report)
    for name, config in typed.items():
        configs[name] = config.lines(explicit=True)
        found = credentials(name, config, [*sources[name], *guide.splitlines()], report)
        devices[name] = devices[name].model_copy(update={"credentials": found})
    return Lab(
        title=title,
        made_by=f"imported from {report.source}",
        scenario=guide,
        topology=_topology(devices.values(), links),
        configs={name: configs[name] for name in devices if configs.get(name)},
    )


def _topology(devices: Iterable[Device], links: list[Link]) -> Topology:
    try:
        return Topology(devices=list(devices), links=links)
    except ValidationError as error:
        raise Unreadable(None, error.errors()[0]["msg"].removeprefix("Value error, ")[:300]) from None


def _device(node: Node, cabled: Topology) -> Device:
    has = cabled.ports(node.name)
    families = {ports.family(port) for port in node.ports}
    named = [port for port in _configured_ports(node.lines) if ports.family(port) in families or not families]
    wanted = dict.fromkeys([*node.ports, *named] if node.kind is not DeviceKind.UNMANAGED_SWITCH else [])
    peers = cabled.peers(node.name)
    spare = [] if wanted.keys() <= set(has) else [port for port in wanted if port not in peers]
    return Device(
        name=node.name, kind=node.kind, position=node.position, spare_ports=spare[:MOST_PORTS], services=node.services
    )


def _configured_ports(lines: list[str]) -> Iterable[str]:
    return filter(None, (physical_port(found[1]) for found in map(_INTERFACE.fullmatch, lines) if found))


def _on_own_ports(node: Node, own: list[str], report: Report) -> list[str]:
    """A config saved on another image of the same device has the right port numbers in the wrong family."""
    named, has = set(map(ports.family, _configured_ports(node.lines))), set(map(ports.family, own))
    if len(named) != 1 or len(has) != 1 or named == has:
        return node.lines
    [old], [new] = named, has
    report.change(node.name, f"its config names {old} ports, which are taken for its {new} ports")
    return [re.sub(rf"\b{old}(?=[0-9])", new, line) for line in node.lines]


def _host_config(blank: ios.Device, lines: list[str], report: Report) -> list[str]:
    loader = Loader(blank)
    accepted = []
    for line in lines:
        if (exchange := loader.read(line)).error:
            report.drop(blank.name, f"refused: {exchange.output}", line, count=0)
        else:
            accepted.append(line)
    return accepted
