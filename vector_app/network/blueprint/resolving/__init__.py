"""Fills a Blueprint's gaps, in ordered passes. No pass changes a stated item."""

from contextlib import suppress

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.resolving.addressing.ipv4 import assign_ipv4
from vector_app.network.blueprint.resolving.addressing.ipv6 import assign_ipv6
from vector_app.network.blueprint.resolving.cabling import run_cables
from vector_app.network.blueprint.resolving.conflicts import refuse_contradictions
from vector_app.network.blueprint.resolving.devices import add_devices
from vector_app.network.blueprint.resolving.freezing import freeze
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments import find_segments
from vector_app.network.blueprint.resolving.stated_addresses import read_addresses
from vector_app.network.lab.spec import ImpossibleSpec


def resolve(blueprint: Blueprint, needs: Needs, seed: int = 0) -> Network:
    """Earlier choices give way only as far as they must. Raises ImpossibleSpec, or Conflict if stated things clash."""
    refuse_contradictions(blueprint)
    if blueprint.chosen:
        devices_and_vlans = [each for each in blueprint.chosen if each.key.startswith(("device.", "vlan."))]
        for chosen in (blueprint.chosen, devices_and_vlans):
            with suppress(ImpossibleSpec):
                return _run_passes(Request(blueprint.model_copy(update={"chosen": chosen}), needs, seed))
    return _run_passes(Request(blueprint.unresolved(), needs, seed))


def _run_passes(request: Request) -> Network:
    layout = Layout(request)
    add_devices(layout)
    layout.sort_nodes()
    layout.addresses = read_addresses(layout)
    run_cables(layout)
    layout.sort_nodes()
    segments, sites = find_segments(layout)
    assign_ipv4(layout, segments)
    assign_ipv6(layout, segments)
    return freeze(layout, segments, sites)
