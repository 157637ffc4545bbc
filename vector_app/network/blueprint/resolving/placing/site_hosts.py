"""How many hosts each site gets: two a VLAN and one a switch, as far as a stated count goes."""

from math import ceil

from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.lab.topology import DeviceKind

TWO_HOSTS_EACH_UP_TO = 4
MOST_NAMED_PORTS_FILLED = 3


def add_site_hosts(placement: Placement, sites: list[Domain]) -> None:
    _place_hosts_by_vlan(placement, sites)
    waiting = _mark_other_lans(placement, sites)
    reserved = _pcs_for_other_lans(placement, sites, waiting)
    for site in sites:
        if not placement.may_add_pcs:
            wanted = _share_of_pcs(placement, sites, site, waiting, reserved)
        elif placement.request.has_earlier_cables and site.hosts:
            wanted = len(site.hosts) + _hosts_for_additions(placement, sites, site)
        else:
            wanted = _usual_hosts(placement, sites, site)
        while len(site.hosts) < wanted:
            pcs = placement.unplaced_pcs
            site.hosts.append(pcs[0] if pcs else placement.layout.add(DeviceKind.HOST))


def _place_hosts_by_vlan(placement: Placement, sites: list[Domain]) -> None:
    for host in placement.unplaced_hosts:
        if host.vlan and sites:
            with_its_vlan = [site for site in sites if host.vlan in placement.vlans_of(site)]
            emptiest = min(with_its_vlan or sites, key=lambda site: len(site.hosts))
            emptiest.hosts.append(host)


def _mark_other_lans(placement: Placement, sites: list[Domain]) -> int:
    """Routers' switches that are no site get a PC each, while that leaves one for the sites. Returns how many."""
    most, marked = len(placement.unplaced_pcs) - 1, 0
    for domain in placement.domains:
        is_empty_lan = len(domain.gateways) == 1 and not domain.hosts and (domain.switches or domain.needs_host)
        if marked < most and is_empty_lan and domain not in sites:
            domain.needs_host = True
            marked += 1
    return marked


def _pcs_for_other_lans(placement: Placement, sites: list[Domain], waiting: int) -> int:
    layout = placement.layout
    if not layout.routers:
        return 0
    reserved = max(waiting, placement.request.needs.lans - placement.subnet_count(sites))
    with_lans = {gateway for each in placement.domains if each.is_lan or each in sites for gateway in each.gateways}
    if not layout.multilayer and not with_lans.issuperset(layout.routers):
        return max(reserved, 1)
    return reserved


def _site_vlans(placement: Placement, site: Domain) -> list[int]:
    return placement.vlans_of(site) if site.has_vlans else []


def _hosts_per_vlan(placement: Placement, sites: list[Domain], vlans: list[int]) -> int:
    is_small = len(sites) == 1 and len(vlans) <= TWO_HOSTS_EACH_UP_TO
    return 2 if is_small and (vlans or placement.request.needs.switches) else 1


def _usual_hosts(placement: Placement, sites: list[Domain], site: Domain) -> int:
    vlans = _site_vlans(placement, site)
    for_vlans = _hosts_per_vlan(placement, sites, vlans) * max(len(vlans), 1)
    for_ports = sum(_hosts_for_named_ports(placement, switch) for switch in site.switches)
    return max(for_vlans, for_ports, len(site.access_switches), placement.request.needs.hosts)


def _hosts_for_named_ports(placement: Placement, switch: Node) -> int:
    """One for each VLAN that it was given ports in, and one for each of the first ports that need a host."""
    request = placement.request
    vlans = {each.typed for each in request.about(switch.name, "interface.vlan")} - {placement.vlans.parking}
    host_ports = sum(scope.device in (switch.name, None) for scope in request.needs.host_ports)
    return max(len(vlans), min(host_ports, MOST_NAMED_PORTS_FILLED))


def _share_of_pcs(placement: Placement, sites: list[Domain], site: Domain, waiting: int, reserved: int) -> int:
    """The PCs were named or counted, so the sites still to be filled share those that are left."""
    request, left = placement.request, len(placement.unplaced_pcs)
    share = ceil((left - reserved) / (len(sites) - sites.index(site)))
    wanted = max(len(site.hosts) + share, min(left - waiting, 2), 0)
    for_lesson = min(request.needs.vlans, len(_site_vlans(placement, site)))
    if site is sites[0] and all(len(each.hosts) < for_lesson for each in sites):
        wanted = max(wanted, for_lesson)
    if request.is_complete or request.counts_hosts:
        return min(wanted, len(site.hosts) + left)
    return wanted


def _hosts_for_additions(placement: Placement, sites: list[Domain], site: Domain) -> int:
    """In a lab that was resolved before, only a new VLAN or a new switch gets new hosts."""
    request, vlans = placement.request, _site_vlans(placement, site)
    host_vlans = [host.vlan or request.earlier_vlans.get(host.name) for host in site.hosts]
    empty_vlans = sum(vlan not in host_vlans for vlan in vlans)
    free_hosts = sum(vlan not in vlans for vlan in host_vlans)
    cabled = {name for each in request.chosen("network.cable") for name in (each.typed.a, each.typed.b)}
    new_switches = sum(switch.name not in cabled for switch in site.access_switches)
    return max(_hosts_per_vlan(placement, sites, vlans) * empty_vlans - free_hosts, new_switches)
