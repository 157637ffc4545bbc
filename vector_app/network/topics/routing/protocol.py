"""The base of a topic that makes LANs reachable by running an interior protocol."""

from vector_app.network.blueprint.elements import Device, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.domain import Domain
from vector_app.network.topics.routing.families import FAMILIES
from vector_app.network.topics.routing.plan import routing_plan


class RoutingProtocol(InteriorProtocol):
    def is_needed(self, network: Network) -> bool:
        return self in routing_plan(network).protocols

    def domain(self, network: Network) -> Domain:
        layout = routing_plan(network).layout
        links, running = layout.links_of(self), layout.routers(self)
        own = layout.interfaces.get(self, [])
        ends = [end for link in links for end in link.routers if end in own]
        stubs = [each for each in own if each.subnet not in links]
        routers = [router for router in network.routers if router in running]
        return Domain(network, FAMILIES[self.version], routers, links, ends, stubs, self.floods(network, links))

    def source_for(self, network: Network, subnet: Subnet) -> RouteSource | None:
        """What a check may expect of a route to the subnet: nothing, if a route from elsewhere may win."""
        plan, family = routing_plan(network), FAMILIES[self.version]
        routes, prefix, own = plan.routes[family], family.prefix(subnet), plan.layout.routers(self)
        for hop in (*routes.statics, *routes.primaries):
            if hop.prefix == prefix and hop.router in own and hop.distance <= self.distance:
                return None
        for other in plan.layout.methods.of_version(self.version):
            shared = own & plan.layout.routers(other)
            is_fed_back = len(shared) > 1 and bool(plan.layout.crossings)
            if other.distance < self.distance and shared and (is_fed_back or subnet in plan.layout.subnets(other)):
                return None
        return self.source

    def injectors(self, network: Network) -> list[Device]:
        """The routers that put a default route or another protocol's routes into it."""
        plan = routing_plan(network)
        originations = plan.routes[FAMILIES[self.version]].defaults.originations
        routers = [each.router for each in originations if each.protocol is self]
        routers += [crossing.boundary for crossing in plan.layout.crossings if crossing.into == self.id]
        return list(dict.fromkeys(routers))
