"""Puts routers on the sites, on a LAN that they share, and on a segment of their own."""

from vector_app.network.blueprint.resolving.devices.tiers import PAIR
from vector_app.network.blueprint.resolving.domains import Domain, merge
from vector_app.network.blueprint.resolving.drafts import End, Node, Prefix
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.resolving.stated_addresses import is_link_sized
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec


def add_router_segment(placement: Placement) -> None:
    """In that design, all the routers are on one switch."""
    request, routers = placement.request, placement.layout.inner_routers
    if (request.router_design or request.needs.design) is not Design.SEGMENT or request.is_complete:
        return
    if len(routers) < 2 or any(len(set(each.gateways) & set(routers)) > 1 for each in placement.domains):
        return
    started = [each for each in placement.domains if len(each.routers) == 1 and not (each.hosts or each.has_vlans)]
    if len(started) == 1:
        segment = started[0]
    else:
        segment = Domain()
        placement.domains.append(segment)
    segment.routers += [End(router) for router in routers if router not in segment.gateways]
    segment.needs_host = False
    if segment.switches:
        return
    if _can_spare_a_switch(placement):
        placement.give_switch(segment)
    else:
        segment.switches.append(placement.layout.add_switch(is_managed=request.needs.management))


def _can_spare_a_switch(placement: Placement) -> bool:
    """A switching lesson keeps its own, unless more were counted than it needs."""
    needed = max(placement.request.needs.switches, 1 if placement.vlans.names else 0)
    is_counted = placement.request.count(Group.SWITCHES) is not None
    return not needed or (is_counted and len(placement.spare_switches) > needed)


def _gateway_routers(layout: Layout) -> list[Node]:
    """With those that were named as gateways first."""
    named = [node for node in layout.nodes_called(*layout.request.needs.gateways) if node.is_router]
    return list(dict.fromkeys([*named, *layout.routers]))


def give_sites_routers(placement: Placement, sites: list[Domain]) -> None:
    request, routers = placement.request, _gateway_routers(placement.layout)
    for site in sites:
        if routers and not site.gateways:
            in_use = [gateway for each in sites for gateway in each.gateways]
            site.routers.append(End(min(routers, key=in_use.count)))
        if request.needs.router_port_per_vlan and site.routers and not request.is_complete:
            for _ in range(placement.subnet_count([site]) - len(site.routers)):
                site.routers.append(End(site.routers[0].node))


def join_switches_of_gateways(placement: Placement) -> None:
    """Two gateways that were each cabled to a switch of their own share a LAN by a cable between those."""
    request, domains = placement.request, placement.domains
    if request.is_complete or request.has_earlier_cables or placement.layout.site_count > 1:
        return
    if any(domain.switches and len(domain.gateways) > 1 for domain in domains):
        return
    halves = []
    for router in _gateway_routers(placement.layout)[:PAIR]:
        halves += [domain for domain in domains if domain.switches and domain.gateways == [router]]
    gateways = {half.gateways[0] for half in halves}
    subnets = {subnet for half in halves for subnet in half.ipv4_subnets}
    if len(halves) == len(gateways) == PAIR and len(subnets) <= 1:
        merge(domains, halves)


def give_a_lan_two_gateways(placement: Placement, sites: list[Domain]) -> None:
    layout, routers = placement.layout, _gateway_routers(placement.layout)
    for domain in _addressed_for_sharing(placement):
        domain.needs_host = True
        if not domain.switches:
            placement.give_switch(domain)
    for domain in placement.domains:
        can_be_lan = domain in sites or domain.is_lan or (domain.switches and not domain.is_router_segment)
        if can_be_lan and len(domain.gateways) > 1 and set(domain.gateways).isdisjoint(layout.providers):
            domain.needs_host = True
            return
    if placement.request.is_complete or len(routers) + len(layout.multilayer) < PAIR:
        raise ImpossibleSpec(say("no_shared_lan"))
    lan = sites[0] if sites else _lan_to_share(placement, routers[:PAIR])
    missing = PAIR - len(lan.gateways)
    others = [router for router in routers if router not in lan.gateways]
    if len(others) < missing or lan.multilayer:
        raise ImpossibleSpec(say("no_shared_lan"))
    lan.routers += [End(router) for router in sorted(others[:missing], key=layout.nodes.index)]
    if not lan.switches:
        placement.give_switch(lan)


def _addressed_for_sharing(placement: Placement) -> list[Domain]:
    """Routers' subnets that hold a stated gateway. With none stated, the first that has room for hosts."""
    layout = placement.layout
    subnets: list[tuple[Domain, Prefix]] = []
    for domain in placement.domains:
        is_open = domain.switches or not placement.has_cabled_router(domain)
        if is_open and len(domain.gateways) > 1 and set(domain.gateways).isdisjoint(layout.providers):
            subnets += [(domain, subnet) for subnet in domain.ipv4_subnets]
    gateways = [each.typed for each in placement.request.all("subnet.gateway")]
    if gateways:
        return [domain for domain, subnet in subnets if any(each in subnet for each in gateways)]
    if any(domain.is_lan or domain.switches for domain, _ in subnets):
        return []
    for domain, subnet in subnets:
        if not is_link_sized(subnet):
            return [domain]
    return []


def _lan_to_share(placement: Placement, pair: list[Node]) -> Domain:
    """One that the pair can still both join, or else a new one."""
    for domain in placement.domains:
        if domain.is_lan and (domain.switches or not domain.gateways) and set(domain.gateways) <= set(pair):
            return domain
    lan = Domain(needs_host=True)
    placement.domains.append(lan)
    return lan
