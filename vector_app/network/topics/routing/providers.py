"""The providers' own routes, which are set up from the start."""

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.routing.families import IPV4, Family, Prefix
from vector_app.network.topics.routing.hops import Hop, reaches_outside
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import translators
from vector_app.network.topics.routing.paths import gateways_of, next_hops

BACKUP_STEP = 10
BEHIND_BGP = 200


def provider_hops(network: Network, layout: Layout, family: Family) -> list[Hop]:
    hops = []
    for provider in network.providers if reaches_outside(network, family) else []:
        ways = _ways_in(network, layout, provider)
        if family is IPV4:
            for topic in translators(network):
                for edge, prefix in topic.public_prefixes(network):
                    if not any(own.subnet.network.overlaps(prefix) for own in network.interfaces(provider)):
                        hops += _ranked(provider, prefix, sorted(ways, key=lambda via: via.device != edge))
        hops += _inward(network, layout, family, provider, ways)
        hops += _outside(network, family, provider)
    return hops


def _ways_in(network: Network, layout: Layout, provider: Device) -> list[Interface]:
    """Its own uplinks, the one in use first, and then the other provider."""
    uplinks = sorted(network.uplinks, key=lambda uplink: uplink not in layout.uplinks)
    ways = [uplink.routers[-1] for uplink in uplinks if uplink.members[0].device == provider and uplink.routers]
    for own in network.interfaces(provider, Purpose.INTERNET):
        ways += [other for other in own.subnet.routers if other is not own and other.device in network.providers]
    return ways


def _ranked(provider: Device, prefix: Prefix, ways: list[Interface], behind: int = 0) -> list[Hop]:
    """A host has one route to a prefix."""
    ways = ways if provider.routes else ways[:1]
    return [Hop(provider, prefix, via, behind + place * BACKUP_STEP or 1) for place, via in enumerate(ways)]


def _inward(network: Network, layout: Layout, family: Family, provider: Device, ways: list[Interface]) -> list[Hop]:
    hidden = layout.hidden if family is IPV4 else []
    subnets = [each for each in network.having(Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK) if each not in hidden]
    if not provider.routes and not hidden:
        return _ranked(provider, family.default, ways)
    peers = [session.far for session in layout.systems.external if session.near.device == provider]
    announced = [each.subnet for each in layout.announcements] if peers and family is IPV4 else []
    if layout.crossings and peers and family is IPV4:
        announced += [subnet for protocol in layout.methods.of_version(4) for subnet in layout.subnets(protocol)]
    hops = []
    for subnet in subnets:
        if subnet in announced:
            hops += _ranked(provider, subnet.network, [via for via in ways if via not in peers], BEHIND_BGP)
        elif subnet.routers:
            hops += _ranked(provider, family.prefix(subnet), ways)
    return hops


def _outside(network: Network, family: Family, provider: Device) -> list[Hop]:
    """To what is behind the other provider, and to its uplinks."""
    between = network.having(Purpose.INTERNET)
    hops = []
    for subnet in (*between, *network.uplinks):
        owners = [router for router in gateways_of(subnet) if router in network.providers]
        if via := next_hops(owners, between).get(provider):
            hops.append(Hop(provider, family.prefix(subnet), via))
    return hops
