"""The part of a network that one routing protocol runs on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import Pair, configure, host_pairs
from vector_app.network.topics.routing.families import Family
from vector_app.network.topics.routing.paths import reached, routers_on


def passive_lines(interfaces: Iterable[Interface], no: str = "") -> list[str]:
    return [f"{no}passive-interface {interface.name}" for interface in interfaces]


@dataclass(frozen=True)
class Domain:
    network: Network
    family: Family
    routers: list[Device]
    links: list[Subnet]
    """Where it forms adjacencies. A LAN is among them if nothing else joins its routers."""
    ends: list[Interface]
    """Its interfaces on the links. A shared segment may have other routers too, such as those of another AS."""
    stubs: list[Interface]
    """The routers' interfaces on the other subnets that it advertises."""
    floods: list[list[Subnet]]
    """The sets of links over which a route spreads. IS-IS may have one for each level."""

    def on(self, subnet: Subnet) -> list[Interface]:
        """The interfaces that run it there."""
        return [port for port in subnet.routers if port in self.ends or port in self.stubs]

    def neighbour_of(self, end: Interface) -> Interface:
        """The next router on its link."""
        ends = self.on(end.subnet)
        return ends[(ends.index(end) + 1) % len(ends)]

    @property
    def gateways(self) -> list[Interface]:
        return [stub for stub in self.stubs if stub.subnet.purpose is Purpose.LAN]

    @property
    def lans(self) -> list[Subnet]:
        carried = {*self.links, *(stub.subnet for stub in self.stubs)}
        return [lan for lan in self.network.lans if lan in carried]

    @property
    def pairs(self) -> list[Pair]:
        """Hosts that the protocol joins. It may run as several islands, one in each AS."""
        pairs = []
        for a, b in host_pairs(self.network, self.lans):
            gateways = routers_on(a.subnet) | routers_on(b.subnet)
            islands = [reached(a.subnet.routers[0].device, links) for links in self.floods]
            if any(gateways <= island & set(self.routers) for island in islands):
                pairs.append((a, b))
        return pairs

    @property
    def pings(self) -> list[Ping]:
        return self.family.pings(self.pairs)

    @property
    def far(self) -> Pair | None:
        """The first host, and the one farthest from it."""
        pairs = self.pairs
        return next((pair for pair in reversed(pairs) if pair[0] is pairs[0][0]), None)

    def on_routers(self, interfaces: list[Interface], lines: Callable[[list[Interface]], Iterable[str]]) -> list[Step]:
        """A step for each router that has some of these interfaces, with the lines for its own."""
        steps = []
        for router in self.routers:
            if own := [interface for interface in interfaces if interface.device == router]:
                steps.append(configure(router, *lines(own)))
        return steps

    def listener(self, stub: Interface, links: Iterable[Subnet] | None = None) -> Device | None:
        """The farthest router in the list that should learn a subnet, so that its route crossed all the others."""
        island = max((reached(stub.device, each) for each in (self.floods if links is None else [links])), key=len)
        others = [router for router in self.routers if router in island and not stub.subnet.on(router)]
        return max(others, key=lambda router: abs(router.number - stub.device.number), default=None)
