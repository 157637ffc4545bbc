from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

from vector_app.network.lab.checks.routing import RouteSource


@dataclass(frozen=True)
class NextHop:
    address: IPv4Address | IPv6Address | None
    interface: str | None


@dataclass(frozen=True)
class RouteEntry:
    prefix: IPv4Network | IPv6Network
    source: RouteSource
    next_hops: list[NextHop]
    distance: int = 0
    metric: int = 0
    age: str = ""
    subtype: str = ""
    """The second half of the route's code, such as IA or E2."""


def longest_match(routes: Iterable[RouteEntry], wanted: IPv4Network | IPv6Network) -> RouteEntry | None:
    covering = (r for r in routes if wanted.network_address in r.prefix and r.prefix.prefixlen <= wanted.prefixlen)
    return max(covering, key=lambda route: route.prefix.prefixlen, default=None)


class LiveRoutes(ABC):
    @abstractmethod
    def routes(self, version: int = 4) -> list[RouteEntry]:
        """The routes in use, in order of prefix."""
