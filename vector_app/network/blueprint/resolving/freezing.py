"""Turns the finished layout into a Network, and writes what was chosen back into its Blueprint."""

from itertools import combinations

from vector_app.network.blueprint.elements import (
    DEFAULT_VLAN,
    Cable,
    Device,
    Interface,
    Port,
    Purpose,
    Site,
    Subnet,
    Uplink,
)
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.resolving import ipv6
from vector_app.network.blueprint.resolving.layout import End, Layout, Node, Rank
from vector_app.network.blueprint.resolving.numbers import device_numbers
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments import Segment, SiteDraft
from vector_app.network.blueprint.resolving.vlans import port_vlan
from vector_app.network.blueprint.statements import Scope, Statement, state
from vector_app.network.lab import ports

IPV4_KEYS = ("interface.address", "subnet.prefix", "network.block", "network.subnets", "network.lan_sizes")


def freeze(layout: Layout, segments: list[Segment], sites: list[SiteDraft]) -> Network:
    request, numbers = layout.request, device_numbers(layout)
    devices = {
        node: Device(node.name, node.kind, numbers[node], node.role, node.is_multilayer) for node in layout.nodes
    }
    subnets = {segment: _subnet(segment, devices) for segment in segments}
    versions = _versions(request)
    chosen, first = _chosen(layout, segments, sites, versions), request.blueprint.as_first_asked.stated
    return Network(
        blueprint=request.blueprint.model_copy(update={"chosen": chosen, "first_stated": first}),
        needs=request.needs,
        seed=request.seed,
        devices=tuple(devices.values()),
        cables=tuple(Cable(_port(wire.a, devices), _port(wire.b, devices)) for wire in layout.wires),
        subnets=tuple(subnets.values()),
        sites=tuple(_site(layout, site, devices, subnets) for site in sites),
        versions=versions,
        notes=tuple(layout.notes),
    )


def _versions(request: Request) -> tuple[int, ...]:
    has_ipv6 = request.needs.ipv6 or bool(request.all(*ipv6.STATED_KEYS))
    if not has_ipv6:
        return (4,)
    return (4, 6) if request.needs.ipv4 or request.all(*IPV4_KEYS) else (6,)


def _port(end: End, devices: dict[Node, Device]) -> Port:
    return Port(devices[end.node], str(end.port))


def _subnet(segment: Segment, devices: dict[Node, Device]) -> Subnet:
    assert segment.network and segment.ipv6_network and segment.gateway
    members = []
    for member in segment.members:
        assert member.address and member.ipv6_address
        members.append(
            Interface(devices[member.node], member.interface, member.address, member.ipv6_address, member.is_leased)
        )
    gateways = [each for each in members if each.device.routes or segment.purpose is Purpose.UPLINK]
    gateways.sort(key=lambda each: each.ip != segment.gateway)
    return Subnet(
        purpose=segment.purpose,
        network=segment.network,
        ipv6_network=segment.ipv6_network,
        members=tuple(members),
        gateway=segment.gateway,
        ipv6_gateway=gateways[0].ipv6_address.ip if gateways else segment.ipv6_network[-1],
        has_virtual_gateway=segment.is_shared,
        switches=tuple(devices[switch] for switch in segment.switches),
        vlan=segment.vlan,
        name=segment.name,
    )


def _site(layout: Layout, site: SiteDraft, devices: dict[Node, Device], subnets: dict[Segment, Subnet]) -> Site:
    managed = site.island.managed
    uplinks = []
    for near, far in combinations(managed, 2):
        ends = [(a, b) for a, b, wire in layout.ends_of(near) if b.node is far and layout.rank(wire) is Rank.TRUNK]
        if ends:
            uplinks.append(Uplink(tuple(Cable(_port(a, devices), _port(b, devices)) for a, b in ends)))
    access: dict[Port, int] = {}
    sticks = []
    for switch in managed:
        for own, other, wire in layout.ends_of(switch):
            if other in site.sticks:
                sticks.append(Cable(_port(own, devices), _port(other, devices)))
            elif not (other.node in managed or layout.is_routed(own, other, wire)):
                behind = [node.vlan for node in layout.neighbours(other.node) if node.vlan and other.node.is_switch]
                vlan = other.node.vlan or site.router_vlans.get(other) or next(iter(behind), DEFAULT_VLAN)
                access[_port(own, devices)] = vlan
        for statement in layout.request.all("interface.vlan") if site.vlans.names else []:
            name = statement.scope.port
            if (
                name
                and ports.is_physical(name)
                and not layout.end_at(switch, name)
                and port_vlan(layout.request, switch, name) is statement
            ):
                access[Port(devices[switch], name)] = statement.typed
    return Site(
        switches=tuple(devices[switch] for switch in managed),
        subnets=tuple(subnets[segment] for segment in site.segments),
        vlans=site.vlans.names,
        uplinks=tuple(uplinks),
        access=access,
        sticks=tuple(sticks),
        native=site.vlans.native,
        parking=site.vlans.parking,
    )


def _chosen(
    layout: Layout, segments: list[Segment], sites: list[SiteDraft], versions: tuple[int, ...]
) -> list[Statement]:
    """The whole network, stated or not."""
    chosen = []
    for node in layout.nodes:
        chosen.append(state("device.kind", node.kind, device=node.name))
        for key, value in (
            ("device.role", node.role),
            ("device.multilayer", node.is_multilayer),
            ("interface.vlan", node.vlan),
        ):
            if value:
                chosen.append(state(key, value, device=node.name))
    for wire in layout.wires:
        cable = {"a": wire.a.node.name, "a_port": wire.a.port, "b": wire.b.node.name, "b_port": wire.b.port}
        chosen.append(
            state("network.cable", cable | {"routed": wire.routed if all(node.routes for node in wire.nodes) else None})
        )
    for plan in [site.vlans for site in sites if site.vlans.names][:1]:
        for vlan, name in plan.names.items():
            chosen += [state("vlan.exists", True, vlan=vlan), state("vlan.name", name, vlan=vlan)]
        if plan.native != DEFAULT_VLAN and plan.native not in plan.for_hosts:
            chosen.append(state("vlan.native", True, vlan=plan.native))
    for segment in segments:
        for member in segment.members:
            if segment.purpose is Purpose.INTERNET and member.node in layout.providers and len(segment.members) == 1:
                continue
            scope = Scope(device=member.node.name, port=member.interface)
            if 4 in versions:
                chosen.append(state("interface.address", str(member.address), scope=scope))
            if 6 in versions:
                chosen.append(state("interface.ipv6_address", str(member.ipv6_address), scope=scope))
    return chosen
