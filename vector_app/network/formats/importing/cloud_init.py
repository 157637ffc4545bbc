"""The network of a cloud image, from its cloud-init files: commands in user-data, and netplan."""

import shlex
from typing import Any

from pydantic import Field

from vector_app.network.formats.importing.shell import Shell
from vector_app.network.formats.importing.source import Foreign
from vector_app.network.lab.yaml_reader import Unreadable, read_yaml


class Route(Foreign):
    to: str
    via: str


class Ethernet(Foreign):
    addresses: list[str] = []
    dhcp4: bool = False
    gateway4: str = ""
    gateway6: str = ""
    routes: list[Route] = []


class Netplan(Foreign):
    ethernets: dict[str, Ethernet] = {}


class WrittenFile(Foreign):
    path: str = ""
    content: str = ""


class CloudConfig(Netplan):
    network: Netplan = Field(default_factory=Netplan)
    write_files: list[WrittenFile] = []
    bootcmd: list[Any] = []
    runcmd: list[Any] = []


def read_cloud_init(text: str, shell: Shell, *, is_nested: bool = False) -> None:
    try:
        document = read_yaml(text.encode())
        config = CloudConfig.of(document) if document.data else CloudConfig()
        for port, ethernet in (config.ethernets | config.network.ethernets).items():
            _configure(port, ethernet, shell)
    except (Unreadable, ValueError):
        shell.report.drop(shell.device, "a cloud-init file is not understood")
        return
    for file in config.write_files if not is_nested else ():
        if "/netplan/" in file.path:
            read_cloud_init(file.content, shell, is_nested=True)
        elif "/network/interfaces" in file.path:
            shell.read(file.content)
    for command in [*config.bootcmd, *config.runcmd]:
        shell.read(shlex.join(map(str, command)) if isinstance(command, list) else str(command))


def _configure(port: str, ethernet: Ethernet, shell: Shell) -> None:
    if ethernet.dhcp4:
        shell.read(shlex.join(["dhclient", port]))
    for address in ethernet.addresses:
        shell.add_address(address, port)
    for gateway in filter(None, (ethernet.gateway4, ethernet.gateway6)):
        shell.add_route("default", gateway)
    for route in ethernet.routes:
        shell.add_route(route.to, route.via)
