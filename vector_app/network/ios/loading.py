"""Builds a config from its lines by typing them, so a file and a keyboard can never disagree."""

from collections.abc import Iterable

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.modes import CONFIG, HOST
from vector_app.network.lab.results import Exchange


def load(like: Device, lines: Iterable[str]) -> tuple[Config, list[Exchange]]:
    """The config that a device gets from `lines` at boot, and the lines that it rejects."""
    scratch = Device(like.name, like.kind, like.ports)
    console = Console(scratch)
    rejected = []
    listed: set[str] = set()
    for line in lines:
        if console.mode is not HOST and not console.mode.configures:
            console.enter(CONFIG)
        if (exchange := console.send(line)).error:
            rejected.append(exchange)
        # IOS does not list `no shutdown`: an interface that a stored config names is up unless it says otherwise.
        for interface in console.interfaces:
            if interface.name not in listed:
                listed.add(interface.name)
                interface.shutdown = False
    return scratch.running, rejected
