"""What the protocols of a layout tell whom."""

from collections.abc import Iterable
from dataclasses import replace

from vector_app.network.blueprint.elements import Device, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.families import IPV4, Family, Prefix
from vector_app.network.topics.routing.forwarding import Advert
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import EBGP, IBGP, ORDER, REDISTRIBUTION
from vector_app.network.topics.routing.sides import Crossing

EXTERNAL_DISTANCE, INTERNAL_DISTANCE = 20, 200


def interior(
    layout: Layout, protocol: InteriorProtocol, prefixes: Iterable[Prefix], origins: Iterable[Device], order: int
) -> Advert:
    links = tuple(layout.links_of(protocol))
    running = layout.routers(protocol)
    deaf = tuple(end.device for link in links for end in link.routers if end.device not in running)
    return Advert(tuple(prefixes), tuple(origins), links, protocol.source, protocol.distance, order, deaf)


def interior_adverts(network: Network, layout: Layout, family: Family) -> list[Advert]:
    adverts = []
    for protocol in layout.methods.of_version(family.version):
        by_origins: dict[tuple[Device, ...], list[Prefix]] = {}
        running = set(layout.interfaces[protocol])
        for subnet in layout.subnets(protocol):
            origins = tuple(end.device for end in subnet.routers if end in running)
            by_origins.setdefault(origins, []).append(family.prefix(subnet))
        for links in protocol.floods(network, layout.links_of(protocol)):
            for origins, own in by_origins.items():
                adverts.append(replace(interior(layout, protocol, own, origins, protocol.order), links=tuple(links)))
    return adverts


def stray_adverts(network: Network, layout: Layout, family: Family) -> list[Advert]:
    adverts = []
    for protocol in layout.methods.of_version(family.version):
        for stray in layout.strays(network, protocol):
            adverts.append(interior(layout, protocol, [family.prefix(stray.subnet)], [stray.device], protocol.order))
    return adverts


def exterior(network: Network, layout: Layout, prefix: Prefix, origins: list[Device], order: int) -> list[Advert]:
    """By eBGP alone, and then as far as iBGP takes it. A route never comes back into the AS that it left."""
    systems = layout.systems
    crossings = tuple(dict.fromkeys(session.near.subnet for session in systems.external))
    deaf = [device for device in network.devices if device.routes and device not in systems.as_of]
    if any(subnet.network == prefix for subnet in layout.hidden):
        deaf += network.providers
    home = [router for origin in origins for router in systems.members(origin)]
    adverts = [Advert((prefix,), tuple(origins), crossings, RouteSource.BGP, EXTERNAL_DISTANCE, order, (*deaf, *home))]
    if systems.has_ibgp:
        internal = tuple(link for link in layout.links if systems.is_internal(link))
        later = max(order, ORDER[IBGP])
        for links in (internal, (*internal, *crossings)):
            adverts.append(
                Advert((prefix,), tuple(origins), links, RouteSource.BGP, INTERNAL_DISTANCE, later, tuple(deaf))
            )
    return adverts


def bgp_adverts(network: Network, layout: Layout) -> list[Advert]:
    by_prefix: dict[tuple[Prefix, str], list[Device]] = {}
    for each in layout.announcements:
        by_prefix.setdefault((each.prefix, each.topic), []).append(each.router)
    adverts = []
    for (prefix, topic), origins in by_prefix.items():
        adverts += exterior(network, layout, prefix, origins, ORDER[topic])
    return adverts


def crossing_subnets(network: Network, layout: Layout, crossing: Crossing, statics: Iterable[Hop]) -> list[Subnet]:
    """Those that the boundary router has from the side that the crossing starts on."""
    boundary = crossing.boundary
    if crossing.source is Side.CONNECTED:
        return [each.subnet for each in network.interfaces(boundary)]
    if crossing.source is Side.STATIC:
        routed = {hop.prefix for hop in statics if hop.router == boundary}
        return [subnet for subnet in network.subnets if subnet.network in routed]
    if crossing.source is Side.BGP:
        home = layout.systems.members(boundary)
        return [each.subnet for each in layout.announcements if each.subnet and each.router not in home]
    return [
        subnet for each in layout.methods.protocols if each.id == crossing.source for subnet in layout.subnets(each)
    ]


def redistributed_adverts(network: Network, layout: Layout, statics: list[Hop]) -> list[Advert]:
    adverts = []
    for crossing in layout.crossings:
        prefixes = [IPV4.prefix(subnet) for subnet in crossing_subnets(network, layout, crossing, statics)]
        own = []
        if crossing.into == EBGP:
            for prefix in prefixes:
                own += exterior(network, layout, prefix, [crossing.boundary], ORDER[REDISTRIBUTION])
        for protocol in layout.methods.protocols:
            if protocol.id == crossing.into:
                own.append(interior(layout, protocol, prefixes, [crossing.boundary], ORDER[REDISTRIBUTION]))
        adverts += [replace(advert, is_relayed=crossing.source is not Side.STATIC) for advert in own]
    return adverts
