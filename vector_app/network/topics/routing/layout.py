"""Which protocol runs on which subnet, and what BGP announces."""

from dataclasses import dataclass, replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.failover import Failover, choose_failover
from vector_app.network.topics.routing.families import family_of
from vector_app.network.topics.routing.methods import (
    BGP_POLICY,
    EBGP,
    IBGP,
    STATIC,
    Methods,
    choose_methods,
    named_topics,
    spare_protocol,
    translators,
)
from vector_app.network.topics.routing.paths import gateways_of, joining_subnets, own_lans, reached
from vector_app.network.topics.routing.sides import Crossing, Sides, divide_into_sides
from vector_app.network.topics.routing.stated_routes import REMOTE, destinations, subnets_under
from vector_app.network.topics.routing.systems import Systems, divide_into_systems


@dataclass(frozen=True)
class Announcement:
    router: Device
    prefix: IPv4Network
    subnet: Subnet | None
    """With none, it was stated, and a route to Null0 stands for it."""
    topic: str


@dataclass(frozen=True)
class Layout:
    methods: Methods
    links: list[Subnet]
    """Those between inside routers that ordinary routing may use."""
    uplinks: list[Subnet]
    failover: Failover | None
    systems: Systems
    sides: Sides
    hidden: list[Subnet]
    """The subnets whose IPv4 addresses are translated on the way out."""
    static_lans: list[Subnet]
    """Kept out of the protocols, so that static routes have something to reach."""
    interfaces: dict[InteriorProtocol, list[Interface]]
    """Where each protocol runs."""
    announcements: list[Announcement]

    @property
    def crossings(self) -> tuple[Crossing, ...]:
        return self.sides.crossings

    def subnets(self, protocol: InteriorProtocol) -> list[Subnet]:
        return list(dict.fromkeys(each.subnet for each in self.interfaces.get(protocol, [])))

    def routers(self, protocol: InteriorProtocol) -> set[Device]:
        return {each.device for each in self.interfaces.get(protocol, [])}

    def island(self, protocol: InteriorProtocol, router: Device) -> set[Device]:
        """The router, and those that the protocol joins it to."""
        return reached(router, self.links_of(protocol)) & {router, *self.routers(protocol)}

    def strays(self, network: Network, protocol: InteriorProtocol) -> list[Interface]:
        """The interfaces that it is not meant for, and advertises all the same."""
        members, found = self.interfaces.get(protocol, []), []
        for router in network.routers:
            own = [member for member in members if member.device == router]
            for other in network.interfaces(router):
                if other not in own and not other.is_leased and any(protocol.takes_in(each, other) for each in own):
                    found.append(other)
        return found

    def carried(self, network: Network) -> list[Subnet]:
        """All that an IPv4 interior protocol advertises."""
        found = []
        for protocol in self.methods.of_version(4):
            found += [*self.subnets(protocol), *(each.subnet for each in self.strays(network, protocol))]
        return found

    def links_of(self, protocol: InteriorProtocol) -> list[Subnet]:
        """Where it forms adjacencies."""
        running = set(self.interfaces.get(protocol, []))
        return [link for link in self.links if sum(end in running for end in link.routers) > 1]


def lay_out(network: Network) -> Layout:
    methods = choose_methods(network)
    failover = choose_failover(network, methods)
    spare = failover.spare if failover else ()
    links = [link for link in joining_subnets(network) if link not in spare]
    uplinks = [uplink for uplink in network.uplinks if uplink not in spare]
    systems = divide_into_systems(network, methods, links, [each for each in uplinks if not each.clients])
    if systems.inside and not methods.of_version(4) and (protocol := spare_protocol(network.blueprint)):
        methods = replace(methods, protocols=(protocol, *methods.protocols))
    sides = divide_into_sides(network, methods, systems, links)
    inside = network.having(Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)
    hidden = [subnet for subnet in inside if any(each.hides(network, subnet) for each in translators(network))]
    layout = Layout(methods, links, uplinks, failover, systems, sides, hidden, [], {}, [])
    layout = replace(layout, static_lans=_static_lans(network, layout))
    interfaces = {protocol: _interfaces(network, layout, protocol) for protocol in methods.protocols}
    layout = replace(layout, interfaces=interfaces)
    return replace(layout, announcements=_announcements(network, layout))


def _static_lans(network: Network, layout: Layout) -> list[Subnet]:
    """Beside a protocol, static routes get a LAN of their own to reach, or they would only override it."""
    methods = layout.methods
    if not (methods.protocols or methods.has_bgp):
        return []
    stated = [
        subnet
        for statement in network.stated("static.route")
        for prefix in destinations(network, statement)
        if prefix.prefixlen and not statement.typed.distance and statement.typed.to != REMOTE
        for subnet in subnets_under(network, family_of(prefix), prefix)
        if family_of(prefix).prefix(subnet) == prefix and subnet not in layout.links
    ]
    stated += [lan for lan in network.lans if STATIC in _stated_for(network, lan)]
    has_static_routers = any(own in ([], [STATIC]) for own in layout.sides.runs.values())
    has_static_version = any(
        not methods.of_version(each) for each in methods.versions if each == 6 or not methods.has_bgp
    )
    has_work = (
        any(map(network.stated, ("static.route", "static.host_route", "static.summary_route")))
        or stated
        or has_static_routers
        or has_static_version
    )
    if has_work or STATIC not in named_topics(network.blueprint):
        return stated
    protected = (layout.failover.near, layout.failover.far) if layout.failover else ()
    lans = [lan for router in network.routers for lan in own_lans(network, router)[::-1] if lan not in protected]
    if not lans and not protected:
        lans = [lan for lan in network.lans if lan.routers and lan not in layout.links]
    if methods.has(BGP_POLICY):
        lans = [lan for lan in lans if not _is_all_of_its_system(network, layout, lan)] or lans
    return sorted(lans, key=lambda lan: bool(lan.hosts))[-1:]


def _is_all_of_its_system(network: Network, layout: Layout, lan: Subnet) -> bool:
    """Whether its AS has no other LAN to announce."""
    members = layout.systems.members(lan.routers[0].device)
    return not any(other is not lan and any(map(other.on, members)) for other in network.lans)


def _stated_for(network: Network, subnet: Subnet) -> list[str]:
    """The methods that were stated for this LAN or link itself."""
    found = []
    for statement in network.stated("routing.protocol"):
        if (statement.scope.lan or statement.scope.peer) and network.covers(statement.scope, subnet):
            found.append(str(statement.value))
    return found


def _interfaces(network: Network, layout: Layout, protocol: InteriorProtocol) -> list[Interface]:
    found = []
    for subnet in network.having(Purpose.LINK, Purpose.LAN, Purpose.LOOPBACK):
        ends = [end for end in subnet.routers if _runs(layout, protocol, end.device)]
        if subnet in joining_subnets(network):
            if subnet in layout.links and _joins(network, layout, protocol, subnet, ends):
                found += _in_one_system(layout, protocol, ends)
        elif _advertises(network, layout, protocol, subnet):
            found += ends
    return found


def _runs(layout: Layout, protocol: InteriorProtocol, router: Device) -> bool:
    if protocol.version == 6:
        return True
    if layout.systems.as_of and router not in layout.systems.inside:
        return False
    return protocol.id in layout.sides.runs.get(router, [protocol.id])


def _joins(network: Network, layout: Layout, protocol: InteriorProtocol, link: Subnet, ends: list[Interface]) -> bool:
    stated = _stated_for(network, link)
    if stated and protocol.version == 4 and protocol.id not in stated:
        return False
    return len(ends) > 1 or link.purpose is Purpose.LAN


def _in_one_system(layout: Layout, protocol: InteriorProtocol, ends: list[Interface]) -> list[Interface]:
    as_of = layout.systems.as_of
    if protocol.version == 6 or not as_of or len(ends) < 2:
        return ends
    numbers = [as_of[end.device] for end in ends]
    most = max(numbers, key=numbers.count)
    return [end for end in ends if as_of[end.device] == most and numbers.count(most) > 1]


def _advertises(network: Network, layout: Layout, protocol: InteriorProtocol, subnet: Subnet) -> bool:
    if subnet in layout.static_lans or protocol.leaves_out(network, subnet):
        return False
    if protocol.version == 6:
        return True
    if stated := _stated_for(network, subnet):
        return protocol.id in stated
    if subnet.purpose is Purpose.LAN and layout.systems.has_ibgp and not protocol.keeps_lans(network):
        return False
    for crossing in layout.crossings:
        if gateways_of(subnet) == [crossing.boundary]:
            if crossing.source is Side.CONNECTED:
                return False
            if protocol.id == min(crossing.source, crossing.into, key=list(Side).index):
                return False
    return True


def _announcements(network: Network, layout: Layout) -> list[Announcement]:
    systems = layout.systems
    found = []
    for router in systems.as_of:
        topic = EBGP if router in systems.speakers else IBGP
        subnets = _announced_by(network, layout, router)
        prefixes: dict[IPv4Network, Subnet | None] = {subnet.network: subnet for subnet in subnets}
        for statement in network.stated("bgp.network"):
            subnet = next((each for each in network.subnets if each.network == statement.typed), None)
            owners = network.devices_in(statement.scope) or (gateways_of(subnet) if subnet else systems.speakers[:1])
            if router in owners and (topic == EBGP or systems.has_ibgp):
                prefixes[statement.typed] = subnet
        found += [Announcement(router, prefix, subnet, topic) for prefix, subnet in prefixes.items()]
    return found


def _announced_by(network: Network, layout: Layout, router: Device) -> list[Subnet]:
    systems = layout.systems
    if router in network.providers:
        return [each.subnet for each in network.interfaces(router, Purpose.INTERNET)]
    if router not in systems.inside:
        subnets = [each.subnet for each in network.interfaces(router, Purpose.LAN, Purpose.LOOPBACK)]
    elif systems.has_ibgp:
        return [
            each.subnet for each in network.interfaces(router, Purpose.LAN) if each.subnet not in layout.static_lans
        ]
    elif router in systems.borders and not any(each.into is Side.BGP for each in layout.crossings):
        known = [subnet for protocol in layout.methods.of_version(4) for subnet in layout.subnets(protocol)]
        subnets = [lan for lan in network.lans if any(map(lan.on, systems.members(router)))]
        subnets = [lan for lan in subnets if lan in known or lan.on(router)]
    else:
        return []
    is_private = all(each.far.device in network.providers for each in systems.external if each.near.device == router)
    left_out = [*layout.static_lans, *(layout.hidden if is_private else ())]
    return [subnet for subnet in subnets if subnet not in left_out and router in systems.speakers]
