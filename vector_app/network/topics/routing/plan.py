"""The one plan of what routes where. It alone knows which routing topics a lab has."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.composer.steps import Pair, host_pairs
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.families import FAMILIES, IPV4, Family
from vector_app.network.topics.routing.layout import Layout, lay_out
from vector_app.network.topics.routing.routes import Routes, work_out_routes


@dataclass(frozen=True)
class Plan:
    network: Network
    layout: Layout
    routes: dict[Family, Routes]

    @property
    def protocols(self) -> tuple[InteriorProtocol, ...]:
        return self.layout.methods.protocols

    @property
    def links(self) -> list[Subnet]:
        return self.layout.links

    @property
    def spare_links(self) -> tuple[Subnet, ...]:
        return self.layout.failover.spare if self.layout.failover else ()

    @property
    def protected_lans(self) -> list[Subnet]:
        """Those that floating routes lead to. A summary in their place would lose to those routes, which are longer."""
        failover = self.layout.failover
        return [lan for lan in (failover.near, failover.far) if lan] if failover else []

    @property
    def routed(self) -> list[Routes]:
        """Of each IP version in which the LANs reach each other."""
        return [self.routes[FAMILIES[version]] for version in self.layout.methods.versions]

    def is_hidden(self, subnet: Subnet, family: Family = IPV4) -> bool:
        return family is IPV4 and subnet in self.layout.hidden

    def connects(
        self,
        source: Interface,
        target: Interface,
        family: Family = IPV4,
        until: int | None = None,
        cut: Subnet | None = None,
    ) -> bool:
        """There and back: at the end of the lab, and also once the topics up to that order are done."""
        routes = self.routes[family]
        hidden = self.layout.hidden if family is IPV4 else []
        if until and not routes.tables(until, cut).connects(source, target):
            return False
        return routes.tables(cut=cut).connects(source, target, hidden)

    def path(self, source: Interface, target: Interface, family: Family = IPV4) -> list[Device] | None:
        """The routers on the way there. Among ways of equal length it takes one, and it knows nothing of costs."""
        return self.routes[family].tables().path(source, target)

    def next_hop(self, router: Device, subnet: Subnet, family: Family = IPV4) -> Interface | None:
        steps = self.routes[family].tables().steps(router, subnet)
        return steps[0] if steps else None

    def pairs(self, family: Family, until: int) -> list[Pair]:
        """The hosts to ping between once the topics up to that order are done."""
        pairs = host_pairs(self.network, [lan for lan in self.network.lans if lan.routers])
        return [pair for pair in pairs if self.connects(*pair, family, until)]

    def new_pairs(self, family: Family, order: int) -> list[Pair]:
        """Those that the topic of that order is the first to join."""
        earlier = self.pairs(family, order - 1)
        return [pair for pair in self.pairs(family, order) if pair not in earlier]


@derived
def routing_plan(network: Network) -> Plan:
    layout = lay_out(network)
    return Plan(network, layout, {family: work_out_routes(network, layout, family) for family in FAMILIES.values()})
