"""What stated routes ask of a network. Where no addresses are given, next hops and destinations are the addresses."""

import re
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, ip_interface, ip_network
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.families import Prefix
from vector_app.network.topics.routing.needs import ROUTE_KEYS, is_provider, is_spoken_of, named_providers, owner_of_way
from vector_app.network.topics.routing.settings import RoutingSettings, Versions
from vector_app.network.topics.routing.stated_routes import is_default, literal_prefix, version_of

LAN_LENGTHS = {4: range(24, 30), 6: range(64, 65)}
INSIDE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "2001:db8::/32", "fc00::/7")))
SUMMARY_LENGTHS = {4: range(16, 24), 6: range(48, 64)}


def route_needs(blueprint: Blueprint) -> Needs:
    """The IP versions, and the subnets that the routes speak of."""
    stated = blueprint.anywhere(RoutingSettings)
    routes = [statement for key in ROUTE_KEYS for statement in blueprint.all(key)]
    versions = {version_of(statement.typed) for statement in routes}
    return Needs(
        routers=1,
        routing=True,
        ipv4=stated.versions in (Versions.IPV4, Versions.BOTH) or 4 in versions,
        ipv6=stated.versions in (Versions.IPV6, Versions.BOTH) or 6 in versions or stated.link_local,
        implied=tuple(_implied(blueprint, routes)),
    )


def _routers_in_order(blueprint: Blueprint) -> list[str]:
    """As they will stand in a line, as far as that can be told."""
    names = [each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER]
    names += [
        name for key in ROUTE_KEYS for each in blueprint.all(key) for name in (each.scope.device, each.scope.peer)
    ]
    named = [name for name in dict.fromkeys(names) if name and not is_provider(blueprint, name)]
    if not all(re.fullmatch(r"R\d\d?", name) for name in named):
        return named
    count = blueprint.value("network.count", group=Group.ROUTERS) or 2
    return [f"R{number}" for number in range(1, max([count, *(int(name[1:]) for name in named)]) + 1)]


def next_hop_owners(blueprint: Blueprint) -> dict[Any, tuple[str, Statement]]:
    """For each next hop that no device was said to have, the likeliest to have it, and the route that names it."""
    routes = [statement for key in ROUTE_KEYS for statement in blueprint.all(key)]
    routers = _routers_in_order(blueprint)
    ends: dict[Any, tuple[str, Statement]] = {}
    peers: dict[Any, str] = {}
    for each in sorted(routes, key=lambda each: each.scope.device not in (*routers[:1], *routers[-1:])):
        address = each.typed.next_hop
        if not address or address.is_link_local or address in peers or owner_of_way(blueprint, each):
            continue
        peer = (
            each.scope.peer or _cabled_neighbour(blueprint, each) or _likely_neighbour(blueprint, routers, each, peers)
        )
        peer = peer or _likely_provider(blueprint, routes, each, peers)
        if peer and (each.scope.device or is_provider(blueprint, peer)):
            peers[address], ends[address] = peer, (peer, each)
    return ends


def _implied(blueprint: Blueprint, routes: list[Statement]) -> list[Statement]:
    routers, ends = _routers_in_order(blueprint), next_hop_owners(blueprint)
    peers = {address: peer for address, (peer, _) in ends.items()}
    implied = []
    for name in dict.fromkeys([*peers.values(), *named_providers(blueprint)]):
        is_way_out = any(
            is_default(each) and name in (each.scope.peer, peers.get(each.typed.next_hop)) for each in routes
        )
        if is_way_out and is_provider(blueprint, name):
            implied.append(state("device.role", Role.PROVIDER, device=name))
    having = [each.scope.device for each in blueprint.stated if (each.scope.port or "").startswith("Loopback")]
    for each in routes:
        if each.typed.loopback and each.typed.to in routers and each.typed.to not in having:
            implied.append(state("network.loopbacks", True, each.quote, device=each.typed.to))
    for address, (peer, route) in ends.items():
        router = route.scope.device
        parallel = [
            other
            for other, (name, its) in ends.items()
            if (name, its.scope.device, other.version) == (peer, router, address.version)
        ]
        port = f"GigabitEthernet0/{parallel.index(address)}" if len(parallel) > 1 else None
        if port and not router:
            router = routers[0]
            implied.append(state("device.role", Role.EDGE, device=router))
        key = "interface.address" if address.version == 4 else "interface.ipv6_address"
        implied.append(state(key, on_link(blueprint, address), route.quote, device=peer, port=port, peer=router))
    return [*implied, *_implied_lans(blueprint, routes, routers, peers)]


def on_link(blueprint: Blueprint, address: IPv4Address | IPv6Address) -> object:
    """In a /30 where it fits one, so that next hops such as .2 and .6 are on different links."""
    if address.version == 4 and not is_spoken_of(blueprint, ip_network((address, 24), strict=False)):
        interface = IPv4Interface((address, blueprint.value("network.link_length") or 30))
        if interface.network[0] < interface.ip < interface.network[-1]:
            return interface
    return address


def _likely_provider(
    blueprint: Blueprint, routes: list[Statement], route: Statement, peers: dict[Any, str]
) -> str | None:
    """A default route's next hop that no device was said to have is a provider's."""
    if not is_default(route) or route.typed.towards not in (None, Group.PROVIDERS):
        return None
    version = route.typed.next_hop.version
    defaults = [each for each in routes if is_default(each) and version_of(each.typed) in (None, version)]
    has_backup = (
        len({each.key for each in defaults}) > 1 and blueprint.value("network.count", group=Group.PROVIDERS) != 1
    )
    names = named_providers(blueprint) or (["ISP1", "ISP2"] if has_backup else ["ISP"])
    taken = [each.scope.peer or peers.get(each.typed.next_hop) for each in defaults]
    if route.scope.device in names:
        return None
    return next((name for name in names if name not in taken), names[0])


def _beside(blueprint: Blueprint, routers: list[str], router: str) -> list[str]:
    """The routers that it was cabled to, or else its neighbours in a line."""
    cabled = []
    for cable in blueprint.all("network.cable"):
        ends = (cable.typed.a, cable.typed.b)
        cabled += [end for end in ends if router in ends and end != router and end in routers]
    if cabled or blueprint.value("network.design") not in (None, Design.LINE):
        return list(dict.fromkeys(cabled))
    place = routers.index(router)
    return [*routers[max(place - 1, 0) : place], *routers[place + 1 : place + 2]]


def _cabled_neighbour(blueprint: Blueprint, route: Statement) -> str | None:
    """The far end of the cable on the port whose subnet holds the next hop."""
    router, address = route.scope.device, route.typed.next_hop
    own = [each for each in blueprint.all("interface.address") if each.scope.device == router and each.scope.port]
    ends = [(router, each.scope.port) for each in own if address in getattr(each.typed, "network", ())]
    switches = {each.scope.device for each in blueprint.all("device.kind") if each.typed is not DeviceKind.ROUTER}
    for cable in (each.typed for each in blueprint.all("network.cable")):
        for near, port, far in ((cable.a, cable.a_port, cable.b), (cable.b, cable.b_port, cable.a)):
            if (near, port) in ends and far not in switches:
                return str(far)
    return None


def _likely_neighbour(blueprint: Blueprint, routers: list[str], route: Statement, peers: dict[Any, str]) -> str | None:
    """The one that its link's other end points from, or else one that has no address yet."""
    router, address = route.scope.device, route.typed.next_hop
    if router is None or router not in routers or blueprint.value("network.complete"):
        return None
    beside = _beside(blueprint, routers, router)
    for other in (each for key in ROUTE_KEYS for each in blueprint.all(key)):
        theirs = other.typed.next_hop
        is_same_link = theirs is not None and theirs.version == address.version and abs(int(theirs) - int(address)) == 1
        if is_same_link and other.scope.device in beside:
            return other.scope.device
    for link in (*blueprint.all("subnet.prefix"), *blueprint.all("subnet.ipv6_prefix")):
        ends = {link.scope.device, link.scope.peer}
        if address in link.typed and router in ends and None not in ends:
            return (ends - {router}).pop()
    if is_default(route):
        is_routed_back = any(each.scope.device in beside for each in blueprint.all("static.route"))
        if not (is_routed_back and len(beside) == 1 and any(address in block for block in INSIDE)):
            return None
    if len(beside) > 1 and is_spoken_of(blueprint, ip_interface((address, 24 if address.version == 4 else 64)).network):
        return None
    own = [each.typed.next_hop for key in ROUTE_KEYS for each in blueprint.all(key) if each.scope.device == router]
    taken = [peers.get(other) for other in own if other and other.version == address.version]
    has_second_link = route.key == "floating.route" and len(routers) == 2
    return next((name for name in beside if name not in taken or has_second_link), None)


def _beyond(blueprint: Blueprint, routers: list[str], router: str, neighbour: str) -> list[str]:
    """The routers that the neighbour leads to."""
    found = [neighbour]
    for name in found:
        found += [other for other in _beside(blueprint, routers, name) if other not in (router, *found)]
    return found


def _lans_under(prefix: Prefix) -> list[Prefix]:
    """The LAN that a route is to, the one around its host, or the first and last that it summarises."""
    usual = LAN_LENGTHS[prefix.version].start
    if prefix.prefixlen in LAN_LENGTHS[prefix.version]:
        return [prefix]
    if prefix.prefixlen in SUMMARY_LENGTHS[prefix.version]:
        return [ip_network((end, usual), strict=False) for end in (prefix[0], prefix[-1])]
    return [prefix.supernet(new_prefix=usual)] if prefix.num_addresses == 1 else []


def _without_loose_hosts(blueprint: Blueprint) -> Blueprint:
    """The address of a host that has no cable does not say which router its LAN is behind."""
    hosts = {each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.HOST}
    for cable in blueprint.all("network.cable"):
        hosts -= {cable.typed.a, cable.typed.b}
    return blueprint.without(lambda each: each.key == "interface.address" and each.scope.device in hosts)


def _implied_lans(
    blueprint: Blueprint, routes: list[Statement], routers: list[str], peers: dict[Any, str]
) -> list[Statement]:
    """Each is behind a router that has no route to it: the one that its number suggests, or the farthest that way."""
    implied: list[Statement] = []
    stated = (*blueprint.all("subnet.prefix"), *blueprint.all("subnet.ipv6_prefix"))
    owners = {(each.scope.lan or each.scope.device, each.typed.version) for each in stated if not each.scope.peer}
    placed = _without_loose_hosts(blueprint)
    literal = [(each, prefix) for each in routes if (prefix := literal_prefix(each.typed))]
    literal.sort(key=lambda pair: pair[1].prefixlen not in LAN_LENGTHS[pair[1].version])
    for each, prefix in literal:
        lans = _lans_under(prefix)
        if not lans or any(is_spoken_of(placed, part) for part in (prefix, *lans)):
            continue
        if any(other.typed.version == prefix.version and other.typed.overlaps(prefix) for other in implied):
            continue
        routing = {other.scope.device for other, to in literal if to == prefix}
        free = [name for name in routers if name not in routing]
        router, peer = each.scope.device, each.scope.peer or peers.get(each.typed.next_hop)
        if router in routers:
            place = routers.index(router)
            side = routers.index(peer) - place if peer in routers else 0
            free.sort(key=lambda name: ((routers.index(name) - place) * side < 0, -abs(routers.index(name) - place)))
        free.sort(key=lambda name: name != f"R{prefix.network_address.packed[2 if prefix.version == 4 else 7]}")
        free.sort(key=lambda name: (name, prefix.version) in owners)
        if router in routers and peer in routers and each.key != "floating.route" and _beside(blueprint, routers, peer):
            beyond = _beyond(blueprint, routers, router, peer)
            free.sort(key=lambda name: name not in beyond)
        if free:
            owners.add((free[0], prefix.version))
            key = "subnet.prefix" if prefix.version == 4 else "subnet.ipv6_prefix"
            implied += [state(key, lan, each.quote, lan=free[0]) for lan in lans]
    return implied
