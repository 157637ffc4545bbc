"""The traffic that keeps a network running, which no list may stop: leases, routing and a shared gateway's hellos."""

from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Address

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.acl import ANY, CLIENT_PORT, Addresses, Entry, Packet, Ports
from vector_app.network.topics.policy.services import Service
from vector_app.network.topics.policy.settings import Direction, ListKind
from vector_app.network.topics.policy.traffic import Crossing, Filter
from vector_app.network.topics.routing.plan import routing_plan

NOBODY, EVERYBODY, ROUTERS = IPv4Address("0.0.0.0"), IPv4Address("255.255.255.255"), IPv4Address("224.0.0.5")
DHCP_SERVER, DHCP_CLIENT, RIP, BGP, HSRP = 67, 68, 520, 179, 1985
VRRP = "112"

Need = tuple[Packet, Entry]
"""A packet that must pass, and the extended entry that lets it."""


def with_upkeep(network: Network, access_list: Filter) -> Filter:
    """Each permit goes just ahead of the entry that would have dropped the packet."""
    for place in access_list.places:
        for packet, entry in _needs(network, place):
            if not access_list.permits(packet):
                if access_list.kind is ListKind.STANDARD:
                    entry = Entry(True, Addresses.of(packet.source))
                entries = list(access_list.entries)
                entries.insert(access_list.deciding(packet), entry)
                access_list = replace(access_list, entries=tuple(entries))
    return access_list


def _to_port(protocol: str, port: int) -> Entry:
    return Entry(True, ANY, protocol, destination_ports=Ports("eq", (port,)))


def _needs(network: Network, place: Crossing) -> Iterator[Need]:
    """A router's own packets are not filtered on their way out, so an outbound list sees only what it forwards."""
    if not (own := place.interface):
        return
    subnet, is_inbound = own.subnet, place.direction is Direction.IN
    if is_inbound and any(client is not own for client in subnet.clients):
        yield Packet(NOBODY, EVERYBODY, "udp", DHCP_CLIENT, DHCP_SERVER), _to_port("udp", DHCP_SERVER)
        if subnet.purpose is Purpose.LAN:
            yield Packet(subnet.free_address, own.ip, "udp", DHCP_CLIENT, DHCP_SERVER), _to_port("udp", DHCP_SERVER)
    for peer in subnet.routers:
        if peer is not own and is_inbound:
            yield from _from_neighbour(network, own, peer)
    if subnet.purpose is Purpose.LINK:
        yield from _forwarded(network, own.peer.ip if is_inbound else own.ip)


def _from_neighbour(network: Network, own: Interface, peer: Interface) -> Iterator[Need]:
    topics = network.needs.topics
    if own.subnet.purpose is Purpose.LAN:
        yield Packet(peer.ip, ROUTERS, "ospf"), Entry(True, Addresses.of(peer.ip), "ip")
        return
    if own.is_leased:
        yield Packet(peer.ip, EVERYBODY, "udp", DHCP_SERVER, DHCP_CLIENT), _to_port("udp", DHCP_CLIENT)
    if own.subnet.purpose is Purpose.LINK:
        sources = {protocol.id for protocol in routing_plan(network).protocols}
        if "ospf" in sources:
            yield Packet(peer.ip, ROUTERS, "ospf"), Entry(True, ANY, "ospf")
            yield Packet(peer.ip, own.ip, "ospf"), Entry(True, ANY, "ospf")
        if "rip" in sources:
            yield Packet(peer.ip, ROUTERS, "udp", RIP, RIP), _to_port("udp", RIP)
    if any("bgp" in topic for topic in topics):
        yield from _bgp(peer.ip, own.ip)


def _bgp(source: IPv4Address, destination: IPv4Address) -> Iterator[Need]:
    opening = Packet(source, destination, "tcp", CLIENT_PORT, BGP)
    yield opening, _to_port("tcp", BGP)
    answer = replace(opening, source_port=BGP, destination_port=CLIENT_PORT, established=True)
    yield answer, Entry(True, ANY, "tcp", source_ports=Ports("eq", (BGP,)))


def _forwarded(network: Network, near: IPv4Address) -> Iterator[Need]:
    """Relayed requests and iBGP sessions may cross any link."""
    for lan in network.lans:
        if lan.clients and lan.routers:
            relay = lan.routers[0].ip
            for source, destination in ((relay, near), (near, relay)):
                yield Packet(source, destination, "udp", DHCP_SERVER, DHCP_SERVER), _to_port("udp", DHCP_SERVER)
    if "ibgp" in network.needs.topics:
        for loopback in network.having(Purpose.LOOPBACK):
            yield from _bgp(loopback.members[0].ip, near)


def upkeep_services(network: Network) -> list[Service]:
    """All that a list might have to let through, wherever it is put."""
    services = []
    protocols = {protocol.id for protocol in routing_plan(network).protocols}
    if any(subnet.clients for subnet in network.subnets):
        services.append(Service("udp", DHCP_SERVER, DHCP_CLIENT))
    if "ospf" in protocols:
        services.append(Service("ospf"))
    if "rip" in protocols:
        services.append(Service("udp", RIP, RIP))
    if any("bgp" in topic for topic in network.needs.topics):
        services.append(Service("tcp", BGP, BGP))
    if any(lan.has_virtual_gateway for lan in network.lans):
        services += [Service("udp", HSRP, HSRP), Service(VRRP)]
    return services


def needs_upkeep(network: Network, access_list: Filter) -> bool:
    """Whether the list has a permit that is there only for such traffic."""
    for place in access_list.places:
        for packet, entry in _needs(network, place):
            if entry in access_list.entries or Entry(True, Addresses.of(packet.source)) in access_list.entries:
                return True
    return False
