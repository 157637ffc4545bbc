from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting

LINK_LOCAL = IPv6Network("fe80::/64")


def eui_64(network: IPv6Network, mac: str) -> IPv6Interface:
    """The MAC address with FFFE in its middle and its seventh bit flipped, as the last 64 bits."""
    octets = bytes.fromhex(mac.replace(":", ""))
    identifier = int.from_bytes(octets[:3] + b"\xff\xfe" + octets[3:]) ^ (1 << 57)
    return IPv6Interface((int(network.network_address) | identifier, network.prefixlen))


def capitals(address: IPv6Address | IPv6Network) -> str:
    """As IOS prints it."""
    return str(address).upper()


@dataclass
class Ipv6Port(Setting):
    order = 30
    enabled: bool = False
    link_local: IPv6Address | None = None
    addresses: list[IPv6Interface] = field(default_factory=list)
    eui_64_prefixes: list[IPv6Network] = field(default_factory=list)

    @property
    def is_on(self) -> bool:
        return bool(self.enabled or self.link_local or self.networks)

    @property
    def networks(self) -> list[IPv6Network]:
        return [*(address.network for address in self.addresses), *self.eui_64_prefixes]

    def resolved(self, mac: str) -> list[IPv6Interface]:
        """Every address that the interface has, its link-local one first."""
        if not self.is_on:
            return []
        local = IPv6Interface((self.link_local, 64)) if self.link_local else eui_64(LINK_LOCAL, mac)
        everything = [local, *self.addresses, *(eui_64(prefix, mac) for prefix in self.eui_64_prefixes)]
        return list({address.ip: address for address in everything}.values())

    def ipv6_addresses(self) -> list[IPv6Interface]:
        return self.addresses

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.link_local:
            yield f"ipv6 address {capitals(self.link_local)} link-local"
        yield from (f"ipv6 address {capitals(address)}" for address in self.addresses)
        yield from (f"ipv6 address {capitals(prefix)} eui-64" for prefix in self.eui_64_prefixes)
        if self.enabled:
            yield "ipv6 enable"


@dataclass
class Ipv6(Section):
    order = Place.GLOBALS + 40
    routing: bool = False

    def lines(self, config: Config) -> Iterator[str]:
        if self.routing:
            yield "ipv6 unicast-routing"

    def host_lines(self, config: Config) -> Iterator[str]:
        for port in config.in_order():
            yield from (f"ip -6 addr add {address} dev {port.name}" for address in port[Ipv6Port].addresses)
