"""IPv4 and IPv6 behind one face, so that a lesson on routes is written once."""

from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.topics.composer.steps import DEFAULT, Pair

Prefix = IPv4Network | IPv6Network
Address = IPv4Address | IPv6Address


@dataclass(frozen=True)
class Family:
    version: int
    keyword: str
    host_command: str
    default: Prefix
    show_static: str

    def prefix(self, subnet: Subnet) -> Prefix:
        return subnet.network if self.version == 4 else subnet.ipv6_network

    def ip(self, interface: Interface) -> Address:
        return interface.ip if self.version == 4 else interface.ipv6_address.ip

    def ping(self, source: Interface, target: Interface) -> Ping:
        """A host is named where it can be, so that the check holds whatever address it has."""
        is_named = self.version == 4 and target.device.is_host and target.subnet.routers
        return Ping(
            device=source.device.name,
            to=target.device.name if is_named else self.ip(target),
            source=self.ip(source) if source.device.routes else None,
        )

    def pings(self, pairs: Iterable[Pair]) -> list[Ping]:
        return [self.ping(source, target) for source, target in pairs]


IPV4 = Family(4, "ip", "ip", DEFAULT, "show ip route static | begin Gateway")
IPV6 = Family(6, "ipv6", "ip -6", IPv6Network("::/0"), "show ipv6 route static")
FAMILIES = {4: IPV4, 6: IPV6}


def families(network: Network) -> list[Family]:
    return [FAMILIES[version] for version in network.versions]


def family_of(value: Prefix | Address) -> Family:
    return FAMILIES[value.version]


def covers(outer: Prefix, inner: Prefix) -> bool:
    return inner.network_address in outer and outer.prefixlen <= inner.prefixlen
