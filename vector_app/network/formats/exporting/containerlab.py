"""containerlab, with FRR or with Cisco IOL."""

import re
from collections.abc import Mapping
from typing import Any

from vector_app.network.formats.exporting import export
from vector_app.network.formats.exporting.export import STARTING, Export, as_text
from vector_app.network.formats.exporting.frr_node import FrrNode
from vector_app.network.formats.exporting.ios import boot_limits, iol_port, ios_lines, speed_limits
from vector_app.network.formats.exporting.linux import host_commands, hub_commands
from vector_app.network.formats.exporting.renaming import Renaming
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines, Users
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Guidance
from vector_app.network.lab.topology import Device, DeviceKind
from vector_app.network.lab.yaml_writer import write_data

FRR, IOL = "containerlab with FRR", "containerlab with Cisco IOL"
FRR_IMAGE, TOOLS_IMAGE = "quay.io/frrouting/frr:10.5.1", "vector-labs-frr"
HOST_IMAGE = "alpine:3.22"
IOL_IMAGE = "vrnetlab/cisco_iol:{}17.16.01a"
DEPLOY = "Run `containerlab deploy --topo starting.clab.yml`."
BUILD = f"Build the image that adds nftables and dnsmasq to FRR with `docker build --tag {TOOLS_IMAGE} .` first."

Node = dict[str, Any]


def as_iol(original: Lab) -> Export:
    renaming = Renaming.of(original.topology, iol_port)
    lab = renaming.lab(original)
    stages = export.stages(lab)
    files, limits = {}, [*boot_limits(stages.values()), *speed_limits(original, renaming, stages.values())]
    for stage, configs in stages.items():
        nodes = {}
        for device in lab.topology.devices:
            if not device.runs_ios:
                nodes[device.name] = _linux(HOST_IMAGE, _commands(lab, device, configs))
                continue
            config, is_switch = configs[device.name], device.kind is DeviceKind.SWITCH
            # A partial config is added to containerlab's own, which sets up management.
            path, text = f"{stage}/{device.name}.partial.cfg", as_text(ios_lines(config)[:-1])
            files[path] = text.replace("{{", '{{"{{"}}')
            nodes[device.name] = {"kind": "cisco_iol", "image": IOL_IMAGE.format("L2-" * is_switch)}
            nodes[device.name] |= ({"type": "l2"} if is_switch else {}) | {"startup-config": path}
            if config[Users].by_name or config[Lines].vtys != Lines().vtys:
                limits.append(f"{device.name}: the lab changes the logins that containerlab sets up for SSH.")
            if re.search(r"\$[{A-Za-z_]", re.sub(r"secret \d \S+", "", text)):
                limits.append(f"{device.name}: containerlab may take a $NAME in its config for a variable.")
        files[f"{stage}.clab.yml"] = _topology(original, stage, nodes, renaming)
    usage = f"{DEPLOY} It needs Cisco's IOL images: set `image` to the tags that you built."
    return export.with_readme(original, IOL, files | export.pages(lab, IOL), limits, usage, renaming)


def as_frr(lab: Lab) -> Export:
    renaming = Renaming.of(lab.topology, lambda _, slot: f"eth{slot + 1}")
    files: dict[str, str] = {}
    limits = ["The consoles are FRR's vtysh, so the guide gives goals and no IOS commands."] if lab.tasks else []
    stages = export.stages(lab)
    for stage, configs in stages.items():
        nodes = {}
        for device in lab.topology.devices:
            name = device.name
            if not device.runs_ios:
                nodes[name] = _linux(
                    HOST_IMAGE, [renaming.text(each, name) for each in _commands(lab, device, configs)]
                )
                continue
            node = FrrNode(name, lab.topology, configs, renaming)
            # A learner needs the daemons that the solution uses.
            finished = FrrNode(name, lab.topology, [*stages.values()][-1], renaming)
            own = node.files(also_for=finished)
            files |= {f"{stage}/{name}/{path.rpartition('/')[2]}": text for path, text in own.items()}
            image = TOOLS_IMAGE if node.tool_files or finished.tool_files else FRR_IMAGE
            binds = [f"{stage}/{name}/{path.rpartition('/')[2]}:{path}" for path in own]
            nodes[name] = _linux(image, node.commands()) | {"sysctls": node.sysctls(), "binds": binds}
            limits += (f"{name}: {limit}." for limit in node.limits())
            if image == TOOLS_IMAGE:
                files["Dockerfile"] = f"FROM {FRR_IMAGE}\nRUN apk add --no-cache dnsmasq nftables\n"
        files[f"{stage}.clab.yml"] = _topology(lab, stage, nodes, renaming)
    pages = export.pages(_without_commands(lab), FRR) | {"solution.md": export.solution_for(lab, FRR)}
    files |= {path: renaming.text(text) for path, text in pages.items()}
    usage = f"{DEPLOY} A console is `docker exec -it clab-{_name(lab, STARTING)}-NAME vtysh`, or `sh` on a host."
    return export.with_readme(lab, FRR, files, limits, f"{usage} {BUILD}" if "Dockerfile" in files else usage, renaming)


def _without_commands(lab: Lab) -> Lab:
    tasks = [task.model_copy(update={"verify": [], "hint": ""}) for task in lab.tasks]
    return lab.model_copy(update={"guidance": Guidance.REQUIREMENTS, "tasks": tasks})


def _commands(lab: Lab, device: Device, configs: Mapping[str, Config]) -> list[str]:
    if device.has_console:
        return host_commands(device, configs[device.name])
    return hub_commands(lab.topology.peers(device.name))


def _linux(image: str, commands: list[str]) -> Node:
    """With no management network, whose default route would hide the lab's."""
    return {"kind": "linux", "image": image, "network-mode": "none"} | ({"exec": commands} if commands else {})


def _name(lab: Lab, stage: str) -> str:
    return export.slug(lab.title) + ("" if stage == STARTING else f"-{stage}")


def _topology(lab: Lab, stage: str, nodes: dict[str, Node], renaming: Renaming) -> str:
    links = [
        {"endpoints": [f"{end.device}:{renaming.port(end.device, end.port)}" for end in link.ends]}
        for link in lab.topology.links
    ]
    return write_data({"name": _name(lab, stage), "topology": {"nodes": nodes} | ({"links": links} if links else {})})
