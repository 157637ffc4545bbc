"""Shares the switches and hosts out into sites and LANs, and adds those that the lesson still needs."""

from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.placing.gateways import (
    add_router_segment,
    give_a_lan_two_gateways,
    give_sites_routers,
    join_switches_of_gateways,
)
from vector_app.network.blueprint.resolving.placing.hosts import (
    add_internet_server,
    place_public_hosts,
    place_remaining_hosts,
    place_servers,
)
from vector_app.network.blueprint.resolving.placing.lans import add_lans
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.resolving.placing.site_hosts import add_site_hosts
from vector_app.network.blueprint.resolving.placing.sites import form_sites, settle_vlans
from vector_app.network.blueprint.resolving.placing.switches import give_spare_switches, place_switches
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan


def place_devices(layout: Layout, domains: list[Domain], vlans: VlanPlan) -> None:
    placement = Placement(layout, domains, vlans)
    place_public_hosts(placement)
    give_spare_switches(placement)
    add_router_segment(placement)
    if layout.request.needs.shared_gateway:
        join_switches_of_gateways(placement)
    sites = form_sites(placement)
    give_sites_routers(placement, sites)
    if layout.request.needs.shared_gateway:
        give_a_lan_two_gateways(placement, sites)
    add_site_hosts(placement, sites)
    if layout.routers:
        add_lans(placement)
    place_servers(placement)
    place_switches(placement)
    place_remaining_hosts(placement)
    add_internet_server(placement)
    settle_vlans(placement)
