"""What a lab's configs come to, worked out by typing them into consoles with nothing running behind them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface

from vector_app.network.ios.config.base import Config, Interface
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
    is_withheld: bool = False
    """Whether it has no address because that is for the reader to work out. Otherwise it leases one."""

    @property
    def label(self) -> str:
        return "?" if self.is_withheld else str(self.address or "DHCP")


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
    return addresses_of(lab.topology, Rehearsal(lab.topology, lab.configs, lab.solution).devices)


def addresses_of(topology: Topology, devices: Mapping[str, Device]) -> list[AddressRow]:
    rows: list[AddressRow] = []
    for name, device in devices.items():
        peers = topology.peers(name)
        for interface in device.running.in_order():
            far = peers.get(interface.name)
            is_on_switch = far and far.device in devices and device.kind is DeviceKind.HOST
            vlan = _vlan(devices[far.device].running.interfaces[far.port] if far and is_on_switch else interface)
            rows += _rows(name, device.running, interface, vlan)
    return rows


def _vlan(interface: Interface) -> int | None:
    return next(filter(None, (setting.vlan_id(interface) for setting in interface.every_setting)), None)


def _rows(name: str, config: Config, interface: Interface, vlan: int | None) -> Iterable[AddressRow]:
    defaults = [route for route in config[StaticRoutes].routes if not route.prefix.prefixlen]
    gateways = {route.prefix.version: route.next_hop for route in defaults if config.kind is not DeviceKind.ROUTER}
    if interface.dhcp:
        yield AddressRow(name, interface.name, None, vlan=vlan)
    addresses: list[IPv4Interface | IPv6Interface] = [*interface.addresses, *interface.ipv6_addresses]
    for own in addresses:
        gateway = gateways.get(own.version) if own.network.num_addresses > 1 else None
        yield AddressRow(name, interface.name, own, gateway, vlan)
