"""Gathers managed switches into the sites that a switching lesson, or VLANs, are on."""

from vector_app.network.blueprint.resolving.domains import Domain, merge
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.resolving.vlans.membership import assign_host_vlans
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.lab.spec import ImpossibleSpec


def form_sites(placement: Placement) -> list[Domain]:
    layout, request = placement.layout, placement.request
    is_switched = request.needs.switches or placement.vlans.names or layout.multilayer
    if not (is_switched or (layout.switches and not layout.routers)):
        return []
    _join_vlan_subnets(placement)
    _require_managed_switches(placement)
    unattached = _unattached_switches(placement)
    sites = _started_sites(placement, unattached)
    if not (sites or unattached):
        return []
    if len(sites) < layout.site_count and not request.is_complete:
        _start_more_sites(placement, sites, unattached)
    if not sites:
        sites.append(unattached.pop(0))
    for switches in unattached:
        first_is_short = len(sites[0].switches) < request.needs.switches and len(unattached) >= len(sites)
        site = sites[0] if first_is_short else min(sites, key=lambda each: len(each.switches))
        merge(placement.domains, [site, switches])
    for site in sites:
        site.switches.sort(key=layout.nodes.index)
        site.has_vlans = bool(placement.vlans.names)
        if not site.switches:
            placement.give_switch(site)
    return sites


def _join_vlan_subnets(placement: Placement) -> None:
    """Subnets that are on VLANs, and on no switch yet, go to their router's site, or else to the first."""
    domains = placement.domains
    for domain in domains:
        domain.has_vlans |= any(host.vlan for host in domain.hosts)
    switchless = [domain for domain in domains if domain.has_vlans and not domain.switches]
    for domain in switchless:
        if site := _site_for(placement, domain):
            merge(domains, [site, domain])
    without_gateway = [domain for domain in domains if domain.has_vlans and not domain.gateways]
    if without_gateway and placement.layout.site_count == 1 and not placement.request.is_complete:
        site = next((domain for domain in domains if domain.has_vlans and domain.gateways), without_gateway[0])
        merge(domains, [site, *without_gateway])


def _site_for(placement: Placement, domain: Domain) -> Domain | None:
    sites = [each for each in placement.domains if each is not domain and (each.has_vlans or each.managed)]
    if domain.gateways:
        sites = [each for each in sites if _are_one_site(placement.layout, domain, each)]
    return max(sites, key=lambda each: (each.has_vlans, bool(each.gateways), len(each.switches)), default=None)


def _are_one_site(layout: Layout, domain: Domain, other: Domain) -> bool:
    """Subinterfaces of two ports serve two sites."""
    if not other.gateways:
        return other.has_vlans
    if any(each.vlan for each in layout.addresses_at(*domain.routers)):
        return not set(map(str, domain.routers)).isdisjoint(map(str, other.routers))
    return not set(other.gateways).isdisjoint(domain.gateways)


def _require_managed_switches(placement: Placement) -> None:
    for domain in placement.domains:
        for host in domain.hosts:
            if host.vlan and not domain.managed and placement.layout.connections(host):
                raise ImpossibleSpec(say("vlan_without_switch", name=host, vlan=host.vlan))


def _unattached_switches(placement: Placement) -> list[Domain]:
    """Those with no gateway. In a lab with routers, the unmanaged ones are left for plain LANs."""
    found = [each for each in placement.domains if each.switches and not (each.gateways or each.has_vlans)]
    if placement.layout.routers:
        return [each for each in found if each.managed]
    return found


def _started_sites(placement: Placement, unattached: list[Domain]) -> list[Domain]:
    """Those with VLANs or SVIs; or else those that had VLANs before; or else those with the most switches and hosts."""
    if sites := [each for each in placement.domains if each.has_vlans or each.multilayer]:
        return sites
    routed = [each for each in placement.domains if each.managed and each not in unattached]
    if unattached:
        routed = [each for each in routed if not each.is_router_segment]
    earlier = placement.request.earlier_vlans
    if sites := [each for each in routed if any(host.name in earlier for host in each.hosts)]:
        return sites
    routed.sort(key=lambda each: (not each.hosts, -len(each.managed), -len(each.hosts)))
    return routed[: placement.layout.site_count]


def _start_more_sites(placement: Placement, sites: list[Domain], unattached: list[Domain]) -> None:
    """From LANs that are not cabled yet, and then from switches that are evenly spaced among the unattached."""
    wanted = placement.layout.site_count
    for domain in placement.domains:
        is_bare_lan = domain.is_lan and domain.gateways and not (domain.switches or placement.has_cabled_router(domain))
        if len(sites) < wanted and is_bare_lan and domain not in sites:
            sites.append(domain)
    step = max(len(unattached) // wanted, 1)
    for first in unattached[::step][: wanted - len(sites)]:
        sites.append(first)
        unattached.remove(first)


def settle_vlans(placement: Placement) -> None:
    """Every host of a site that has VLANs gets one, and no other host keeps one."""
    for domain in placement.domains:
        can_have_vlans = bool(domain.managed and placement.vlans.for_hosts)
        domain.has_vlans = can_have_vlans and (domain.has_vlans or any(host.vlan for host in domain.hosts))
        if domain.has_vlans:
            assign_host_vlans(placement.layout, domain, placement.vlans_of(domain) or placement.vlans.for_hosts)
        else:
            for host in domain.hosts:
                host.vlan = None
