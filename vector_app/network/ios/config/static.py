from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

from vector_app.network.ios.config.base import Config, Place, Section


@dataclass(frozen=True)
class StaticRoute:
    """Two routes are the same route when they differ only in distance or name."""

    prefix: IPv4Network | IPv6Network
    next_hop: IPv4Address | IPv6Address | None = None
    interface: str | None = None
    distance: int = field(default=1, compare=False)
    name: str = field(default="", compare=False)

    def __str__(self) -> str:
        prefix, next_hop = self.prefix, str(self.next_hop or "").upper()
        start = f"ip route {prefix.network_address} {prefix.netmask}"
        if prefix.version == 6:
            start = f"ipv6 route {str(prefix).upper()}"
        rest = [self.interface, next_hop, self.distance != 1 and self.distance, self.name and f"name {self.name}"]
        return " ".join([start, *(str(part) for part in rest if part)])


@dataclass
class StaticRoutes(Section):
    order = Place.ROUTES
    routes: list[StaticRoute] = field(default_factory=list)

    def add(self, route: StaticRoute) -> None:
        self.routes = [*(other for other in self.routes if other != route), route]
        self.routes.sort(key=lambda route: (route.prefix.version, route.prefix, route.distance))

    def remove(
        self, prefix: IPv4Network | IPv6Network, next_hop: IPv4Address | IPv6Address | None, interface: str | None
    ) -> bool:
        """Remove the routes to `prefix` that agree with what is given, and say whether there were any."""
        before = len(self.routes)
        self.routes = [
            route
            for route in self.routes
            if not (
                route.prefix == prefix and next_hop in (None, route.next_hop) and interface in (None, route.interface)
            )
        ]
        return len(self.routes) < before

    def forget_interface(self, name: str) -> None:
        self.routes = [route for route in self.routes if route.interface != name]

    def lines(self, config: Config) -> Iterator[str]:
        yield from map(str, self.routes)

    def host_lines(self, config: Config) -> Iterator[str]:
        for route in self.routes:
            command = "ip route" if route.prefix.version == 4 else "ip -6 route"
            way = f"via {route.next_hop}{f' dev {route.interface}' if route.interface else ''}"
            yield f"{command} add {route.prefix if route.prefix.prefixlen else 'default'} {way}"
