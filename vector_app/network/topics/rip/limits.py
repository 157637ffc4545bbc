"""What RIP cannot route: too many hops, and networks that its classful habits would hide."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Device, Subnet
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.ios.config.rip import classful
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.routing.domain import Domain
from vector_app.network.topics.routing.paths import distances, reached, routers_on

MOST_HOPS = 14


def require_reach(topic: Topic, domain: Domain) -> None:
    for router in domain.routers:
        if max(distances(router, domain.links).values()) > MOST_HOPS:
            raise ImpossibleSpec(topic.phrase("too_far", most=MOST_HOPS + 1))


def require_classful(topic: Topic, domain: Domain, summarising: list[Device], version: int) -> None:
    """Each classful network that a router summarises must be in one piece, and for version 1 have one mask."""
    by_major: dict[IPv4Network, list[Subnet]] = {}
    for subnet in dict.fromkeys([*domain.links, *(stub.subnet for stub in domain.stubs)]):
        by_major.setdefault(classful(subnet.network.network_address), []).append(subnet)
    statements = domain.network.stated("rip.version" if version == 1 else "rip.auto_summary")
    for major, (first, *others) in by_major.items():
        owners = {router for subnet in (first, *others) for router in routers_on(subnet)}
        joined = reached(first.routers[0].device, [link for link in domain.links if link in (first, *others)])
        for other in others:
            if joined.isdisjoint(routers_on(other)) and not owners.isdisjoint(summarising):
                reason = topic.phrase("discontiguous", major=major, one=first, other=other, version=version)
                raise Conflict(reason, *statements)
            if version == 1 and other.network.prefixlen != first.network.prefixlen:
                raise Conflict(topic.phrase("two_masks", major=major, one=first, other=other), *statements)
