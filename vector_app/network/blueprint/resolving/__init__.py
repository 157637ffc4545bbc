"""Fills a Blueprint's gaps, in ordered passes. No pass changes a stated item."""

from contextlib import suppress

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.resolving import cables, conflicts, devices, freezing, ipv4, ipv6, segments
from vector_app.network.blueprint.resolving.addresses import read_addresses
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.lab.spec import ImpossibleSpec


def resolve(blueprint: Blueprint, needs: Needs, seed: int = 0) -> Network:
    """Earlier choices give way only as far as they must. Raises ImpossibleSpec, or Conflict if stated things clash."""
    conflicts.refuse_contradictions(blueprint)
    if blueprint.chosen:
        uncabled = [each for each in blueprint.chosen if each.key.startswith(("device.", "vlan."))]
        for chosen in (blueprint.chosen, uncabled):
            with suppress(ImpossibleSpec):
                return _resolve(Request(blueprint.model_copy(update={"chosen": chosen}), needs, seed))
    return _resolve(Request(blueprint.unresolved(), needs, seed))


def _resolve(request: Request) -> Network:
    layout = Layout(request)
    devices.add_devices(layout)
    layout.sort_nodes()
    layout.addresses = read_addresses(layout)
    cables.run_cables(layout)
    layout.sort_nodes()
    subnets, sites = segments.find_segments(layout)
    ipv4.assign_addresses(layout, subnets)
    ipv6.assign_addresses(layout, subnets)
    return freezing.freeze(layout, subnets, sites)
