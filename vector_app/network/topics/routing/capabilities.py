"""What the plan asks of topics. While it is being made they answer from their settings, and cannot consult it."""

from collections.abc import Iterable
from ipaddress import IPv4Network
from typing import ClassVar

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.topics.composer.steps import under
from vector_app.network.topics.composer.topic import Topic


class InteriorProtocol(Topic):
    """Topics subclass `RoutingProtocol`, which adds what the finished plan tells them."""

    name: ClassVar[str]
    source: ClassVar[RouteSource]
    distance: ClassVar[int]
    version: ClassVar[int] = 4

    def process(self, network: Network, router: Device) -> str:
        """The heading of its config, such as `router ospf 1`."""
        raise NotImplementedError

    def originate_default(self, network: Network, router: Device) -> list[str]:
        """The config lines that make a router advertise its default route."""
        return under(self.process(network, router), "default-information originate")

    def hears_external(self, network: Network, router: Device) -> bool:
        """Whether redistributed routes get to it. The plan does not ask this one."""
        return True

    def summarises(self, network: Network) -> bool:
        """Whether some router may know one of its subnets only by a wider route. The plan does not ask this one."""
        return False

    def leaves_out(self, network: Network, subnet: Subnet) -> bool:
        """Whether a LAN or a loopback was stated not to be advertised."""
        return False

    def keeps_lans(self, network: Network) -> bool:
        """Whether it must carry the LANs even where iBGP does."""
        return False

    def floods(self, network: Network, links: list[Subnet]) -> list[list[Subnet]]:
        """The sets of links over which a route spreads. It does not pass from one set to another."""
        return [links]

    def takes_in(self, member: Interface, other: Interface) -> bool:
        """Whether the line that starts it on one interface starts it on another of the same router."""
        return False


class AddressTranslation(Topic):
    def hides(self, network: Network, subnet: Subnet) -> bool:
        """Whether the provider never sees this subnet's IPv4 addresses, and so has no route to it."""
        return True

    def public_prefixes(self, network: Network) -> Iterable[tuple[Device, IPv4Network]]:
        """The addresses that the provider must route to each edge router."""
        return ()
