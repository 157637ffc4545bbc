"""What each policy must do to routes of every prefix and length."""

from ipaddress import IPv4Network
from typing import Literal

from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.policy import RoutePolicy, Routes, Way
from vector_app.network.topics.bgp.exits import Exits
from vector_app.network.topics.bgp.sessions import systems_of
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session

Attribute = Literal["local-preference", "metric", "as-path prepend"]

UNKNOWN_SYSTEMS = (64496, 64497)
"""For documentation. They stand for every AS that the lab does not have."""
EVERY_ROUTE = Routes(must="pass", or_longer=True)


def own_prefixes(network: Network, exits: Exits) -> list[IPv4Network]:
    """What the AS announces and means to."""
    own = [each.prefix for each in routing_plan(network).layout.announcements if each.router in exits.home]
    return list(dict.fromkeys(each for each in own if not exits.private or each != exits.private.prefix))


def outbound(network: Network, exits: Exits, sessions: list[Session], name: str | None = None) -> list[Check]:
    return [_check(network, exits, each, "out", _sent(network, exits), prefix_list=name) for each in sessions]


def inbound(network: Network, exits: Exits, sessions: list[Session], name: str | None = None) -> list[Check]:
    return [_check(network, exits, each, "in", _accepted(network, exits), prefix_list=name) for each in sessions]


def preference(network: Network, exits: Exits) -> Check:
    assert exits.preferred
    routes, value = _accepted(network, exits), str(exits.preference)
    return _check(network, exits, exits.preferred, "in", routes, attribute="local-preference", value=value)


def med(network: Network, exits: Exits) -> Check:
    return _check(network, exits, exits.direct, "out", _sent(network, exits), attribute="metric", value=str(exits.med))


def prepending(network: Network, exits: Exits) -> list[Check]:
    """On the direct link, and on no other."""
    added = " ".join([str(systems_of(network).as_of[exits.direct.near.device])] * exits.prepends)
    own = [Routes(must="pass", prefix=prefix, origin="own") for prefix in own_prefixes(network, exits)]
    checks = []
    for session in exits.every:
        value = added if session == exits.direct else None
        checks.append(_check(network, exits, session, "out", own, attribute="as-path prepend", value=value))
    return checks


def _sent(network: Network, exits: Exits) -> list[Routes]:
    routes = _refused(exits.private.prefix) if exits.private else []
    own = [Routes(must="pass", prefix=prefix, origin="own") for prefix in own_prefixes(network, exits)]
    if not (exits.private and exits.stops_transit):
        return [*routes[:1], *own, *routes[1:], EVERY_ROUTE]
    echoes = [Routes(must="either", prefix=each.prefix) for each in own]
    return [*routes[:1], *own, *echoes, Routes(must="stop", or_longer=True, origin="foreign")]


def _accepted(network: Network, exits: Exits) -> list[Routes]:
    routes = _refused(exits.unwanted.prefix) if exits.unwanted else []
    echoes = [Routes(must="either", prefix=prefix) for prefix in own_prefixes(network, exits)]
    return [*routes, *echoes, EVERY_ROUTE]


def _refused(prefix: IPv4Network) -> list[Routes]:
    """The parts of a prefix that is refused may be refused with it."""
    return [Routes(must="stop", prefix=prefix), Routes(must="either", prefix=prefix, or_longer=True)]


def _check(
    network: Network, exits: Exits, session: Session, way: Way, routes: list[Routes], **details: str | None
) -> Check:
    return RoutePolicy.model_validate(
        {
            "device": session.near.device.name,
            "neighbor": session.far.ip,
            "direction": way,
            "routes": routes,
            "as_paths": _paths(network, exits, session, way),
            **details,
        }
    )


def _paths(network: Network, exits: Exits, session: Session, way: Way) -> list[str]:
    """Those that come in begin with the neighbour's AS. It drops any that go out with its own AS in them."""
    as_of = systems_of(network).as_of
    home, far = as_of[session.near.device], as_of[session.far.device]
    nearest = {far} if way == "in" else {as_of[each.far.device] for each in exits.every} - {far}
    further = sorted({*as_of.values(), *UNKNOWN_SYSTEMS[:1]} - {home, far})
    paths = []
    for first in sorted(nearest):
        paths += [str(first), *(f"{first} {other}" for other in further if other != first)]
        paths.append(" ".join(map(str, (first, *UNKNOWN_SYSTEMS))))
    return paths
