"""Which ways of routing a lab has: those that were asked for, and the one that is preconfigured if none was."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design, NetworkSettings, Use
from vector_app.network.lab.spec import ImpossibleSpec, Kind
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.composer.topic import TOPICS, Phase
from vector_app.network.topics.composer.wording import fill
from vector_app.network.topics.routing.capabilities import AddressTranslation, InteriorProtocol
from vector_app.network.topics.routing.paths import routers_on

STATIC, DEFAULT_ROUTE, FLOATING = "static-routing", "default-route", "floating-static"
EBGP, IBGP, BGP_POLICY, REDISTRIBUTION = "ebgp", "ibgp", "bgp-policy", "redistribution"
ORDER = {
    EBGP: Phase.INTERIOR_ROUTING + 50,
    IBGP: Phase.INTERIOR_ROUTING + 52,
    BGP_POLICY: Phase.INTERIOR_ROUTING + 54,
    STATIC: Phase.INTERIOR_ROUTING + 60,
    REDISTRIBUTION: Phase.INTERIOR_ROUTING + 65,
    DEFAULT_ROUTE: Phase.INTERIOR_ROUTING + 70,
    FLOATING: Phase.INTERIOR_ROUTING + 80,
}
STATICS_UP_TO = 3
"""Routing that is only a prerequisite is static up to this many routers, since that is the easiest to read."""
ROUTED_DESIGNS = (Design.SMALL_OFFICE, Design.COLLAPSED_CORE, Design.THREE_TIER, Design.BRANCHES)
STATED_ROUTES = ("static.route", "default_route.route", "floating.route", "floating.distance")


def phrase(key: str, **values: Any) -> str:
    return fill(read_yaml(Path(__file__).with_name("phrases.yaml"))[key], **values)


def interior_protocols(version: int | None = None) -> list[InteriorProtocol]:
    """All that there are, the most trusted first."""
    protocols = [topic for topic in TOPICS.values() if isinstance(topic, InteriorProtocol)]
    return sorted((each for each in protocols if version in (None, each.version)), key=lambda each: each.distance)


def named_topics(blueprint: Blueprint) -> set[str]:
    """Taught or given, without their prerequisites."""
    named = {*asked_for(blueprint), *blueprint.topics(Use.GIVEN)}
    named.update(str(statement.value) for statement in blueprint.all("routing.protocol"))
    if "ospf-multi-area" in named:
        named.add("ospf")
    return named


def names_protocol(blueprint: Blueprint) -> bool:
    named = named_topics(blueprint)
    return any(protocol.id in named for protocol in interior_protocols(4))


def names_provider(blueprint: Blueprint) -> bool:
    """Whether a topic was asked for that may give the lab an uplink."""
    named = named_topics(blueprint) & set(TOPICS)
    return DEFAULT_ROUTE in named or any(isinstance(TOPICS[topic], AddressTranslation) for topic in named)


def spare_protocol(blueprint: Blueprint, version: int = 4) -> InteriorProtocol | None:
    """The one to preconfigure."""
    excluded = blueprint.topics(Use.EXCLUDED)
    return next((each for each in interior_protocols(version) if each.id not in excluded), None)


def teaches_way_out(network: Network) -> bool:
    """Whether the routes to the provider were asked for. They are then written in each IP version of the lab."""
    return not named_topics(network.blueprint).isdisjoint({DEFAULT_ROUTE, FLOATING})


def translators(network: Network) -> list[AddressTranslation]:
    return [topic for topic in TOPICS.values() if isinstance(topic, AddressTranslation) and topic.is_in(network)]


@dataclass(frozen=True)
class Methods:
    topics: frozenset[str]
    """All that were asked for, with their prerequisites."""
    excluded: frozenset[str]
    protocols: tuple[InteriorProtocol, ...]
    versions: tuple[int, ...]
    """The IP versions in which every LAN must reach every other."""

    def has(self, *topics: str) -> bool:
        return not self.topics.isdisjoint(topics)

    @property
    def has_bgp(self) -> bool:
        return self.has(EBGP, IBGP)

    def of_version(self, version: int) -> list[InteriorProtocol]:
        return [protocol for protocol in self.protocols if protocol.version == version]


def choose_methods(network: Network) -> Methods:
    topics = frozenset({*network.needs.topics, *named_topics(network.blueprint)})
    is_wanted = _needs_routes(network) or not topics.isdisjoint({STATIC, DEFAULT_ROUTE, FLOATING})
    protocols: list[InteriorProtocol] = []
    versions = []
    for version in network.versions:
        asked = [protocol for protocol in interior_protocols(version) if protocol.id in topics]
        has_bgp = version == 4 and not topics.isdisjoint({EBGP, IBGP})
        protocols += asked
        if asked or has_bgp:
            versions.append(version)
        elif is_wanted:
            versions.append(version)
            if STATIC not in topics and not _is_all_connected(network):
                protocols += _fallback(network, version)
    return Methods(topics, frozenset(network.blueprint.topics(Use.EXCLUDED)), tuple(protocols), tuple(versions))


def _needs_routes(network: Network) -> bool:
    """A design that stands for a real network is of no use until its LANs reach each other."""
    stated = network.blueprint.anywhere(NetworkSettings)
    is_real = stated.design in ROUTED_DESIGNS or stated.routed_uplinks or (stated.sites or 1) > 1
    has_routed_port = any(end.device.is_multilayer for link in network.links for end in link.routers)
    return network.needs.routing or bool(network.uplinks) or is_real or has_routed_port


def _is_all_connected(network: Network) -> bool:
    inside = network.having(Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)
    return all(routers_on(subnet) >= set(network.routers) for subnet in inside if subnet.routers)


def _fallback(network: Network, version: int) -> list[InteriorProtocol]:
    """With none, the routes are static. They cannot follow a LAN from one of its gateways to the other."""
    protocol = spare_protocol(network.blueprint, version)
    if STATIC in network.blueprint.topics(Use.EXCLUDED):
        if not protocol:
            raise ImpossibleSpec(phrase("no_routing_left"))
        return [protocol]
    # OSPFv3 cannot be set up before the learner has turned IPv6 routing on.
    if version == 6 and "ipv6-addressing" in network.needs.teaches and network.blueprint.lab.kind is Kind.BUILD:
        return []
    if any(statement.scope.device for key in STATED_ROUTES for statement in network.stated(key)):
        return []
    has_two_gateways = any(len(lan.routers) > 1 for lan in network.lans)
    is_large = len(network.routers) > STATICS_UP_TO and not network.stated("floating.distance")
    return [protocol] if protocol and (has_two_gateways or is_large) else []
