"""Gives switches to the LANs that need them, and finds a LAN for each switch that is left."""

from itertools import cycle, islice

from vector_app.network.blueprint.resolving.domains import merge
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

USUAL_SWITCHED_LANS = 2


def give_spare_switches(placement: Placement) -> None:
    """Subnets with several members get theirs before the sites are formed, which would take them all."""
    for domain in list(placement.domains):
        if domain.lacks_switch and not domain.has_vlans and len(placement.spare_switches) > 1:
            placement.give_switch(domain)


def place_switches(placement: Placement) -> None:
    has_spares = bool(placement.spare_switches)
    for domain in list(placement.domains):
        if domain.lacks_switch:
            placement.give_switch(domain)
    bare = [lan for lan in placement.lans if not (lan.switches or placement.has_cabled_router(lan))]
    if _lesson_wants_switches(placement):
        for lan in bare if has_spares else bare[:USUAL_SWITCHED_LANS]:
            placement.give_switch(lan)
    for lan in sorted(bare, key=lambda each: not any(host.is_pc for host in each.hosts)):
        if placement.spare_switches and not lan.switches:
            placement.give_switch(lan)
    _chain_spare_switches(placement)
    if placement.request.needs.lan_switches and placement.may_add_pcs:
        _add_second_pcs(placement)


def _lesson_wants_switches(placement: Placement) -> bool:
    request = placement.request
    if request.count(Group.SWITCHES) is not None or request.is_detailed:
        return False
    return request.needs.lan_switches and not any(domain.has_vlans for domain in placement.domains)


def _chain_spare_switches(placement: Placement) -> None:
    lans = [lan for lan in placement.lans if lan.switches] or placement.lans
    for lan in islice(cycle(lans), len(placement.spare_switches)):
        if lan.switches:
            merge(placement.domains, [lan, placement.spare_switches[0]])
        else:
            placement.give_switch(lan)


def _add_second_pcs(placement: Placement) -> None:
    for lan in placement.lans:
        if lan.switches and len(lan.hosts) == 1 and lan.hosts[0].is_pc:
            lan.hosts.append(placement.layout.add(DeviceKind.HOST))
    _put_new_pcs_in_order(placement)


def _put_new_pcs_in_order(placement: Placement) -> None:
    """So that PC1 and PC2 are on the first LAN, and PC3 on the next."""
    layout = placement.layout
    placed = {host for lan in placement.lans for host in lan.hosts}
    new = [pc for pc in layout.pcs if pc in placed and not (pc.is_named or layout.connections(pc))]
    in_order = iter(new)
    for lan in placement.lans:
        lan.hosts = [next(in_order) if host in new else host for host in lan.hosts]
