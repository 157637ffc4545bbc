"""What a lab's configs come to, worked out by typing them into consoles with nothing running behind them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.ios.device import Device
from vector_app.network.ios.loading import load
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind, Topology


@dataclass(frozen=True)
class AddressRow:
    device: str
    interface: str
    address: IPv4Interface | IPv6Interface | None
    gateway: IPv4Address | IPv6Address | None = None
    vlan: int | None = None


class Rehearsal:
    """A lab's devices with their starting configs, after `steps` have been typed."""

    def __init__(self, topology: Topology, configs: Mapping[str, Sequence[str]], steps: Iterable[Step] = ()) -> None:
        self.rejected: list[Exchange] = []
        self.devices = {
            device.name: Device(device.name, device.kind, topology.ports(device.name))
            for device in topology.devices
            if device.has_console
        }
        for name, device in self.devices.items():
            device.running, rejected = load(device, configs.get(name, []))
            self.rejected += rejected
        typist = Typist(topology, self.devices)
        self.rejected += [exchange for step in steps for exchange in typist.type(step) if exchange.error]

    def configs(self) -> dict[str, list[str]]:
        return {name: device.running.lines(explicit=True) for name, device in self.devices.items()}


def initial_configs(lab: Lab) -> dict[str, list[str]]:
    return Rehearsal(lab.topology, lab.configs).configs()


def solved_configs(lab: Lab) -> dict[str, list[str]]:
    return Rehearsal(lab.topology, lab.configs, lab.solution).configs()


def addressing(lab: Lab) -> list[AddressRow]:
    """The solved network's addresses. They are read from the configs, so a table cannot disagree with the lab."""
    devices = Rehearsal(lab.topology, lab.configs, lab.solution).devices
    return [row for name, device in devices.items() for row in _rows(name, device.running)]


def _rows(name: str, config: Config) -> Iterable[AddressRow]:
    defaults = [route for route in config[StaticRoutes].routes if not route.prefix.prefixlen]
    gateways = {route.prefix.version: route.next_hop for route in defaults if config.kind is DeviceKind.HOST}
    for interface in config.in_order():
        if interface.dhcp:
            yield AddressRow(name, interface.name, None)
        for address in interface.addresses:
            yield AddressRow(name, interface.name, address, gateways.get(address.version))
