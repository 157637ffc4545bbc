"""A config as Cisco IOS needs it."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy

from vector_app.network.formats.exporting.export import CannotExport
from vector_app.network.formats.exporting.renaming import Renaming, in_fours
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.forwarding import routes_ipv4
from vector_app.network.ios.config.kept import Kept
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.ospfv3 import Ospfv3
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.config.system import Banners
from vector_app.network.ios.config.vlans import PortMode, Switchport, Vlans
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Device, DeviceKind

MOST_IOL_PORTS = 63
DELIMITERS = "#%~@&*|+=^;"


def ios_lines(config: Config, *, is_virtual: bool = True) -> list[str]:
    """Cisco's virtual switches route unless told not to, and need to be told how to tag and to keep their VLANs."""
    config = deepcopy(config)
    banners, config[Banners].texts = config[Banners].texts, {}
    first = []
    if config.kind is DeviceKind.SWITCH and is_virtual:
        for port in config.interfaces.values():
            port[Switchport].dot1q |= port[Switchport].mode is PortMode.TRUNK
        first += ["no ip routing"] * (not routes_ipv4(config))
        if len(config[Vlans].by_id) > 1 and "vtp mode" not in config[Kept].by_subject:
            first.append("vtp mode transparent")
    *lines, end = config.lines(explicit=True)
    if config.kind is DeviceKind.SWITCH:
        lines = [
            line
            for line, after in zip(lines, [*lines[1:], ""], strict=True)
            if line != "line aux 0" or after[:1] == " "
        ]
    return [*first, *lines, *_banners(banners), end]


def _banners(texts: Mapping[str, str]) -> Iterator[str]:
    """IOS lists a banner between `^C`s, but typed back those are two characters."""
    for kind, text in sorted(texts.items()):
        if not (delimiter := next((mark for mark in DELIMITERS if mark not in text), None)):
            raise CannotExport(f"The {kind} banner holds all of {DELIMITERS}, so nothing is left to mark its end.")
        yield from f"banner {kind} {delimiter}{text}{delimiter}".split("\n")


def boot_limits(stages: Iterable[Mapping[str, Config]]) -> Iterator[str]:
    for name, config in (pair for configs in stages for pair in configs.items()):
        if config[Ssh].key:
            yield f"{name}: a config holds no RSA key. If SSH is off after boot, type its `crypto key generate` line."


def iol_port(device: Device, slot: int) -> str:
    """Ethernet0/0 and eth0 are for management."""
    if slot >= MOST_IOL_PORTS:
        raise CannotExport(f"{device.name} needs port number {slot + 1}, and IOL has {MOST_IOL_PORTS} to cable.")
    return in_fours("Ethernet", slot + 1) if device.runs_ios else f"eth{slot + 1}"


def speed_limits(lab: Lab, renaming: Renaming, stages: Iterable[Mapping[str, Config]]) -> Iterator[str]:
    pairs = [pair for name, own in renaming.changes().items() if lab.topology.device(name).runs_ios for pair in own]
    has_costs = lab.topology.of_kind(DeviceKind.SWITCH) or any(
        config[Ospf].process or config[Ospfv3].process for configs in stages for config in configs.values()
    )
    if has_costs and any(ports.family(old) != ports.family(new) for old, new in pairs):
        yield "The ports have another speed, so default OSPF and spanning tree costs differ from the guide's."
