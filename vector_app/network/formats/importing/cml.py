"""A Cisco Modeling Labs topology file."""

import math
import re
from typing import Any

from pydantic import Field, field_validator

from vector_app.network.formats.importing.assembly import MOST_PORTS, Node, assemble, cable, device_names, physical_port
from vector_app.network.formats.importing.cloud_init import read_cloud_init
from vector_app.network.formats.importing.notes import as_markdown
from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.shell import Shell
from vector_app.network.formats.importing.source import Foreign, check_size, lines_of
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import DeviceKind, Link
from vector_app.network.lab.yaml_reader import Document, Unreadable

KINDS = {
    DeviceKind.SWITCH: r"iosvl2.*|io[lu]-?l2.*|cat9000v.*",
    DeviceKind.ROUTER: r"iosv|io[lu](-xe.*|-?l3.*)?|csr1000v.*|cat8000v.*",
    DeviceKind.UNMANAGED_SWITCH: r"unmanaged_switch|external_connector|wan_emulator",
    DeviceKind.HOST: r"desktop|server|coreos|nginx|dnsmasq|net-tools|chrome|firefox|radius|tacplus|syslog"
    r"|(alpine|ubuntu|debian|centos|rocky|kali|tiny|linux).*",
}
STAND_INS = {
    "external_connector": "an external connector leads nowhere, since a lab is sealed",
    "wan_emulator": "a WAN emulator passes frames with no delay or loss",
}
SERVERS = ("dnsmasq", "radius", "tacplus", "syslog", "nginx")
MOST_LABELS = 200


class File(Foreign):
    name: str = ""
    content: str = ""


class Interface(Foreign):
    id: str
    label: str = ""
    slot: int | None = Field(None, ge=0)
    type: str = "physical"


class CmlNode(Foreign):
    id: str
    label: str = ""
    node_definition: str
    x: float | None = None
    y: float | None = None
    configuration: list[File] = []
    interfaces: list[Interface] = []

    @field_validator("configuration", mode="before")
    @classmethod
    def _as_files(cls, value: Any) -> Any:
        return [{"content": value}] if isinstance(value, str) else [value] if isinstance(value, dict) else value

    @property
    def kind(self) -> DeviceKind | None:
        return next((kind for kind, names in KINDS.items() if re.fullmatch(names, self.node_definition.lower())), None)


class CmlLink(Foreign):
    n1: str
    i1: str
    n2: str
    i2: str
    conditioning: dict[str, Any] = {}


class Annotation(Foreign):
    text_content: str = ""
    x1: float = 0
    y1: float = 0


class About(Foreign):
    title: str = ""
    description: str = ""
    notes: str = ""


class CmlFile(Foreign):
    lab: About = Field(default_factory=About)
    nodes: list[CmlNode] = []
    links: list[CmlLink] = []
    annotations: list[Annotation] = []


def read_cml(document: Document, name: str, report: Report) -> Lab:
    file = CmlFile.of(document)
    check_size(len(file.nodes))
    labels = {node.id: node.label for node in file.nodes}
    if len(labels) < len(file.nodes):
        raise Unreadable(document.lines.get(("nodes",)), "two nodes have the same id")
    names = device_names(labels, report)
    cabled = {end for link in file.links for end in ((link.n1, link.i1), (link.n2, link.i2))}
    nodes = []
    ends: dict[tuple[str, str], tuple[str, str]] = {}
    for node in file.nodes:
        if not (kind := node.kind):
            report.drop(names[node.id], f"{node.node_definition[:40]} nodes are not emulated")
            continue
        own = _ports(node, kind)
        ends |= {(node.id, key): (names[node.id], port) for key, port in own.items()}
        in_use = [port for key, port in own.items() if (node.id, key) in cabled]
        nodes.append(_node(node, names[node.id], kind, own, in_use, report))
    left_out = {node.id for node in file.nodes if not node.kind}
    links = []
    for index, link in enumerate(file.links):
        if {link.n1, link.n2} & left_out:
            report.drop("", f"the link from {names.get(link.n1, '?')} to {names.get(link.n2, '?')}")
        else:
            links.append(_link(link, ends, document.lines.get(("links", index)), report))
    return assemble(file.lab.title.strip() or name, _guide(file, nodes), nodes, links, report)


def _ports(node: CmlNode, kind: DeviceKind) -> dict[str, str]:
    """Our name for each physical interface, by its id."""
    physical = [each for each in node.interfaces if each.type == "physical" and not each.label.startswith("Loop")]
    found = {}
    for index, interface in enumerate(physical[:MOST_PORTS]):
        slot = index if interface.slot is None or interface.slot > 99 else interface.slot
        if kind in (DeviceKind.HOST, DeviceKind.UNMANAGED_SWITCH):
            found[interface.id] = interface.label if re.fullmatch(r"eth[0-9]{1,2}", interface.label) else f"eth{slot}"
        else:
            found[interface.id] = physical_port(interface.label) or _port_in_slot(node.node_definition.lower(), slot)
    return found


def _port_in_slot(definition: str, slot: int) -> str:
    if definition == "iosv":
        return f"GigabitEthernet0/{slot}"
    if definition.startswith("io"):
        return f"{'Gigabit' * definition.startswith('iosv')}Ethernet{slot // 4}/{slot % 4}"
    return f"GigabitEthernet1/0/{slot}" if definition.startswith("cat9") else f"GigabitEthernet{slot + 1}"


def _node(node: CmlNode, name: str, kind: DeviceKind, own: dict[str, str], in_use: list[str], report: Report) -> Node:
    made = Node(name, kind, position=None if node.x is None or node.y is None else (node.x, node.y))
    if node.node_definition in STAND_INS:
        report.change(name, STAND_INS[node.node_definition])
    if kind is DeviceKind.HOST:
        renamed = {each.label: own[each.id] for each in node.interfaces if each.id in own}
        shell = _host_shell(node, Shell(name, report, renamed))
        is_set_up = any(command.startswith(("ip addr", "dhclient")) for command in shell.commands)
        made.lines = shell.commands + (
            [] if is_set_up or shell.is_flushed else [f"dhclient {port}" for port in in_use[:1]]
        )
        made.services = sorted(shell.services | ({80} if node.node_definition == "nginx" else set()))
    elif kind is not DeviceKind.UNMANAGED_SWITCH:
        made.ports = list(own.values())
        configs = [file for file in node.configuration if not file.name.endswith(".xml")]
        made.lines = lines_of(configs[0].content) if configs else []
        for file in configs[1:]:
            report.drop(name, f"the file {file.name[:40]} is not used")
    return made


def _host_shell(node: CmlNode, shell: Shell) -> Shell:
    for file in node.configuration:
        if file.name == "network-config" or file.content.lstrip().startswith("#cloud-config"):
            read_cloud_init(file.content, shell)
        elif node.node_definition in SERVERS and file.name and not file.name.endswith(".sh"):
            shell.report.drop(shell.device, f"{node.node_definition} is not run, so {file.name[:40]} is not used")
        else:
            shell.read(file.content)
    for label, port in shell.port_names.items():
        if label and label != port:
            shell.report.change(shell.device, f"{label[:40]} is {port}")
    if shell.forwards or shell.bridges or shell.vtysh:
        shell.report.drop(shell.device, "a host does not route or bridge")
    return shell


def _link(link: CmlLink, ends: dict[tuple[str, str], tuple[str, str]], line: int | None, report: Report) -> Link:
    for node, interface in ((link.n1, link.i1), (link.n2, link.i2)):
        if (node, interface) not in ends:
            raise Unreadable(line, f"a link ends at {interface[:40]!r} of {node[:40]!r}, which is not a port of a node")
    made = cable(ends[link.n1, link.i1], ends[link.n2, link.i2])
    if any(link.conditioning.get(key) not in (None, "0") for key in ("bandwidth", "latency", "jitter", "loss")):
        report.drop("", f"the delay, loss or rate limit of {made}")
    return made


def _guide(file: CmlFile, nodes: list[Node]) -> str:
    """Notes often say `as in the topology`, so the text on the canvas comes along, by the device nearest to it."""
    description = "" if file.lab.description.strip() in file.lab.notes else file.lab.description
    parts = [as_markdown(description), as_markdown(file.lab.notes)]
    placed = {node.name: node.position for node in nodes if node.position}
    labels: dict[str, list[str]] = {name: [] for name in placed}
    for each in file.annotations[:MOST_LABELS]:
        if placed and (text := " ".join(each.text_content.replace("`", "'").split())):
            labels[min(placed, key=lambda name: math.dist(placed[name], (each.x1, each.y1)))].append(f"`{text}`")
    if rows := [f"- Near {name}: {', '.join(texts)}" for name, texts in labels.items() if texts]:
        parts += ["### Labels on the drawing", "\n".join(rows)]
    return "\n\n".join(part for part in parts if part.strip())
