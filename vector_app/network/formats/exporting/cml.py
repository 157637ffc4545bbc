"""Cisco Modeling Labs: one file for the starting lab and one for the solved."""

from collections.abc import Iterator, Mapping
from typing import Any

from vector_app.network.disclosure import for_learner
from vector_app.network.formats.diagram.captions import Captions
from vector_app.network.formats.diagram.drawing import Drawing
from vector_app.network.formats.exporting import export
from vector_app.network.formats.exporting.export import DIAGRAM, SOLVED, CannotExport, Export, as_text
from vector_app.network.formats.exporting.ios import boot_limits, ios_lines, speed_limits
from vector_app.network.formats.exporting.linux import host_commands
from vector_app.network.formats.exporting.renaming import Renaming, in_fours
from vector_app.network.formats.rendering import one_line
from vector_app.network.ios.config.base import Config
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import BUILT_IN_PORTS, Device, DeviceKind, Topology
from vector_app.network.lab.yaml_writer import write_data

TARGET = "Cisco Modeling Labs"
USAGE = "In CML, choose **Import** and pick `starting.cml.yaml`. The guide is in the lab's notes."
LONGEST_TITLE, LONGEST_NOTES, FREE_NODES = 64, 32_768, 5
CUT_SHORT = "\n\n**The guide goes on in guide.md.**\n"
MOST_PORTS = {"iosv": 16, "iosvl2": 16, "iol-xe": 32, "ioll2-xe": 32, "alpine": 4, "unmanaged_switch": 32}


class Nodes:
    """IOSv keeps the names of GigabitEthernet ports. A device that came from IOL, or has many ports, is IOL."""

    def __init__(self, topology: Topology) -> None:
        own = {device.name: topology.ports(device.name) for device in topology.devices if device.runs_ios}
        self._iol = {
            name
            for name, names in own.items()
            if len(names) > MOST_PORTS["iosv"] or set(map(ports.family, names)) == {"Ethernet"}
        }

    def definition(self, device: Device) -> str:
        is_iol = device.name in self._iol
        return {
            DeviceKind.ROUTER: "iol-xe" if is_iol else "iosv",
            DeviceKind.SWITCH: "ioll2-xe" if is_iol else "iosvl2",
            DeviceKind.HOST: "alpine",
            DeviceKind.UNMANAGED_SWITCH: "unmanaged_switch",
        }[device.kind]

    def port(self, device: Device, slot: int) -> str:
        definition = self.definition(device)
        if slot >= (most := MOST_PORTS[definition]):
            raise CannotExport(f"{device.name} needs port number {slot + 1}, and CML's {definition} has {most}.")
        if not device.runs_ios:
            return f"eth{slot}"
        if definition == "iosv":
            return f"GigabitEthernet0/{slot}"
        return in_fours("Ethernet" if device.name in self._iol else "GigabitEthernet", slot)

    def every_port(self, device: Device) -> list[str]:
        return [self.port(device, slot) for slot in range(MOST_PORTS[self.definition(device)])]

    def ports(self, device: Device, topology: Topology) -> list[str]:
        """Every port up to the last one in use, since CML leaves no slot empty."""
        every = self.every_port(device)
        return every[: max(map(every.index, topology.ports(device.name)), default=0) + 1]


def cml_renaming(lab: Lab) -> Renaming:
    topology, nodes = lab.topology, Nodes(lab.topology)
    fitting = [each.name for each in topology.devices if {*topology.ports(each.name)} <= {*nodes.every_port(each)}]
    return Renaming.of(topology, nodes.port, unchanged=fitting)


def as_cml(original: Lab) -> Export:
    renaming = cml_renaming(original)
    lab = _with_real_ports(renaming.lab(original))
    stages, pages = export.stages(lab), export.pages(lab, TARGET)
    notes = pages["guide.md"].replace(f"\n## Topology\n{DIAGRAM}", "")
    limits = [*_limits(lab, notes), *boot_limits(stages.values()), *speed_limits(original, renaming, stages.values())]
    if len(notes) > LONGEST_NOTES:
        notes = notes[: LONGEST_NOTES - len(CUT_SHORT)].rsplit("\n#", 1)[0] + CUT_SHORT
    files = {f"{stage}.cml.yaml": write_data(_file(lab, stage, configs, notes)) for stage, configs in stages.items()}
    return export.with_readme(original, TARGET, files | pages, limits, USAGE, renaming)


def _with_real_ports(lab: Lab) -> Lab:
    """A switch with only Gi0/x ports is taken to have Gi0/0 to Gi0/7, but IOSvL2 goes on from Gi0/3 to Gi1/0."""
    nodes, devices = Nodes(lab.topology), []
    for device in lab.topology.devices:
        if not {*lab.topology.ports(device.name)} <= {*(every := nodes.every_port(device))}:
            device = device.model_copy(update={"spare_ports": every[: BUILT_IN_PORTS[device.kind]]})
        devices.append(device)
    return lab.model_copy(update={"topology": Topology(devices=devices, links=lab.topology.links)})


def _limits(lab: Lab, notes: str) -> Iterator[str]:
    if len(lab.title) > LONGEST_TITLE:
        yield f"The title is cut to CML's {LONGEST_TITLE} characters."
    if len(notes) > LONGEST_NOTES:
        yield f"The notes are cut to CML's {LONGEST_NOTES:,} characters. guide.md is whole."
    if (count := sum(device.has_console for device in lab.topology.devices)) > FREE_NODES:
        yield f"The lab has {count} nodes to start, and CML's free tier runs {FREE_NODES}."


def _file(lab: Lab, stage: str, configs: Mapping[str, Config], notes: str) -> dict[str, Any]:
    topology, kinds = lab.topology, Nodes(lab.topology)
    drawn = Drawing(topology, Captions(topology, for_learner(lab).design())).nodes
    ids = {device.name: f"n{index}" for index, device in enumerate(topology.devices)}
    slots = {device.name: kinds.ports(device, topology) for device in topology.devices}
    nodes = []
    for device in topology.devices:
        x, y = device.position or (drawn[device.name].centre.real, drawn[device.name].centre.imag)
        labels = [port if device.has_console else port.replace("eth", "port") for port in slots[device.name]]
        nodes.append(
            {
                "id": ids[device.name],
                "label": device.name,
                "node_definition": kinds.definition(device),
                "x": round(x),
                "y": round(y),
                "configuration": _configuration(device, configs),
                "interfaces": [
                    {"id": f"i{slot}", "label": label, "slot": slot, "type": "physical"}
                    for slot, label in enumerate(labels)
                ],
            }
        )
    links = [{"id": f"l{index}"} for index in range(len(topology.links))]
    for written, link in zip(links, topology.links, strict=True):
        for side, end in enumerate(link.ends, start=1):
            written |= {f"n{side}": ids[end.device], f"i{side}": f"i{slots[end.device].index(end.port)}"}
    about = {
        "version": "0.2.2",
        "title": one_line(lab.title)[:LONGEST_TITLE],
        "description": "The solved lab. Keep it from learners." if stage == SOLVED else "",
        "notes": notes,
    }
    return {"lab": about, "nodes": nodes, "links": links}


def _configuration(device: Device, configs: Mapping[str, Config]) -> str:
    if device.kind is DeviceKind.HOST:
        config = configs[device.name]
        # A host that the learner is to set up must not keep an address from DHCP.
        blank = [f"ip -4 addr flush dev {port.name}" for port in config.in_order() if not (port.address or port.dhcp)]
        return as_text([f"hostname {device.name}", *blank, *host_commands(device, config)])
    return as_text(ios_lines(configs[device.name])) if device.runs_ios else ""
