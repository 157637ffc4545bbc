"""Reads the subnets off the cables: who is on each, by which interface, and in which VLAN."""

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.domains import find_domains
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Segment, SiteDraft
from vector_app.network.blueprint.resolving.segments.loopbacks import find_loopbacks
from vector_app.network.blueprint.resolving.segments.sites import draft_site
from vector_app.network.blueprint.resolving.vlans.plan import plan_vlans
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.lab.spec import ImpossibleSpec

PURPOSES_IN_ORDER = (Purpose.LINK, Purpose.LAN, Purpose.UPLINK, Purpose.INTERNET, Purpose.LOOPBACK)


def find_segments(layout: Layout) -> tuple[list[Segment], list[SiteDraft]]:
    plan, domains = plan_vlans(layout), find_domains(layout)
    segments: list[Segment] = []
    sites = []
    for domain in domains:
        site = draft_site(layout, plan, domain, domains)
        segments += site.segments
        if domain.managed:
            sites.append(site)
    with_vlans = [site for site in sites if site.vlans.names]
    if plan.names and not with_vlans:
        raise ImpossibleSpec(say("no_switch"))
    if len(with_vlans) > 1:
        for number, site in enumerate(with_vlans, start=1):
            for segment in site.segments:
                segment.site = number
    segments += find_loopbacks(layout, segments)
    for segment in segments:
        _classify(layout, segment)
    return sorted(segments, key=lambda segment: _listing_order(layout, segment)), sites


def _classify(layout: Layout, segment: Segment) -> None:
    inside = [router for router in segment.routers if router.node not in layout.providers]
    if any(member.node in layout.providers for member in segment.members):
        segment.purpose = Purpose.UPLINK if inside else Purpose.INTERNET
    elif segment.purpose is Purpose.LAN and len(inside) > 1:
        if segment.hosts or segment.vlan:
            segment.is_shared = layout.request.needs.shared_gateway
        else:
            segment.purpose = Purpose.LINK


def _listing_order(layout: Layout, segment: Segment) -> tuple[int, bool, list[int], int]:
    """LANs go by their routers, with the servers' last."""
    is_for_servers = bool(segment.hosts) and not any(member.node.is_pc for member in segment.hosts)
    routers = []
    if segment.purpose is Purpose.LAN:
        routers = [layout.nodes.index(member.node) for member in segment.routers]
    return PURPOSES_IN_ORDER.index(segment.purpose), is_for_servers, routers, segment.vlan or 0
