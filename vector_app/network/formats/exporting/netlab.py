"""netlab, on Cisco IOL. netlab cables the lab, and the lab's own configs go in as custom configuration templates."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from vector_app.network.formats.exporting import export
from vector_app.network.formats.exporting.export import STARTING, Export, as_text
from vector_app.network.formats.exporting.ios import boot_limits, iol_port, ios_lines, speed_limits
from vector_app.network.formats.exporting.linux import host_commands, hub_commands
from vector_app.network.formats.exporting.renaming import Renaming
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines, Users
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint
from vector_app.network.lab.yaml_writer import write_data

TARGET = "netlab"
USAGE = "Run `netlab up` in this folder. It needs containerlab and Cisco's IOL images."
DEVICES = {DeviceKind.ROUTER: "iol", DeviceKind.SWITCH: "ioll2"}
LONGEST_NAME = 32


def as_netlab(original: Lab) -> Export:
    renaming = Renaming.of(original.topology, iol_port)
    lab = renaming.lab(original)
    stages = export.stages(lab)
    files, limits = {}, ["Addresses and protocols are in the config templates, not in netlab's modules."]
    for stage, configs in stages.items():
        files["topology.yml" if stage == STARTING else f"{stage}.yml"] = write_data(_topology(lab, stage))
        for device in lab.topology.devices:
            files[f"{stage}/{device.name}.j2"] = _literal(as_text(_lines(lab, device, configs)))
        for name, config in configs.items():
            if config[Users].by_name or config[Lines].vtys != Lines().vtys:
                limits.append(f"{name}: the lab changes the logins that netlab uses, so `netlab connect` may fail.")
    limits += [*boot_limits(stages.values()), *speed_limits(original, renaming, stages.values())]
    return export.with_readme(original, TARGET, files | export.pages(lab, TARGET), limits, USAGE, renaming)


def _topology(lab: Lab, stage: str) -> dict[str, Any]:
    return {
        "name": export.slug(lab.title)[:16].strip("-"),
        "provider": "clab",
        "defaults": {"const": {"MAX_NODE_ID_LENGTH": LONGEST_NAME}},
        "nodes": {
            device.name: {"device": DEVICES.get(device.kind, "linux"), "config": [stage]}
            | ({"loopback": False} if device.runs_ios else {})
            for device in lab.topology.devices
        },
        "links": [
            {"interfaces": [{"node": end.device, "ifindex": _index(end)} for end in link.ends], "prefix": False}
            for link in lab.topology.links
        ],
    }


def _index(end: Endpoint) -> int:
    module, _, port = ports.number(end.port).rpartition("/")
    return 4 * int(module or 0) + int(port)


def _lines(lab: Lab, device: Device, configs: Mapping[str, Config]) -> Iterator[str]:
    cabled = lab.topology.peers(device.name)
    if not device.runs_ios:
        yield "#!/bin/sh"
        commands = host_commands(device, configs[device.name]) if device.has_console else hub_commands(cabled)
        yield from (command.replace("route add default", "route replace default") for command in commands)
        return
    config = configs[device.name]
    # netlab leaves a switch's ports routed.
    switched = {f"interface {name}" for name in cabled if not config.interfaces[name].routed}
    for line in ios_lines(config)[:-1]:
        yield line
        yield from [" switchport"] * (line in switched)


def _literal(text: str) -> str:
    """A Jinja template that renders as `text`."""
    return re.sub(r"\{(?=[{%#])|(?<=\{)\{", "{{ '{' }}", text)
