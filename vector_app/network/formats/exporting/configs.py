"""Configs to paste into Packet Tracer, GNS3 or real equipment, and the table to cable them by."""

from collections.abc import Iterator

from vector_app.network.formats.exporting import export
from vector_app.network.formats.exporting.export import Export, as_text
from vector_app.network.formats.exporting.ios import ios_lines
from vector_app.network.formats.exporting.renaming import Renaming
from vector_app.network.formats.rendering import TEMPLATES
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.vlans import PortMode, Switchport
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Device

TARGET = "Packet Tracer, GNS3 or real equipment"
USAGE = (
    "Cable the devices as `cabling.md` says, and paste each file in `starting/` into its device's console. "
    "A host's file has Linux commands. For any other host, take its settings from the guide's table."
)


def as_configs(lab: Lab) -> Export:
    files = {"cabling.md": TEMPLATES.get_template("cabling.md").render(lab=lab)}
    limits = ["Ports keep their names. Replace those that your equipment lacks."]
    for stage, configs in export.stages(lab).items():
        for name, config in configs.items():
            device, lines = lab.topology.device(name), config.lines()
            if device.runs_ios:
                lines = ["enable", "configure terminal", *ios_lines(config, is_virtual=False)]
            files[f"{stage}/{name}.txt"] = as_text(lines)
            limits += _limits(device, config, lines)
    return export.with_readme(lab, TARGET, files | export.pages(lab, TARGET), limits, USAGE, Renaming({}))


def _limits(device: Device, config: Config, lines: list[str]) -> Iterator[str]:
    if device.services:
        yield f"{device.name}: start a service on TCP {', '.join(map(str, device.services))} yourself."
    if any("?" in line for line in lines):
        yield f"{device.name}: IOS takes a pasted ? as a call for help. Type Ctrl-V before it."
    if any(port[Switchport].mode is PortMode.TRUNK and not port[Switchport].dot1q for port in config.in_order()):
        yield "A switch that also speaks ISL needs `switchport trunk encapsulation dot1q` on its trunks first."
