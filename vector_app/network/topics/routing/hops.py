"""A static route, and the config lines that write it."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Address

from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import configure, masked
from vector_app.network.topics.ipv6_addressing.plan import has_ipv6, link_local
from vector_app.network.topics.routing.families import Address, Family, Prefix, family_of
from vector_app.network.topics.routing.settings import RoutingSettings, Style


@dataclass(frozen=True)
class Hop:
    router: Device
    prefix: Prefix
    via: Interface
    """The neighbour's interface."""
    distance: int = 1
    style: Style | None = None
    """With none it is written with a next hop, and a learner may write it any way."""
    link_local: IPv6Address | None = None
    statement: Statement | None = field(default=None, compare=False)

    @property
    def family(self) -> Family:
        return family_of(self.prefix)

    @property
    def next_hop(self) -> Address:
        return self.link_local or self.family.ip(self.via)

    @property
    def out_of(self) -> Interface:
        own = self.via.subnet.on(self.router)
        assert own
        return own

    @property
    def names_interface(self) -> bool:
        return self.style in (Style.EXIT_INTERFACE, Style.FULLY_SPECIFIED) or self.link_local is not None

    @property
    def names_next_hop(self) -> bool:
        """IPv6 has no proxy ARP, so on Ethernet an exit interface needs a next hop beside it."""
        return self.style is not Style.EXIT_INTERFACE or self.prefix.version == 6

    @property
    def way(self) -> str:
        if not self.names_interface:
            return str(self.next_hop)
        return f"{self.out_of.name} {self.next_hop}" if self.names_next_hop else self.out_of.name

    @property
    def is_placed(self) -> bool:
        """Whether it was stated for this router, and not only for the lab."""
        return self.statement is not None and bool(self.statement.scope.device or self.statement.scope.group)

    @property
    def line(self) -> str:
        to = f"ip route {masked(self.prefix)}" if isinstance(self.prefix, IPv4Network) else f"ipv6 route {self.prefix}"
        return f"{to} {self.way} {self.distance}" if self.distance > 1 else f"{to} {self.way}"

    def replaced(self, *wrong: str) -> Step:
        """The step that takes the route away, and may put a wrong line in its place."""
        return configure(self.router, f"no {self.line}", *wrong)

    def restored(self, *wrong: str) -> Step:
        return configure(self.router, *(f"no {line}" for line in wrong), self.line)


def reaches_outside(network: Network, family: Family) -> bool:
    """Whether the lab has a provider in this IP version."""
    return any(family.version == 4 or has_ipv6(network, uplink) for uplink in network.uplinks)


def hop_to(network: Network, router: Device, prefix: Prefix, via: Interface, distance: int = 1) -> Hop:
    """In the style that was stated for the router."""
    stated = network.settings(RoutingSettings, router)
    by_link_local = stated.link_local and prefix.version == 6
    style = stated.style
    if not style and stated.styles and router in network.routers:
        style = stated.styles[network.routers.index(router) % len(stated.styles)]
    return Hop(router, prefix, via, distance, style, link_local(network, via) if by_link_local else None)
