"""Finds the segment and the interface that each stated address is on."""

from typing import NamedTuple

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.addressing.scopes import segments_in
from vector_app.network.blueprint.resolving.drafts import Prefix, StatedAddress
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment
from vector_app.network.blueprint.resolving.stated_addresses import is_link_sized
from vector_app.network.lab import ports


class Binding(NamedTuple):
    segment: Segment
    member: Member
    stated: StatedAddress


def bind_addresses(layout: Layout, segments: list[Segment], version: int) -> list[Binding]:
    """Those whose statement says where they are come first, so that the rest can be placed by their subnets."""
    bindings = []
    unplaced = []
    for stated in layout.addresses:
        if stated.network.version != version:
            continue
        if binding := _stated_binding(layout, segments, stated):
            bindings.append(binding)
        else:
            unplaced.append(stated)
    for stated in unplaced:
        if binding := _likely_binding(layout, segments, bindings, stated):
            bindings.append(binding)
    return bindings


def _possible_bindings(segments: list[Segment], stated: StatedAddress) -> list[Binding]:
    """One for each interface of the device."""
    found = []
    for segment in segments:
        if member := segment.on(stated.node):
            found.append(Binding(segment, member, stated))
    return found


def _stated_binding(layout: Layout, segments: list[Segment], stated: StatedAddress) -> Binding | None:
    node, peer = stated.node, layout.node(stated.peer_name)
    found = _possible_bindings(segments, stated)
    if peer:
        found = [each for each in found if each.segment.touches(peer)]
    if stated.port and not node.is_host:
        found = [each for each in found if each.member.interface == stated.port]
    elif stated.vlan:
        found = [each for each in found if (each.segment.vlan or DEFAULT_VLAN) == stated.vlan]
    elif (node.routes and not peer) or (node.is_host and len(found) > 1):
        return None
    return found[0] if found else None


def _likely_binding(
    layout: Layout, segments: list[Segment], bindings: list[Binding], stated: StatedAddress
) -> Binding | None:
    """To the segment that has its subnet, or else to the one with no address yet that suits it best."""
    found = _possible_bindings(segments, stated)
    if stated.network.num_addresses > 1:
        found = [each for each in found if each.segment.purpose is not Purpose.LOOPBACK]
    if stated.physical_port:
        found = [each for each in found if ports.parent(each.member.interface) == stated.physical_port]
    unaddressed = []
    for binding in found:
        networks = [each.stated.network for each in bindings if each.segment is binding.segment]
        if stated.network in networks or stated.network == _stated_prefix(layout, segments, binding.segment):
            return binding
        if not networks:
            unaddressed.append(binding)
    return min(unaddressed, key=lambda each: _misfit(layout, each.segment, stated.network), default=None)


def _misfit(layout: Layout, segment: Segment, network: Prefix) -> tuple[int, bool, bool]:
    """A subnet suits a segment with its members on it. A public one suits the outside, and a /30 a link."""
    in_subnet = {each.node for each in layout.addresses if each.network == network}
    return (
        -sum(member.node in in_subnet for member in segment.members),
        segment.is_outside == network.is_private,
        is_link_sized(network) == (segment.purpose is Purpose.LAN),
    )


def _stated_prefix(layout: Layout, segments: list[Segment], segment: Segment) -> Prefix | None:
    for statement in layout.request.all("subnet.prefix"):
        if segments_in(layout, segments, statement.scope) == [segment]:
            prefix: Prefix = statement.typed
            return prefix
    return None
