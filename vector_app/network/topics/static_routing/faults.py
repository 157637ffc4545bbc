from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.composer.steps import run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.routing.checks import (
    has_route,
    is_for_family,
    is_only_route,
    misdirected,
    stray_touches,
    users_of,
)
from vector_app.network.topics.routing.families import Prefix
from vector_app.network.topics.routing.hops import Hop, hop_to
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.settings import Style

KINDS = ("missing-route", "wrong-next-hop", "wrong-prefix", "wrong-route-mask", "routing-loop", "wrong-exit-interface")
EXTRA_DIGIT = 10 << 8
"""Turns 192.168.2.0 into 192.168.12.0."""
SLIPPED_BIT = {4: 1 << 23, 6: 1 << 75}


def route_faults(topic: Topic, network: Network, hop: Hop) -> Iterator[PossibleFault]:
    family = hop.family
    targets = [host for lan in network.lans for host in lan.hosts if family.ip(host) in hop.prefix]
    pairs = users_of(network, hop, targets[:1])
    if not pairs:
        return
    source, host = pairs[0]
    named = network.blueprint.lab.fault
    for kind, wrong in _mistakes(network, hop, source, host).items():
        if kind not in named and not is_for_family(network, hop, KINDS.index(kind)):
            continue
        lines = [wrong.line] if wrong else []
        yield topic.fault(
            kind,
            network,
            plant=[hop.replaced(*lines)],
            fix=[hop.restored(*lines)],
            symptom=[family.ping(source, host), *has_route(network, hop, topic.order)],
            verify=[run(source.device, f"ping -c 2 {family.ip(host)}")],
            touches=[
                f"{hop.router} route {hop.prefix}",
                *(stray_touches(hop) if wrong and wrong.via.device.is_host else []),
            ],
            hop=hop,
            wrong=wrong,
            source=source,
            host=host,
            family=family,
        )


def _mistakes(network: Network, hop: Hop, source: Interface, host: Interface) -> dict[str, Hop | None]:
    """By kind, what takes the route's place. Each loses the traffic between these two."""
    mistakes: dict[str, Hop | None] = {}
    if hop.prefix.prefixlen and is_only_route(network, hop, host):
        mistakes["missing-route"] = None
        mistakes["wrong-prefix"] = replace(hop, prefix=_mistyped(network, hop))
        if narrow := _too_narrow(hop, host):
            mistakes["wrong-route-mask"] = replace(hop, prefix=narrow)
    if stray := misdirected(network, hop):
        mistakes["wrong-next-hop"] = stray
        if hop.names_interface and stray.out_of is not hop.out_of:
            mistakes["wrong-exit-interface"] = replace(stray, style=hop.style or Style.FULLY_SPECIFIED)
    plan = routing_plan(network)
    steps = plan.routes[hop.family].tables().steps(source.subnet.routers[0].device, host) or []
    for step in steps:
        if step.device == hop.router and len(step.subnet.routers) == 2:
            mistakes["routing-loop"] = hop_to(network, hop.router, hop.prefix, _other_router(step), hop.distance)
    return mistakes


def _other_router(end: Interface) -> Interface:
    return next(other for other in end.subnet.routers if other is not end)


def _too_narrow(hop: Hop, host: Interface) -> Prefix | None:
    """The same network address, with a mask that leaves the host out."""
    prefix = hop.prefix
    while hop.family.ip(host) in prefix and prefix.prefixlen < prefix.max_prefixlen - 1:
        prefix = type(prefix)((int(prefix.network_address), prefix.prefixlen + 1))
    return None if hop.family.ip(host) in prefix else prefix


def _mistyped(network: Network, hop: Hop) -> Prefix:
    """A network that looks like the hop's, and that the lab does not use."""
    address, length = int(hop.prefix.network_address), hop.prefix.prefixlen
    if isinstance(hop.prefix, IPv4Network):
        near = IPv4Network((address + EXTRA_DIGIT, length), strict=False)
        if not any(near.overlaps(subnet.network) for subnet in network.subnets):
            return near
    slipped = max(SLIPPED_BIT[hop.family.version], hop.prefix.num_addresses)
    return type(hop.prefix)((address ^ slipped, length))
