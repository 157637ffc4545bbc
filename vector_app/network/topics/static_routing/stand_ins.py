"""Loopbacks that stand for networks beyond a router, so that a summary or a host route has something to reach."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import ip_network

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.composer.steps import under
from vector_app.network.topics.routing.families import Address, Prefix, covers
from vector_app.network.topics.routing.hops import Hop, hop_to
from vector_app.network.topics.routing.paths import distances, next_hops
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.spare_prefixes import quarters, spare_prefixes
from vector_app.network.topics.static_routing.settings import StaticSettings


@dataclass(frozen=True)
class StandIn:
    key: str
    owner: Device
    loopbacks: dict[str, Prefix]
    hops: list[Hop]
    """One for each router that is to reach them."""

    @property
    def addresses(self) -> list[Address]:
        return [prefix[min(1, prefix.num_addresses - 1)] for prefix in self.loopbacks.values()]

    def lines(self) -> Iterator[str]:
        for (name, prefix), ip in zip(self.loopbacks.items(), self.addresses, strict=True):
            line = f"ip address {ip} {prefix.netmask}" if ip.version == 4 else f"ipv6 address {ip}/{prefix.prefixlen}"
            yield from under(f"interface {name}", line)


def summarised(network: Network, hop: Hop) -> list[Prefix]:
    """The LANs that a route stands for, if it is a summary."""
    prefixes = [hop.family.prefix(lan) for lan in network.lans]
    inside = [prefix for prefix in prefixes if covers(hop.prefix, prefix)]
    return inside if hop.prefix.prefixlen and len(inside) > 1 else []


@derived
def stand_ins(network: Network) -> list[StandIn]:
    settings = {router: network.settings(StaticSettings, router) for router in network.routers}
    summarising = [router for router, own in settings.items() if own.summary_route]
    singling = [router for router, own in settings.items() if own.host_route]
    found = []
    for routes in routing_plan(network).routed if summarising or singling else []:
        summary, block = spare_prefixes(network, routes.family)[:2]
        if summarising and not any(summarised(network, hop) for hop in routes.statics):
            loopbacks = {f"Loopback{11 + place}": each for place, each in enumerate(quarters(summary))}
            found.append(_stand_in(network, "summary", summary, loopbacks, summarising, network.routers[::-1]))
        if singling and not any(hop.prefix.num_addresses == 1 and hop.statement for hop in routes.statics):
            host = ip_network(block[9])
            found.append(_stand_in(network, "host", host, {"Loopback9": host}, singling, network.routers))
    return [each for each in found if each.hops]


def _stand_in(
    network: Network, key: str, prefix: Prefix, loopbacks: dict[str, Prefix], asking: list[Device], owners: list[Device]
) -> StandIn:
    """The routers that were named get the route, and so do those on their way."""
    layout = routing_plan(network).layout
    links = layout.links
    if len(owners) == 1:
        owners, links = [*(each for each in network.providers if each.routes), *owners], layout.uplinks
    away = distances(asking[0], links)
    others = [router for router in owners if router not in asking and router in away]
    owner = max(others, key=lambda router: away[router], default=owners[0])
    ways, routers = next_hops([owner], links), set()
    for router in asking:
        while router in ways:
            routers.add(router)
            router = ways[router].device
    hops = [hop_to(network, router, prefix, ways[router]) for router in network.routers if router in routers]
    return StandIn(key, owner, loopbacks, hops)
