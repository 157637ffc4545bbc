"""A containerlab topology file, and the configs that it binds into its nodes."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from vector_app.network.formats.importing.assembly import Node, assemble, cable, device_names
from vector_app.network.formats.importing.frr import DAEMONS, FrrRouter, port_name, translate
from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.shell import Shell
from vector_app.network.formats.importing.source import Folder, Foreign, OutOfReach, check_size, lines_of, within_limit
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.lab.yaml_reader import Document, Unreadable

LINUX = ("linux", "frr")
BRIDGES = ("bridge", "ovs-bridge")
IOS = ("cisco_iol", "cisco_vios", "cisco_csr1000v", "cisco_c8000v")
WEB_IMAGES = re.compile(r"nginx|httpd|network-multitool")

End = tuple[str, str]


class Settings(Foreign):
    kind: Annotated[str, StringConstraints(to_lower=True)] = ""
    group: str = ""
    image: str = ""
    type: str = ""
    cmd: str = ""
    startup_config: str = Field("", alias="startup-config")
    binds: list[str] = []
    exec: list[str] = []
    sysctls: dict[str, str] = {}
    labels: dict[str, Any] = {}

    def over(self, base: "Settings") -> "Settings":
        """Lists and mappings add to what is inherited. Any other value replaces it."""
        merged = base.model_dump(by_alias=True)
        for key, value in self.model_dump(by_alias=True).items():
            is_list, is_mapping = isinstance(value, list), isinstance(value, dict)
            merged[key] = (
                merged[key] + value if is_list else merged[key] | value if is_mapping else value or merged[key]
            )
        return Settings.model_validate(merged)

    @property
    def position(self) -> tuple[float, float] | None:
        x, y = (str(self.labels.get(f"graph-pos{axis}")) for axis in "XY")
        return (float(x), float(y)) if re.fullmatch(r"(-?\d{1,6}(\.\d+)? ){2}", f"{x} {y} ") else None


class Endpoint(Foreign):
    node: str
    interface: str


class ClabLink(Foreign):
    type: str = "veth"
    endpoints: list[str | Endpoint] = []

    @property
    def ends(self) -> list[End]:
        return [
            (end.partition(":")[0], end.partition(":")[2]) if isinstance(end, str) else (end.node, end.interface)
            for end in self.endpoints
        ]


class ClabTopology(Foreign):
    defaults: Settings = Field(default_factory=lambda: Settings.model_validate({}))
    kinds: dict[str, Settings | None] = {}
    groups: dict[str, Settings | None] = {}
    nodes: dict[str, Settings | None] = {}
    links: list[ClabLink] = []

    def settings(self, name: str) -> Settings:
        nothing = Settings.model_validate({})
        node = self.nodes.get(name) or nothing
        own = node.over(self.groups.get(node.group or self.defaults.group) or nothing)
        return own.over(self.kinds.get(own.kind or self.defaults.kind) or nothing).over(self.defaults)


class ClabFile(Foreign):
    name: str = ""
    topology: ClabTopology = Field(default_factory=ClabTopology)


def read_containerlab(document: Document, name: str, folder: Folder, report: Report) -> Lab:
    file = ClabFile.of(document)
    # A node that inherits everything is a key left blank, which only the document's lines remember.
    keys = [str(at[2]) for at in document.lines if len(at) == 3 and at[:2] == ("topology", "nodes") and at[2] != "<<"]
    keys = list(dict.fromkeys([*keys, *file.topology.nodes]))
    check_size(len(keys))
    names = device_names({key: key for key in keys}, report)
    settings = {key: file.topology.settings(key) for key in keys}
    within_limit(
        sum(text.count("\n") + 1 for each in settings.values() for text in (each.cmd, *each.exec, *each.binds))
    )
    containers = {key: _Container(key, names[key], settings[key], folder, report) for key in keys}
    links = []
    for index, link in enumerate(file.topology.links):
        ends, line = link.ends, document.lines.get(("topology", "links", index))
        if link.type == "veth" and len(ends) != 2:
            raise Unreadable(line, "a link needs two endpoints, as in [r1:eth1, r2:eth1]")
        for node, _ in ends:
            if node not in containers and node not in ("host", "mgmt-net", "macvlan"):
                raise Unreadable(line, f"a link ends at {node[:40]!r}, which is not a node")
        if len(ends) == 2 and all(node in containers and containers[node].kind for node, _ in ends):
            links.append(cable(*(containers[node].plug(port, line) for node, port in ends)))
        else:
            report.drop(
                "", f"the link {' to '.join(':'.join(end) for end in ends)[:80] or 'of type ' + link.type[:20]}"
            )
    routers = [each.router() for each in containers.values() if each.runs_frr]
    within_limit(sum(len(router.lines) for router in routers))
    configs = translate(routers, report)
    nodes = [each.node(each.kind, configs.get(each.name)) for each in containers.values() if each.kind]
    return assemble(file.name.strip() or name, "", nodes, links, report)


class _Container:
    def __init__(self, key: str, name: str, settings: Settings, folder: Folder, report: Report) -> None:
        self.name, self._key, self._settings, self._folder, self._report = name, key, settings, folder, report
        self._ports: dict[str, str] = {}
        self._binds = {
            PurePosixPath(target): source
            for source, target, *_ in (bind.split(":") for bind in settings.binds if ":" in bind)
        }
        self._shell = Shell(name, report, script=self._file)
        self._is_linux = settings.kind in LINUX or (not settings.kind and "frr" in settings.image)
        if self._is_linux:
            for command in (settings.cmd, *settings.exec):
                self._shell.read(command)
        self.kind = self._kind()
        self.runs_frr = self._is_linux and self.kind is DeviceKind.ROUTER
        if not self.kind:
            report.drop(name, f"{settings.kind[:40] or 'nokia_srlinux'} nodes are not emulated")

    def _kind(self) -> DeviceKind | None:
        settings = self._settings
        if settings.kind in BRIDGES:
            return DeviceKind.UNMANAGED_SWITCH
        if settings.kind in IOS:
            return DeviceKind.SWITCH if settings.type.lower() in ("l2", "switch") else DeviceKind.ROUTER
        if not self._is_linux:
            return None
        has_frr = "frr" in settings.kind + settings.image or any(
            path.is_relative_to("/etc/frr") for path in self._binds
        )
        if has_frr or self._shell.forwards or settings.sysctls.get("net.ipv4.ip_forward") == "1":
            return DeviceKind.ROUTER
        return DeviceKind.UNMANAGED_SWITCH if self._shell.bridges else DeviceKind.HOST

    def plug(self, interface: str, line: int | None) -> End:
        if interface not in self._ports:
            self._ports[interface] = self._port(interface, line)
        return self.name, self._ports[interface]

    def _port(self, interface: str, line: int | None) -> str:
        numbered = re.fullmatch(r"eth([0-9]{1,2})", interface)
        if self._settings.kind in IOS:
            try:
                return self._ios_port(int(numbered[1])) if numbered else ports.canonical(interface)
            except ValueError as error:
                raise Unreadable(line, f"{self.name}: {error}"[:300]) from None
        if len(self._ports) >= 50:
            raise Unreadable(line, f"{self.name} has more than 50 links")
        if not numbered:
            interface, old = f"eth{99 - len(self._ports)}", interface
            self._report.change(self.name, f"{old[:40]} is {interface}")
        return port_name(interface) if self.runs_frr else interface

    def _ios_port(self, number: int) -> str:
        if self._settings.kind == "cisco_iol":
            return f"Ethernet{number // 4}/{number % 4}"
        return f"GigabitEthernet0/{number}" if self._settings.kind == "cisco_vios" else f"GigabitEthernet{number + 1}"

    def _read(self, source: str, inside: str = "") -> str | None:
        """A bound file, or one `inside` a bound folder, which need not have it."""
        source = source.replace("__clabNodeName__", self._key)
        try:
            text = self._folder.read(f"{source}/{inside}" if inside else source)
        except OutOfReach as reason:
            self._report.drop(self.name, f"{'a file in ' if inside else ''}{source} {reason}")
            return None
        if text is None and not inside:
            self._report.drop(self.name, f"{source} is missing")
        return text

    def _file(self, name: str) -> str | None:
        """A file as the node would see it, if a bind puts it there."""
        path = "/" / PurePosixPath(name)
        if path in self._binds:
            return self._read(self._binds[path])
        folder = next((parent for parent in path.parents if parent in self._binds), None)
        return self._read(self._binds[folder], str(path.relative_to(folder))) if folder else None

    def _startup_config(self) -> str:
        given = self._settings.startup_config
        return given if "\n" in given or not given else self._read(given) or ""

    def router(self) -> FrrRouter:
        text = self._file("/etc/frr/frr.conf") or self._startup_config()
        text = text or "\n".join(self._file(f"/etc/frr/{daemon}.conf") or "" for daemon in DAEMONS)
        if not (text.strip() or self._shell.commands or self._shell.vtysh):
            self._report.change(self.name, "starts with no config, since none was found")
        if self._shell.bridges:
            self._report.drop(self.name, "not emulated: bridges and VRFs on a router")
        lines = [*lines_of(text), *self._shell.vtysh]
        return FrrRouter(self.name, self._ports, lines, self._shell.commands, self._file("/etc/frr/daemons"))

    def node(self, kind: DeviceKind, translated: list[str] | None) -> Node:
        node = Node(self.name, kind, list(self._ports.values()), translated or [], self._settings.position)
        if self._settings.kind in IOS:
            node.lines = lines_of(self._startup_config())
        elif kind is DeviceKind.HOST:
            node.lines = [" ".join(self._ports.get(w, w) for w in line.split()) for line in self._shell.commands]
            node.services = sorted(self._shell.services | ({80} if WEB_IMAGES.search(self._settings.image) else set()))
        return node
