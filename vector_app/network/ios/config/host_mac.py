from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.ios.config.base import Config, Place, Section


@dataclass
class HostMacs(Section):
    """The MAC addresses that a host was given in place of its own."""

    order = Place.INTERFACES
    by_port: dict[str, str] = field(default_factory=dict)

    def host_lines(self, config: Config) -> Iterator[str]:
        yield from (f"ip link set {port} address {mac}" for port, mac in sorted(self.by_port.items()))
