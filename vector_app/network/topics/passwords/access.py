"""Which devices take remote logins, by what, and from where they are tested."""

from dataclasses import dataclass
from ipaddress import IPv4Address

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.device_basics.parts import asked_on
from vector_app.network.topics.ipv4_addressing.plan import can_be_up, is_outside
from vector_app.network.topics.passwords.settings import LoginSettings

SSH, TELNET = 22, 23
CONSOLE = "line console 0"


@dataclass(frozen=True)
class Way:
    source: Interface
    target: Interface

    @property
    def client(self) -> Device:
        return self.source.device

    @property
    def address(self) -> IPv4Address:
        return self.target.ip


def last_vty(network: Network, device: Device) -> int:
    return network.settings(LoginSettings, device).last_vty


def vty_heading(network: Network, device: Device) -> str:
    return f"line vty 0 {last_vty(network, device)}"


@derived
def ssh_devices(network: Network) -> list[Device]:
    if "ssh" not in network.needs.topics:
        return []
    return asked_on(network, ["ssh.server"]) or asked_on(network, ["ssh.server"], everywhere=True)


def way_in(network: Network, device: Device, port: int) -> Way | None:
    """From a neighbour, and a PC if there is one. A distant PC is used only where no neighbour gets through."""
    targets = [*network.interfaces(device, Purpose.LAN), *network.interfaces(device, Purpose.LINK)]
    targets = [target for target in targets if not target.is_leased and can_be_up(network, target)]
    ways = []
    for target in targets:
        for source in target.subnet.members:
            if source is not target and not is_outside(network, source) and can_be_up(network, source):
                ways.append(Way(source, target))
    ways.sort(key=lambda way: (not way.client.is_host, way.source.is_leased))
    for lan in network.lans:
        ways += [Way(host, target) for host in lan.hosts for target in targets if lan.routers and target.subnet.routers]
    return next((way for way in ways if gets_through(network, way.source, way.target, port)), None)
