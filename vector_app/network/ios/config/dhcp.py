from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting

AddressRange = tuple[IPv4Address, IPv4Address]
"""The first and the last."""

DAY = 24 * 60


@dataclass
class Pool:
    name: str
    network: IPv4Network | None = None
    routers: tuple[IPv4Address, ...] = ()
    dns_servers: tuple[IPv4Address, ...] = ()
    domain: str = ""
    minutes: int | None = DAY
    """None for leases that never end."""

    def lines(self) -> Iterator[str]:
        if self.network:
            yield f"network {self.network.network_address} {self.network.netmask}"
        for keyword, addresses in (("default-router", self.routers), ("dns-server", self.dns_servers)):
            if addresses:
                yield " ".join([keyword, *map(str, addresses)])
        if self.domain:
            yield f"domain-name {self.domain}"
        if self.minutes is None:
            yield "lease infinite"
        elif self.minutes != DAY:
            parts = f"{self.minutes // DAY} {self.minutes % DAY // 60} {self.minutes % 60}"
            yield f"lease {parts.removesuffix(' 0').removesuffix(' 0')}"


@dataclass
class Dhcp(Section):
    order = Place.GLOBALS + 20
    enabled: bool = True
    """`service dhcp`, without which a router neither serves nor relays."""
    excluded: list[AddressRange] = field(default_factory=list)
    pools: dict[str, Pool] = field(default_factory=dict)

    def pool_for(self, address: IPv4Address) -> Pool | None:
        return next((pool for pool in self.pools.values() if pool.network and address in pool.network), None)

    def free_ranges(self, network: IPv4Network, taken: list[IPv4Address]) -> Iterator[AddressRange]:
        """The host addresses of a network that are neither excluded nor `taken`, lowest first."""
        start, end = int(network.network_address) + 1, int(network.broadcast_address)
        gaps = [(int(low), int(high)) for low, high in [*self.excluded, *zip(taken, taken, strict=True)]]
        for low, high in sorted([*gaps, (end, end)]):
            if start < low <= end:
                yield IPv4Address(start), IPv4Address(low - 1)
            start = max(start, high + 1)

    def lines(self, config: Config) -> Iterator[str]:
        if not self.enabled:
            yield "no service dhcp"
        for low, high in self.excluded:
            yield f"ip dhcp excluded-address {low}{f' {high}' if high != low else ''}"
        for pool in self.pools.values():
            yield f"ip dhcp pool {pool.name}"
            yield from (f" {line}" for line in pool.lines())

    def host_lines(self, config: Config) -> Iterator[str]:
        yield from (f"dhclient {port.name}" for port in config.in_order() if is_client(port))


@dataclass
class Helpers(Setting):
    order = 5
    addresses: list[IPv4Address] = field(default_factory=list)

    def lines(self, interface: Interface) -> Iterator[str]:
        yield from (f"ip helper-address {address}" for address in self.addresses)

    def ip_details(self) -> Iterator[str]:
        first, *others = [*map(str, self.addresses)] or ["not set"]
        yield f"Helper {'addresses are' if others else 'address is'} {first}"
        yield from (f"{'':21}{address}" for address in others)
        yield "Directed broadcast forwarding is disabled"


def is_client(interface: Interface) -> bool:
    return interface.dhcp and not interface.address
