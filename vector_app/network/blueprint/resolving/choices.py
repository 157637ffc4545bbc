"""The whole network as statements, stated or not, so that resolving them gives it again."""

from collections.abc import Iterator

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.drafts import Node, Wire
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Segment, SiteDraft
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan
from vector_app.network.blueprint.statements import Scope, Statement, state


def list_choices(
    layout: Layout, segments: list[Segment], sites: list[SiteDraft], versions: tuple[int, ...]
) -> list[Statement]:
    chosen: list[Statement] = []
    for node in layout.nodes:
        chosen += _device_choices(node)
    chosen += map(_cable_choice, layout.wires)
    plans = [site.vlans for site in sites if site.vlans.names]
    if plans:
        chosen += _vlan_choices(plans[0])
    for segment in segments:
        # What stands for the Internet on a provider is worked out afresh, as a host's eth0 would have two addresses.
        if not (segment.purpose is Purpose.INTERNET and len(segment.members) == 1):
            chosen += _address_choices(segment, versions)
    return chosen


def _device_choices(node: Node) -> Iterator[Statement]:
    yield state("device.kind", node.kind, device=node.name)
    if node.role:
        yield state("device.role", node.role, device=node.name)
    if node.is_multilayer:
        yield state("device.multilayer", True, device=node.name)
    if node.vlan:
        yield state("interface.vlan", node.vlan, device=node.name)


def _cable_choice(wire: Wire) -> Statement:
    a, b = wire.a, wire.b
    routed = wire.routed if a.node.routes and b.node.routes else None
    cable = {"a": a.node.name, "a_port": a.port, "b": b.node.name, "b_port": b.port, "routed": routed}
    return state("network.cable", cable)


def _vlan_choices(plan: VlanPlan) -> Iterator[Statement]:
    for vlan, name in plan.names.items():
        yield state("vlan.exists", True, vlan=vlan)
        yield state("vlan.name", name, vlan=vlan)
    if plan.native != DEFAULT_VLAN and plan.native not in plan.for_hosts:
        yield state("vlan.native", True, vlan=plan.native)


def _address_choices(segment: Segment, versions: tuple[int, ...]) -> Iterator[Statement]:
    for member in segment.members:
        scope = Scope(device=member.node.name, port=member.interface)
        if 4 in versions:
            yield state("interface.address", str(member.address), scope=scope)
        if 6 in versions:
            yield state("interface.ipv6_address", str(member.ipv6_address), scope=scope)
