"""Whether a device routes IPv4, and where it sends its own packets when it does not."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Place, Section
from vector_app.network.lab.topology import DeviceKind


@dataclass
class IpRouting(Section):
    order = Place.GLOBALS + 5
    chosen: bool | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if routes_ipv4(config) != (config.kind is DeviceKind.ROUTER):
            yield "ip routing" if self.chosen else "no ip routing"


@dataclass
class DefaultGateway(Section):
    order = Place.ROUTES - 5
    address: IPv4Address | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.address:
            yield f"ip default-gateway {self.address}"


def routes_ipv4(config: Config) -> bool:
    chosen = config[IpRouting].chosen
    return config.kind is DeviceKind.ROUTER if chosen is None else chosen
