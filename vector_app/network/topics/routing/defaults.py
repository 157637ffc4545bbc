"""How each router comes by its default route: it is written, sent by BGP, or advertised by an interior protocol."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.redistribution import OriginatesDefault
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.topics.bgp.settings import BgpSettings
from vector_app.network.topics.default_route.settings import DefaultRouteSettings
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.adverts import EXTERNAL_DISTANCE, exterior, interior
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.families import IPV4, Family
from vector_app.network.topics.routing.forwarding import Advert
from vector_app.network.topics.routing.hops import Hop, hop_to, reaches_outside
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, EBGP, ORDER, named_topics
from vector_app.network.topics.routing.paths import next_hops
from vector_app.network.topics.routing.stated_routes import stated_hops
from vector_app.network.topics.routing.systems import Session


@dataclass(frozen=True)
class Origination:
    router: Device
    protocol: InteriorProtocol
    listeners: tuple[Device, ...]
    topic: str
    is_unconditional: bool = False

    @property
    def has_one_way(self) -> bool:
        """RIP and IS-IS also take a default route by redistribution, and OSPF does not."""
        return self.protocol.source is RouteSource.OSPF

    @property
    def check(self) -> OriginatesDefault:
        into, is_ipv6 = self.protocol.source, self.protocol.version == 6
        return OriginatesDefault(device=self.router.name, into=into, ipv6=is_ipv6, always=self.is_unconditional)


@dataclass(frozen=True)
class Defaults:
    stated: list[Hop]
    exits: list[Hop]
    """From the edge routers to the provider, stated or not."""
    inner: list[Hop]
    """From the other routers towards an edge, where none was stated."""
    sent: list[Session]
    """The sessions whose near end sends one."""
    originations: list[Origination]

    @property
    def hops(self) -> list[Hop]:
        return list(dict.fromkeys([*self.exits, *self.stated, *self.inner]))


def choose_defaults(network: Network, layout: Layout, family: Family, branches: list[Hop]) -> Defaults:
    """`branches` holds the default routes that static routing has written already."""
    if network.uplinks and not reaches_outside(network, family):
        return Defaults([], [], [], [], [])
    stated = list(stated_hops(network, "default_route.route", family, [*layout.links, *layout.uplinks]))
    stated = [hop for hop in stated if hop.router not in network.providers and not _is_advertised_to(network, hop)]
    sent = _sent_by_bgp(network, layout) if family is IPV4 else []
    exits = [hop for hop in stated if hop.via.device in network.providers]
    served = {*(hop.router for hop in (*stated, *branches)), *(session.far.device for session in sent)}
    written = {hop.router for hop in (*stated, *branches)}
    written.update(session.far.device for session in sent if session.near.device in network.providers)
    for uplink in layout.uplinks:
        for edge in uplink.members[1:]:
            if edge.device.routes and edge.device not in written:
                exits.append(hop_to(network, edge.device, family.default, uplink.members[0]))
                written.add(edge.device)
    served |= written
    if layout.systems.has_ibgp:
        served.update(router for session in sent for router in layout.systems.members(session.far.device))
    originations = _originations(network, layout, family, served, sent, exits)
    served.update(router for each in originations for router in each.listeners)
    inner = []
    for router, via in next_hops(network.edges if network.uplinks else [], layout.links).items():
        if router not in served:
            inner.append(hop_to(network, router, family.default, via))
    inner.sort(key=lambda hop: network.routers.index(hop.router))
    return Defaults(stated, exits, inner, sent, originations)


def _is_advertised_to(network: Network, hop: Hop) -> bool:
    """A default route that names no router is only the edge's, if it is to be advertised."""
    is_advertised = any(statement.value for statement in network.stated("default_route.advertise"))
    return is_advertised and not hop.is_placed and hop.router not in network.edges


def _sent_by_bgp(network: Network, layout: Layout) -> list[Session]:
    systems = layout.systems
    stated = network.stated("bgp.default_originate")
    senders = [each for each in systems.speakers if network.settings(BgpSettings, each).default_originate]
    if stated and not any(statement.scope.device or statement.scope.group for statement in stated):
        senders = sorted(senders, key=lambda each: (each in network.providers, each in network.edges))[-1:]
    is_written = DEFAULT_ROUTE in named_topics(network.blueprint)
    relies_on_default = not (systems.has_ibgp or layout.crossings)
    sent = []
    for session in systems.external:
        near, far = session.near.device, session.far.device
        if near in network.providers:
            is_sent = not is_written and not stated
        else:
            is_sent = relies_on_default and far in systems.inside and near not in systems.inside
        if is_sent or (near in senders and far not in network.providers):
            sent.append(session)
    return sent


def _originations(
    network: Network, layout: Layout, family: Family, served: set[Device], sent: list[Session], exits: list[Hop]
) -> list[Origination]:
    """Unless it was stated, a static default is advertised only where one protocol can tell every router."""
    protocols = layout.methods.of_version(family.version)
    topics = {hop.router: DEFAULT_ROUTE for hop in exits}
    if not layout.systems.has_ibgp:
        topics |= {session.far.device: EBGP for session in sent}
    stated = [each for each in network.stated("default_route.advertise") if each.value]
    if named := [router for statement in stated for router in network.devices_in(statement.scope)]:
        topics = {router: topics.get(router, DEFAULT_ROUTE) for router in named}
    elif stated and not topics:
        topics = {router: DEFAULT_ROUTE for router in network.routers if router in served}
    found = []
    for router, topic in topics.items():
        settings = network.settings(DefaultRouteSettings, router)
        for protocol in protocols:
            island = layout.island(protocol, router)
            listeners = tuple(each for each in network.routers if each in island - served - {*topics})
            is_enough = len(protocols) == 1 and island | served >= set(network.routers)
            is_wanted = topic == EBGP or (is_enough if settings.advertise is None else settings.advertise)
            if listeners and is_wanted and not _is_redistributed(layout, router, protocol):
                always = (settings.always or router not in served) and protocol.source is RouteSource.OSPF
                found.append(Origination(router, protocol, listeners, topic, always))
    return found


def _is_redistributed(layout: Layout, router: Device, protocol: InteriorProtocol) -> bool:
    """RIP takes a default route along with the other static ones."""
    crossings = [each for each in layout.crossings if (each.boundary, each.into) == (router, protocol.id)]
    return protocol.source is RouteSource.RIP and any(each.source is Side.STATIC for each in crossings)


def default_adverts(network: Network, layout: Layout, family: Family, defaults: Defaults) -> list[Advert]:
    adverts = []
    for session in defaults.sent:
        sender, links = session.near.device, (session.near.subnet,)
        adverts.append(Advert((family.default,), (sender,), links, RouteSource.BGP, EXTERNAL_DISTANCE, ORDER[EBGP]))
        adverts += exterior(network, layout, family.default, [sender], ORDER[EBGP])[2:]
    for protocol in layout.methods.of_version(family.version):
        own = [each for each in defaults.originations if each.protocol is protocol]
        if own:
            order = max(ORDER[each.topic] for each in own)
            adverts.append(interior(layout, protocol, [family.default], [each.router for each in own], order))
    return adverts
