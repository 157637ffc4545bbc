"""A few addresses and services that stand for all the traffic that a policy tells apart."""

from collections.abc import Iterator, Sequence
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.blueprint.elements import Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.policy.parties import Party
from vector_app.network.topics.policy.premises import pcs, routed_lans
from vector_app.network.topics.policy.services import PING, SECURE_WEB, SSH, TELNET, WEB, Service, tcp
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.traffic import Flow, Spot

SPARE_PORTS = (SSH, WEB, SECURE_WEB, TELNET, *range(8080, 8100))


def sample_spots(network: Network, terms: Sequence[Term]) -> list[Spot]:
    """On each LAN, a host for each set of parties that its hosts are in. Then addresses that nothing has."""
    parties = list(dict.fromkeys(party for term in terms for party in (term.source, term.target)))
    blocks = [block for party in parties for block in party.blocks if block.prefixlen]
    real: list[Spot] = []
    unused: list[Spot] = []
    for lan in routed_lans(network):
        is_split = any(
            block.subnet_of(lan.network) and lan.network.prefixlen < block.prefixlen < 32 for block in blocks
        )
        real += _distinct([Spot.of(host) for host in (lan.hosts if is_split else pcs(lan))], parties)
        unused += _distinct([Spot(address, lan) for address in _free_addresses(lan, blocks)], parties)
    for party in parties:
        for device in party.devices:
            real += [Spot.of(interface) for interface in network.interfaces(device)]
    if network.internet:
        beyond = [host for subnet in network.having(Purpose.INTERNET) for host in subnet.hosts]
        real += _distinct([Spot.of(each) for each in (network.internet, *beyond)], parties)
        for party in parties:
            if party.is_outside and not party.is_internet and not any(spot.ip in party.blocks[0] for spot in real):
                unused.append(Spot(party.blocks[0][-1], network.internet.subnet, is_outside=True))
    return list(dict.fromkeys([*real, *unused]))


def _distinct(spots: list[Spot], parties: list[Party]) -> list[Spot]:
    by_parties: dict[tuple[bool, ...], Spot] = {}
    for spot in spots:
        by_parties.setdefault(tuple(party.has(spot.ip, outside=spot.is_outside) for party in parties), spot)
    return list(by_parties.values())


def _free_addresses(lan: Subnet, blocks: list[IPv4Network]) -> list[IPv4Address]:
    taken = {lan.gateway, lan.network[0], lan.network[-1], *(member.ip for member in lan.members)}
    candidates = [lan.free_address]
    for block in blocks:
        if block.subnet_of(lan.network):
            candidates.append(block[block.num_addresses // 2])
    return [address for address in candidates if address not in taken]


def sample_services(terms: Sequence[Term]) -> list[Service]:
    """Those that are named, then a ping, and a TCP port that is not named."""
    named = [term.service for term in terms if term.service.has_ports]
    spare = next(port for port in (*SPARE_PORTS, 1) if port == 1 or not any(each.covers(tcp(port)) for each in named))
    samples = [sample for service in named for sample in service.samples]
    if any(term.service == Service("udp") for term in terms):
        samples += Service("udp").samples
    return list(dict.fromkeys([*samples, PING, tcp(spare)]))


def pairs(spots: Sequence[Spot]) -> Iterator[tuple[Spot, Spot]]:
    """Only hosts, and the Internet, start traffic."""
    for source in spots:
        if source.is_outside or source.interface is None or source.interface.device.is_host:
            for target in spots:
                if target is not source and not (source.is_outside and target.is_outside):
                    yield source, target


def pairs_of(term: Term, spots: Sequence[Spot]) -> Iterator[tuple[Spot, Spot]]:
    """A router's own address on a LAN counts only where the router is what the term names."""
    targets = [spot for spot in spots if term.target.has(spot.ip, outside=spot.is_outside)]
    targets = [spot for spot in targets if term.target.devices or not spot.router]
    for source in spots:
        is_sender = source.is_outside or source.interface is None or source.interface.device.is_host
        if term.source.has(source.ip, outside=source.is_outside) and (is_sender or term.source.devices):
            for target in targets:
                if target is not source and not (source.is_outside and target.is_outside):
                    yield source, target


def flows_of(term: Term, spots: Sequence[Spot], services: Sequence[Service]) -> Iterator[Flow]:
    for source, target in pairs_of(term, spots):
        for service in services:
            if term.service.covers(service):
                yield Flow(source, target, service)
