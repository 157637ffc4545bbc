"""What each policy does to the BGP tables, and to traffic."""

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.topics.bgp.exits import Exits
from vector_app.network.topics.bgp.sessions import hears, is_up, systems_of
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.routing.families import IPV4
from vector_app.network.topics.routing.layout import Announcement
from vector_app.network.topics.routing.methods import BGP_POLICY, ORDER
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session


def _pings(network: Network, source: Interface, target: Interface, **details: object) -> list[Check]:
    """None, unless BGP's routes are what carries the traffic."""
    plan = routing_plan(network)
    entry = plan.routes[IPV4].tables().route(source.subnet.routers[0].device, target.subnet.network)
    is_carried = entry is not None and entry.source is RouteSource.BGP
    if is_carried and plan.connects(source, target, until=ORDER[BGP_POLICY]) and gets_through(network, source, target):
        return [IPV4.ping(source, target).model_copy(update=details)]
    return []


def _out_of_reach(network: Network, source: Interface, blocked: Announcement) -> list[Check]:
    """Unless a default route or a static one would lead to it anyway."""
    routes = routing_plan(network).routes[IPV4]
    if routes.defaults.hops or routes.defaults.sent or routes.statics or network.uplinks or not source.device.is_host:
        return []
    address = (
        blocked.subnet.routers[0].ip if blocked.subnet else blocked.prefix[min(1, blocked.prefix.num_addresses - 1)]
    )
    return [Ping(device=source.device.name, to=address, succeeds=False)]


def outbound_checks(network: Network, exits: Exits, private: Announcement) -> list[Check]:
    hidden = exits.ours.subnet in routing_plan(network).layout.hidden
    checks: list[Check] = [
        hears(each.far.device, private.prefix, each.near.device, present=False) for each in exits.every
    ]
    for each in exits.every:
        if hidden and each.far.device in network.providers:
            # Nothing else may reach it, and a session that is down keeps every route back.
            checks.append(is_up(each))
        else:
            checks.append(hears(each.far.device, exits.ours.subnet.network, each.near.device))
    return [*checks, *_pings(network, exits.ours, exits.theirs), *_out_of_reach(network, exits.theirs, private)]


def inbound_checks(network: Network, exits: Exits, unwanted: Announcement) -> list[Check]:
    borders = dict.fromkeys(session.near.device for session in exits.every)
    return [
        *(hears(border, unwanted.prefix, present=False) for border in borders),
        hears(exits.direct.near.device, exits.theirs.subnet.network, exits.direct.far.device),
        *_pings(network, exits.ours, exits.theirs),
        *_out_of_reach(network, exits.ours, unwanted),
    ]


def _leaves_by(network: Network, session: Session, target: Interface) -> list[Check]:
    entry = routing_plan(network).routes[IPV4].tables().route(session.near.device, target.subnet.network)
    if not entry or entry.source is not RouteSource.BGP:
        return []
    return [Route(device=session.near.device.name, prefix=target.subnet.network, interface=session.near.name)]


def preference_checks(network: Network, exits: Exits) -> list[Check]:
    preferred, detour = exits.preferred, exits.detour
    assert preferred and detour
    prefix, via = exits.theirs.subnet.network, [detour.near.device.name, detour.far.device.name]
    checks: list[Check] = [
        hears(preferred.near.device, prefix, preferred.far.device, local_preference=exits.preference)
    ]
    if not steers_out(exits):
        return checks
    checks += _leaves_by(network, detour, exits.theirs)
    return [*checks, *_pings(network, exits.ours, exits.theirs, via=_between(via, exits))]


def steers_out(exits: Exits) -> bool:
    return exits.preference != 100


def _between(routers: list[str], exits: Exits) -> list[str]:
    """A router that stands in for its LAN's host is an end of the path, and not on the way."""
    return [router for router in routers if router not in (exits.ours.device.name, exits.theirs.device.name)]


def fallback_checks(network: Network, exits: Exits) -> list[Check]:
    """With the preferred link cut, traffic takes the other."""
    assert exits.detour
    cable = network.cable_at(exits.detour.near.port)
    if not cable or exits.detour.near.subnet.switches:
        return []
    return _pings(network, exits.ours, exits.theirs, cut=cable.link)


def _comes_by_detour(network: Network, exits: Exits) -> list[Check]:
    detour = exits.detour
    if not detour or len(exits.every) != 2:
        return _pings(network, exits.theirs, exits.ours)
    via = _between([detour.far.device.name, detour.near.device.name], exits)
    is_parallel = detour.far.device == exits.direct.far.device
    return [
        *(_leaves_by(network, detour.back, exits.ours) if is_parallel else []),
        *_pings(network, exits.theirs, exits.ours, via=via),
    ]


def prepend_checks(network: Network, exits: Exits) -> list[Check]:
    direct = exits.direct
    path = [systems_of(network).as_of[direct.near.device]] * (exits.prepends + 1)
    best = False if exits.is_prepending_enough else None
    heard = hears(direct.far.device, exits.ours.subnet.network, direct.near.device, as_path=path, best=best)
    return [heard, *(_comes_by_detour(network, exits) if exits.is_prepending_enough else [])]


def steers_by_med(exits: Exits) -> bool:
    """It is compared only between two paths from the same AS."""
    return exits.detour is not None and exits.detour.far.device == exits.direct.far.device


def med_checks(network: Network, exits: Exits) -> list[Check]:
    direct = exits.direct
    heard = hears(direct.far.device, exits.ours.subnet.network, direct.near.device, med=exits.med)
    return [heard, *(_comes_by_detour(network, exits) if steers_by_med(exits) else [])]
