"""Runs every cable: those stated, those chosen before, and then those that the addresses and the design call for."""

from vector_app.language.sentences import listed
from vector_app.network.blueprint.resolving.cabling.given import (
    add_earlier_cables,
    add_stated_cables,
    connect_peers,
    connect_routed_uplinks,
)
from vector_app.network.blueprint.resolving.cabling.inference import infer_domains
from vector_app.network.blueprint.resolving.cabling.port_names import name_ports
from vector_app.network.blueprint.resolving.cabling.routed import (
    add_second_path,
    connect_providers,
    connect_routers,
    connect_stub_ports,
    connect_the_rest,
)
from vector_app.network.blueprint.resolving.cabling.shapes import drop_cables_out_of_shape
from vector_app.network.blueprint.resolving.cabling.switched import connect_domains
from vector_app.network.blueprint.resolving.cabling.tiers import connect_tiers
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.placing import place_devices
from vector_app.network.blueprint.resolving.vlans.membership import read_host_vlans
from vector_app.network.blueprint.resolving.vlans.plan import plan_vlans
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.lab.spec import ImpossibleSpec


def run_cables(layout: Layout) -> None:
    add_stated_cables(layout)
    add_earlier_cables(layout)
    drop_cables_out_of_shape(layout)
    connect_tiers(layout)
    connect_peers(layout, hosts=True)
    vlans = plan_vlans(layout)
    read_host_vlans(layout, vlans)
    domains = infer_domains(layout)
    place_devices(layout, domains, vlans)
    connect_domains(layout, domains)
    connect_routers(layout)
    connect_peers(layout, hosts=False)
    connect_the_rest(layout)
    connect_routed_uplinks(layout)
    add_second_path(layout)
    connect_providers(layout)
    connect_stub_ports(layout, domains)
    _refuse_unmanaged_loops(layout)
    _require_one_network(layout)
    _note_added_devices(layout)
    name_ports(layout)


def _refuse_unmanaged_loops(layout: Layout) -> None:
    unmanaged = [switch for switch in layout.switches if not switch.is_managed]
    wires = [wire for wire in layout.wires if wire.nodes <= set(unmanaged)]
    for index, wire in enumerate(wires):
        if any(wire.nodes <= set(group) for group in layout.groups(unmanaged, wires[:index])):
            raise conflict("unmanaged_loop", wire.statement, a=wire.a.node, b=wire.b.node)


def _require_one_network(layout: Layout) -> None:
    if not layout.nodes:
        raise ImpossibleSpec(say("no_devices"))
    first, *apart = layout.groups(layout.nodes)
    if apart:
        raise ImpossibleSpec(say("not_joined", first=first[0], names=listed(apart[0])))


def _note_added_devices(layout: Layout) -> None:
    added = [node for node in layout.nodes if not node.is_named]
    if added and layout.request.is_complete:
        layout.notes.append(say("added_devices", names=listed(added)))
