"""IPv4 and IPv6 behind one face, so that a lesson on routes is written once."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.topics.composer.elements import Member, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import DEFAULT, masked, pings
from vector_app.network.topics.ipv6_plan import link_local, plan_for

Prefix = IPv4Network | IPv6Network
NEED_NO_IPV4 = {
    TopicId.DEVICE_BASICS,
    TopicId.IPV6_ADDRESSING,
    TopicId.STATIC_ROUTING,
    TopicId.DEFAULT_ROUTE,
    TopicId.FLOATING_STATIC,
    TopicId.OSPFV3,
}


class Family:
    """IPv4."""

    version = 4
    keyword = "ip"
    host_command = "ip"
    default: Prefix = DEFAULT
    show_static = "show ip route static | begin Gateway"

    def network(self, subnet: Subnet) -> Prefix:
        return subnet.network

    def ip(self, member: Member) -> IPv4Address | IPv6Address:
        return member.ip

    def next_hop(self, member: Member) -> IPv4Address | IPv6Address:
        return self.ip(member)

    def pings(self, pairs: Iterable[tuple[Member, Member]]) -> list[Ping]:
        return pings(pairs)


class Ipv6Family(Family):
    version = 6
    keyword = "ipv6"
    host_command = "ip -6"
    default = IPv6Network("::/0")
    show_static = "show ipv6 route static"

    def __init__(self, site: Site) -> None:
        self._site, self._plan = site, plan_for(site)

    def network(self, subnet: Subnet) -> IPv6Network:
        return self._plan.networks[subnet]

    def address(self, member: Member) -> IPv6Interface:
        return self._plan.addresses[member]

    def ip(self, member: Member) -> IPv6Address:
        return self.address(member).ip

    def next_hop(self, member: Member) -> IPv6Address:
        is_link_local = self._site.wants(Feature.LINK_LOCAL_NEXT_HOPS) and member.box in self._site.routers
        return link_local(member.box, self._site) if is_link_local else self.ip(member)

    def pings(self, pairs: Iterable[tuple[Member, Member]]) -> list[Ping]:
        return [Ping(device=source.device, to=self.ip(target)) for source, target in pairs]


IPV4 = Family()


def route_to(prefix: Prefix) -> str:
    """The start of a static route's line."""
    return f"ip route {masked(prefix)}" if isinstance(prefix, IPv4Network) else f"ipv6 route {prefix}"


def wants_ipv6(spec: Spec) -> bool:
    is_implied = spec.options.ipv6_block or Feature.LINK_LOCAL_NEXT_HOPS in spec.options.features
    is_named = not spec.named_topics.isdisjoint({TopicId.IPV6_ADDRESSING, TopicId.OSPFV3})
    return is_named or bool(is_implied and TopicId.IPV6_ADDRESSING not in spec.excluded_topics)


def is_ipv6_only(spec: Spec) -> bool:
    """A floating route waits behind an IPv4 protocol or a static route, and not behind OSPFv3."""
    topics = spec.named_topics
    floats_behind_ospf = TopicId.FLOATING_STATIC in topics and TopicId.OSPFV3 in ipv6_routing(spec)
    return wants_ipv6(spec) and topics <= NEED_NO_IPV4 and not floats_behind_ospf


def main_family(site: Site) -> Family:
    return Ipv6Family(site) if is_ipv6_only(site.spec) else IPV4


def ipv6_routing(spec: Spec) -> tuple[TopicId, ...]:
    """What an IPv6-only lab needs for its LANs to reach each other."""
    by_ospf = TopicId.OSPFV3 in spec.named_topics or TopicId.STATIC_ROUTING in spec.excluded_topics
    return TopicId.IPV6_ADDRESSING, TopicId.OSPFV3 if by_ospf else TopicId.STATIC_ROUTING
