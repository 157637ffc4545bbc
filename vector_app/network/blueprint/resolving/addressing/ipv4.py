"""Gives every segment its IPv4 subnet: first those that were stated, and then the rest."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.claims import Claims
from vector_app.network.blueprint.resolving.addressing.gateways import match_gateways
from vector_app.network.blueprint.resolving.addressing.leases import mark_leases
from vector_app.network.blueprint.resolving.addressing.numbering import number_segment
from vector_app.network.blueprint.resolving.addressing.pool import length_for, longest_prefix, without_subnet
from vector_app.network.blueprint.resolving.addressing.prefixes import PrefixChooser
from vector_app.network.blueprint.resolving.addressing.scopes import match_statements, name_lans
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments.drafts import Segment, having
from vector_app.network.blueprint.resolving.stated_addresses import INTERNET, UPLINKS, is_link_sized
from vector_app.network.blueprint.statements import Statement

UNUSABLE = [IPv4Network(each) for each in ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3")]


def assign_ipv4(layout: Layout, segments: list[Segment]) -> None:
    for statement in layout.request.all("network.block", "network.lan_block", "network.link_block"):
        _require_usable(statement.typed, statement)
    claims = Claims(layout, segments, version=4)
    claims.from_addresses()
    name_lans(layout, segments)
    claims.from_prefixes("subnet.prefix")
    _claim_outside_subnet(claims)
    gateways = match_gateways(claims)
    claims.from_guesses()
    _size_lans(layout, segments)
    _claim_listed_subnets(claims)
    for segment, statement in claims.statements.items():
        _require_room(segment, statement)
    PrefixChooser(layout, segments).fill()
    # A name may be stated for a prefix that was only now chosen.
    name_lans(layout, segments)
    mark_leases(layout, segments)
    for segment in segments:
        number_segment(claims, segment, gateways.get(segment))


def _require_usable(network: IPv4Network, statement: Statement) -> None:
    if any(map(network.overlaps, UNUSABLE)):
        raise conflict("unusable_network", statement, network=network)


def _require_room(segment: Segment, statement: Statement) -> None:
    assert segment.network
    _require_usable(segment.network, statement)
    length = longest_prefix(segment)
    is_point_to_point = segment.purpose is Purpose.LINK and len(segment.members) == 2
    if segment.network.prefixlen > (31 if is_point_to_point else length):
        count = max(len(segment.members), segment.size)
        raise conflict("too_small", statement, network=segment.network, count=count, length=length)


def _claim_outside_subnet(claims: Claims) -> None:
    statement = claims.layout.request.find("network.outside_subnet")
    uplinks = without_subnet(claims.segments, Purpose.UPLINK)
    if statement and uplinks:
        claims.claim(uplinks[0], statement.typed, statement)


def _size_lans(layout: Layout, segments: list[Segment]) -> None:
    """A LAN that already has a subnet of some size keeps that size. The rest take theirs in order."""
    for segment, statement in match_statements(layout, segments, "subnet.size"):
        segment.size = statement.typed
    lans = [lan for lan in having(segments, Purpose.LAN) if not lan.size]
    unmatched = []
    for size in layout.request.value("network.lan_sizes") or []:
        lan = next((each for each in lans if _present_length(layout.request, each) == length_for(size)), None)
        if lan:
            lan.size = size
            lans.remove(lan)
        else:
            unmatched.append(size)
    for lan, size in zip(lans, unmatched, strict=False):
        lan.size = size


def _present_length(request: Request, lan: Segment) -> int | None:
    if lan.network:
        return lan.network.prefixlen
    earlier = request.earlier_ipv4.get(lan.members[0].key)
    return earlier.network.prefixlen if earlier else None


def _claim_listed_subnets(claims: Claims) -> None:
    for statement in claims.layout.request.all("network.subnets"):
        if any(segment.network == statement.typed for segment in claims.segments):
            continue
        if segments := _segments_suited_to(claims.segments, statement.typed):
            claims.claim(segments[0], statement.typed, statement)


def _segments_suited_to(segments: list[Segment], network: IPv4Network) -> list[Segment]:
    """Subnets that were named for nothing go to the LANs in order, but those of link size go to the links."""
    links, uplinks = without_subnet(segments, Purpose.LINK), without_subnet(segments, Purpose.UPLINK)
    if is_link_sized(network):
        suited = [*links, *uplinks]
    else:
        third_octet = network.network_address.packed[2]
        lans = sorted(
            without_subnet(segments, Purpose.LAN), key=lambda lan: (lan.vlan != third_octet, not lan.is_shared)
        )
        suited = [*(link for link in links if link.switches), *lans, *links]
    is_public = not network.is_private or network.subnet_of(UPLINKS) or network.subnet_of(INTERNET)
    return [*uplinks, *suited] if is_public else suited
